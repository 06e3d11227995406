hint = 💡 ヒント
follow-hint = この手にする
unmet-rules = 📖 残りのルール（{ $count }）
review = 振り返り
practise = 練習する
give-up = 投了する
next-level = 次の強さ：{ $level }
no-hints-here = ヒントは `/practice` のゲームだけで使えます。
daily-won = 🏆 **{ $who }**さんが{ $day }のデイリー（{ $game }）に勝利！
daily-lost = ✖️ **{ $who }**さんは{ $day }のデイリー（{ $game }）に敗北。
daily-gave-up = 🏳️ **{ $who }**さんは{ $day }のデイリー（{ $game }）を投了。
daily-streak = 🔥 { $count }日連続
daily-board = 今日のこのサーバー（{ $count }人）：
daily-post = 結果を投稿
daily-try-it = `/daily` で同じ配りに挑戦できます。
daily-already-played = 今日の挑戦は終わっています。次はUTCの0時（日本時間9時）からです。
daily-closed = まだほかの人が挑戦できるので、リプレイはUTCの0時（日本時間9時）に公開されます。
replay-tomorrow = リプレイ（翌日から）
fingerprint = 🔒{ "\u00A0" }{ $fingerprint }
fingerprint-note = 🔒 このゲームの運はすべて、指紋が `{ $fingerprint }` の秘密の鍵から決まります。終了後の記録に鍵が入り、`parlor verify` で確かめられます。

## The review

review-title = 1手ごとの、あなたの勝率
review-summary = まとめ
review-moment-button = { $number }番
review-moment = { $number }番：{ $move }手目で勝率を約{ $points }ポイント損
review-course = 勝率は{ $start }%で始まり、終局までは{ $worst }%〜{ $best }%の間でした。
review-given-up = 🎯 **腕前**：あなたの{ $count }手で、合計{ $points }ポイントの勝率を逃しました。
review-lucky = 🍀 **運**と相手の打ち方で、{ $points }ポイント得をしました。
review-unlucky = 🌧️ **運**と相手の打ち方で、{ $points }ポイント損をしました。
review-flawless = 変えたほうがよい手は見つかりませんでした。
review-own-seat = 振り返りは、自分が参加した終了済みのゲームで使えます。ほかのゲームは**リプレイ**でどうぞ。
review-too-long = { $limit }手を超えるゲームです。記録を `parlor review` で調べられます。
review-busy = コーチが混み合っています。少ししてからもう一度どうぞ。
