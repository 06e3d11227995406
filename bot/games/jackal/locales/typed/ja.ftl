typed-on = を
typed-left = 左
typed-right = 右
typed-fillers = に, へ, 置く, カード, 目
