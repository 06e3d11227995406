language-name = 日本語
list-separator = 、


## The lobby

seats-taken = 参加者（{ $count }/{ $most }人）
host = ホスト
wins-so-far = { $count }勝
lobby-waiting = **参加**を押して席に着きましょう。ひとりなら**CPUを追加**で遊べます。
lobby-ready = **参加**を押して席に着きましょう。そろったらホストが**開始**を押します。
dm-consent = 参加すると手札がDMで届きます。DMを閉じていても「手札を見る」で確認できます。
lobby-closes = 動きがなければ{ $when }に締め切り
pace-live = リアルタイム：1手90秒
pace-slow = のんびり：1手24時間
join = 参加
leave = 抜ける
start = 開始
add-computer = CPUを追加
remove-computer = CPUを外す
how-to-play = 遊び方
choose-level = CPUの強さを変える
choose-terms = オプション：標準ルール
level-easy = やさしい
level-normal = ふつう
level-hard = つよい
level-easy-note = 初心者らしいミスをします
level-normal-note = 手堅く打ちます
level-hard-note = 本気で勝ちにきます
computer-name-0 = モスコ
computer-name-1 = ナメクジ卿
computer-name-2 = ゾウムシ博士
computer-name-3 = イモリン
computer-name-4 = カマキリ姫
computer-name-5 = タヌキじい
term-slow = のんびりペース
term-slow-note = 1手24時間。手番が来たらメンションでお知らせします
term-no_aids = ヒントなし
term-no_aids-note = 負けにつながる手の警告や、確率を表示しません
term-no_pictures = 画像なし
term-no_pictures-note = 卓、手札、ルールを文字だけで表示します
term-threads = ゲームごとにスレッドを作る
term-threads-note = ボットに「公開スレッドの作成」権限が必要です
opened-in-thread = **{ $who }**さんが{ $game }の卓を立てました。参加は { $thread } から

## Any table

thinking = CPUが考え中…
time-left = ⏳ { $who }の番 · { $when }に時間切れ
my-hand = 手札を見る
skip = スキップ ⏭
rematch = もう一戦
replay = リプレイ
take-seat = { $who }の席に着く
former-player = 元プレイヤー
seat-computer = （{ $level }）
seat-missed = （⏰ 時間切れ1回）
seat-away = （💤 離席中・CPUが代行）
seat-left = （🚪 退席・CPUが代行）
paused = ⏸️ 誰もいないので一時停止中
paused-advice = 席に着くと再開します。このままだと{ $when }に卓を閉じます。
closed-ended = この卓は途中で終了しました。
closed-expired = しばらく動きがなかったので締め切りました。`/play` で立て直せます。
closed-empty = 全員が抜けました。`/play` で立て直せます。
closed-abandoned = 誰も遊んでいないので、このゲームを終了しました。
closed-locked-out = ボットがここに投稿できないため、このゲームを終了しました。
closed-gone = チャンネルにアクセスできないため、このゲームを終了しました。
series = 📊 **{ $games }戦の通算**：{ $scores }
ping = { $mention } あなたの番です。[卓を見る](<{ $link }>)
dms-closed = DMを送れないので、手札は卓の**手札を見る**か `/hand` で確認してください。
no-pictures-here = ここでは「{ $permission }」権限がないため、卓を文字だけで表示します。
done = 完了しました。
move-made = 受け付けました。卓をご覧ください。
table-below = 卓はチャンネルのいちばん下にあります。
joined-rematch = 再戦に参加しました。
left-lobby = 卓を抜けました。
left-game = 卓を抜けたので、CPUが代行します。席に戻らなければ負けとして記録されます。
removed = { $who }さんを卓から外しました。
ended = 卓を閉じました。

## Refusals

no-table = このチャンネルには卓がないので、`/play` で立ててください。
channel-busy = このチャンネルにはすでに卓があるので、`/table` で呼び出すか、別のチャンネルやスレッドで遊んでください。
servers-only = ゲームはDMではなく、サーバーのチャンネルで遊べます。
server-limit = このサーバーではすでに{ $limit }卓が開いているので、どれかが終わるまでお待ちください。
host-limit = すでに{ $limit }卓のホストをしているので、先にどれかを終えるか `/end` で閉じてください。
missing-permissions = このチャンネルでは次の権限が足りないので、モデレーターに付与を頼んでください：{ $permissions }
permission-view_channel = チャンネルを見る
permission-send_messages = メッセージを送信
permission-send_messages_in_threads = スレッドでメッセージを送信
permission-attach_files = ファイルを添付
permission-create_public_threads = 公開スレッドの作成
thread-failed = スレッドを作れなかったので、もう一度試すか、スレッドの中で `/play` を使ってください。
table-unknown = その卓はもうないので、`/play` で新しく立ててください。
table-damaged = そのゲームはデータを読み込めず中止になったので、`/play` で新しく立ててください。
table-finished = その卓は終わっているので、「もう一戦」か `/play` をどうぞ。
not-started = ゲームはまだ始まっていません。
already-started = ゲームはもう始まっています。
already-seated = すでにこの卓に参加しています。
table-full = この卓は満席です。
too-few-players = 2人以上必要なので、誰かを待つか「CPUを追加」を押してください。
no-computer = 外せるCPUがいません。
host-only = それができるのはホストかモデレーターだけです。
host-starts = 開始するのはホストですが、2分間動きがなければ参加者の誰でも開始できます。
managers-only = 設定を変えるには「サーバー管理」権限が必要です。
not-seated = あなたはこの卓に参加していませんが、次のゲームや空いた席からなら参加できます。
they-are-not-seated = その人はこの卓にいません。
you-left = このゲームを抜けているので、戻るには自分の**席に着く**ボタンを押してください。
you-are-away = いまはCPUが代行しているので、自分の**席に着く**ボタンを押して戻ってください。
you-were-removed = このゲームからは外されているので、参加できません。
one-seat-each = このゲームでは別の席に着いたことがあるので、この席には着けません。
seat-taken = その席には別の人が着いています。
seat-sealed = このゲームでは、もう席を引き継げません。
leave-by-command = ゲームが始まっているので、抜けるには `/leave` を使ってください。
not-your-turn = あなたの番ではないので、卓のいちばん上で誰の番か確認してください。
stale = 卓の状況が変わっているので、もう一度ご覧ください。
other-game = この卓は{ $game }なので、そのコマンドは使えません。
no-hands = このゲームに手札はなく、すべて卓に出ています。
pick-from-list = それぞれの一覧から1つずつ選んでください。
no-replay = あなたが見られる終了済みのゲームは見つかりません。
unknown-control = その操作は古くなっているので、`/table` か `/help` を使ってください。
press-again = 開くのに時間がかかりすぎたので、卓のボタンをもう一度押してください。
restarting = ボットを再起動しているので、少ししてからもう一度試してください（ゲームは保存されています）。
too-fast = 操作が速すぎるので、少し待ってください。
store-unavailable = 保存できなかったため何も変わっていないので、少ししてからもう一度試してください。
bug = ボット側で問題が起きたので、続くようなら運営者に参照番号 `{ $reference }` を伝えてください。

## Illegal moves

illegal-malformed = その手には正しい「{ $key }」がありません。
illegal-game-over = ゲームは終わっています。
illegal-out-of-turn = そのプレイヤーの番ではありません。

## Hands and results

winners = 🏆 { $who }の勝ち！
your-hand = あなたの手札（{ $count }枚）
hand-kept-current = { $channel } の{ $game }。このメッセージは常に最新の手札に更新されます。
to-the-table = 卓へ戻る
