hint = 💡 ヒント
follow-hint = この手にする
unmet-rules = 📖 出番のなかったルール（{ $count }）
review = 自分の手を振り返る
practise = 練習する
give-up = 投了する…
next-level = 次の強さ：{ $level }
no-hints-here = ヒントは `/practice` のゲームだけで使えます。
daily-won = 🏆 **{ $who }**さんが{ $day }のデイリー（{ $game }）に勝利！
daily-lost = ✖️ **{ $who }**さんは{ $day }のデイリー（{ $game }）に敗北。
daily-gave-up = 🏳️ **{ $who }**さんは{ $day }のデイリー（{ $game }）を投了。
daily-streak = 🔥 { $count }日連続
daily-board = このサーバーの成績順（{ $count }人）：
daily-row-won = { $place } **{ $who }** 勝ち{ $count ->
    [1] { "" }
   *[other] { " " }· { $count }日連続
}
daily-row-lost = { $place } **{ $who }** 負け{ $count ->
    [1] { "" }
   *[other] { " " }· { $count }日連続
}
daily-next = 挑戦は1日1回。次は{ $when }に始まります。
daily-ready = `/daily` で新しい挑戦を始められます。
daily-late = 日付が変わってから終えたので、順位はつきませんが連続記録には入ります。`/daily` で新しい挑戦を始められます。
daily-carried-over = { $day }の挑戦の続きです。順位はつきませんが、最後まで遊べば連続記録に入ります。終わったら `/daily` で今日の挑戦を始められます。
daily-post = 結果を投稿
daily-try-it = `/daily` で同じ配りに挑戦できます。
daily-already-played = 挑戦は1日1回で、今日の分は終わっています。次はUTCの0時（日本時間9時）からです。
daily-closed = まだほかの人が挑戦できるので、リプレイはUTCの0時（日本時間9時）に公開されます。
replay-tomorrow = リプレイ（翌日から）
fingerprint = 🔒 不正防止コード：{ $fingerprint }
fingerprint-note = 🔒 公正な配りの証明：`{ $fingerprint }`。このゲームの運を開始前にすべて決めた、秘密の鍵の指紋です。終了後の記録に鍵が入り、`parlor verify` で確かめられます。
give-up-now = 投了して負けにする
give-up-question = 投了すると、この練習は負けとして終わります。
give-up-question-daily = 投了するとこの挑戦はやり直せず、連続日数も途切れます。
hint-price = ヒントなしで勝つと、次の強さに進めます。
hints-keep-level = 今回はヒントを使いました。ヒントなしで勝つと、次の強さに進めます。
practice-unfinished = CPU{ $count }人（{ $level }）との練習が途中です。新しく始めると、その練習は負けになります。
practice-anew = 新しく始める（{ $level }）
practice-go-on = 続きを遊ぶ
