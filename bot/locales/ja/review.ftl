lessons-read = 次へ

## A hint, and each reason by the way that it points

advise-hint = 💡 ヒント：**{ $move }**
reason-for = • **理由**：{ $fact }
reason-against = • **ただし**：{ $fact }
reason-risk = • **リスク**：{ $fact }
reason-mix = • { $fact }

## A review

review-nth = { $number }
review-won = あなたの勝ちです！
review-outlasted = { $who }が負けて、あなたの勝ちです！
review-beaten = 今回は{ $who }の勝ちです
review-lost = あなたの負けで、ほかの全員の勝ちです
review-no-moves = 自分で打った手がないので、振り返るものはありません。
review-flawless = お見事。大きく損をした手はありませんでした。
review-well = よく打てました。{ $count }手のうち{ $sound }手が良い手でした。
review-fairly = まずまずです。{ $count }手のうち{ $sound }手が良い手でした。
review-poorly = まだまだ伸びます。{ $count }手のうち{ $sound }手が良い手でした。
review-worst = いちばん大きなミスは{ $nth }手目でした。
review-turned-up = あなたの{ $nth }手目のあと、流れが来ました。
review-turned-down = あなたの{ $nth }手目のあと、流れが相手に傾きました。あなたのせいではありません。
review-chose = 選んだ手：{ $move }
review-better = より良い手：**{ $move }**
review-tip = 💡 **コツ**：{ $tip }
review-fall = この手で、勝率は{ $before }%から{ $after }%に下がりました。
review-course = 勝率は{ $start }%で始まり、終局までは{ $worst }%〜{ $best }%の間でした。
review-chart-title = あなたの勝率
review-chart-title-marked = あなたの勝率（赤はとくに損をした手）
review-chart-start = あなたの1手目
review-chart-end = 終局
review-tab = { $nth }手目
review-summary = まとめ
review-moment = あなたの{ $nth }手目
review-own-seat = 振り返りは、自分が参加した終了済みのゲームで使えます。ほかのゲームは**リプレイ**でどうぞ。
review-too-long = { $limit }手を超えるゲームです。記録を `parlor review` で調べられます。
review-busy = コーチが混み合っています。少ししてからもう一度どうぞ。
