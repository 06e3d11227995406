## Rules pages

which-rules = どちらのルールを見ますか？
back = ◀ 前へ
next = 次へ ▶

## Help, privacy and settings

help =
    ## Critter Parlor
    `/play` で卓を立てます。友だちが**参加**を押すか、CPUを追加すれば、あとはボタンだけで遊べます。

    {"*"}*卓で使うコマンド**
    `/table` 卓をいちばん下に出す · `/hand` 手札を見る
    `/leave` 席をCPUに任せて抜ける
    `/remove` と `/end` はホスト・モデレーター用
    `/roach` と `/jackal` なら入力だけでも遊べます

    時間切れになると、CPUが代わりに打ちます。2回続くと、あなたが戻るまでCPUが席を預かります。

    {"*"}*遊んだあとは**
    `/stats` 成績 · `/leaderboard` ランキング · `/replay` リプレイ

    {"*"}*そのほか**
    `/rules` ルール · `/privacy` データ · `/settings` サーバー管理者向けの設定
credits = 非公式のファン作品です。ごきぶりポーカー・ロイヤルの作者は Jacques Zeimet、ジャッカルの作者は Andreas Schmidt です。
contact = お問い合わせ：{ $contact }
privacy =
    ## このボットが保存するもの
    - 参加したゲームごとに、DiscordのID、表示名、言語、サーバーとチャンネル、指した手。ゲーム終了の{ $days }日後に削除します。
    - DMチャンネルのID。上のゲームが残っている間だけ保存します。
    - サーバーごとの成績とレーティング。あなたが削除するか、サーバーがボットを外して{ $days }日たつまで保存します。

    チャットの内容は、読むことも保存することもありません。
delete-my-data = 自分のデータを削除
delete-warning = 進行中のすべてのゲームから抜け、過去のゲームから名前を消し、全サーバーの成績とレーティングを削除します。Discordに投稿済みのメッセージは残ります。元には戻せません。
delete-for-good = 完全に削除する
keep-my-data = やめる
deleted = あなたのデータを削除しました。
settings-intro =
    ## サーバー設定
    変更はすぐに保存されます。言語と画像の設定は、開いている卓にも反映されます。
settings-language = 公開メッセージの言語
language-auto = サーバーの言語に合わせる
settings-tables = すべての卓
settings-game = { $game }の既定のオプション
settings-standard = 標準

## Statistics and replays

stats-title = { $who }さんの成績
stats-rated = レーティング **{ $rating }** · レート戦{ $games }戦{ $wins }勝
stats-casual = CPU入り・途中参加：{ $games }戦{ $wins }勝
stats-none = まだ対戦がありません。
leaderboard-title = 🏆 ランキング
leaderboard-row = { $place } **{ $who }** · { $rating } · { $games }戦{ $wins }勝
leaderboard-empty = レート戦はまだありません。
leaderboard-note = レーティングの対象は、人どうしのゲームだけです。途中で抜けると負けになります。
replay-position = リプレイ · { $game } · { $turn }/{ $last }手目
replay-deal = カードが配られました。
far-back = ⏪ 10
far-on = 10 ⏩
to-the-deal = ⏮ 最初
to-the-end = 最後 ⏭
record-file = 記録をもらう
record-note = ゲーム全体の記録です。`parlor replay` で読めます。
deleting = データを削除しています…
