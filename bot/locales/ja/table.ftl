language-name = 日本語
list-separator = 、
all-of = { $others }、{ $last }
two-sentences = { $first }{ $then }


## The lobby

seats-taken = 参加者（{ $count }/{ $most }人）
host = ホスト
wins-so-far = { $count }勝
lobby-waiting = 参加者を待っています
lobby-ready = 開始できます
dm-consent = 手札はDMで届きます。DMを閉じていても「手札」で見られます。
lobby-closes = { $when }に締め切り
pace-live = リアルタイム：1手90秒
pace-slow = のんびり：1手24時間
join = 参加
leave = 抜ける
start = 開始
add-computer = CPUを追加
remove-computer = CPUを外す
choose-level = CPUの強さを変える
choose-terms = 変更したい項目を選ぶ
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
my-hand = 手札
skip = 演出をスキップ
rematch = もう一戦
replay = リプレイを見る
take-seat = { $who }の席に着く
former-player = 元プレイヤー
seat-computer = （{ $level }）
seat-missed = （⏰ 時間切れ1回）
seat-away = （💤 離席中・CPUが代行）
seat-left = （🚪 退席・CPUが代行）
paused = ⏸️ 誰もいないので一時停止中
paused-advice = 緑のボタンで再開します。このままだと{ $when }に卓を閉じます。
closed-ended = この卓は途中で終了しました。
closed-expired = しばらく動きがなかったので締め切りました。`/play` で立て直せます。
closed-empty = 全員が抜けました。`/play` で立て直せます。
closed-abandoned = 誰も遊んでいないので、このゲームを終了しました。
closed-locked-out = ボットがここに投稿できないため、このゲームを終了しました。
closed-gone = チャンネルにアクセスできないため、このゲームを終了しました。
series = 📊 { $games }戦での勝ち数：{ $scores }
ping = { $mention } あなたの番です。[卓を見る](<{ $link }>)
dms-closed = DMを送れないので、手札は卓の**手札**か `/hand` で確認してください。
no-pictures-here = ここでは「{ $permission }」権限がないため、卓を文字だけで表示します。
done = 完了しました。
table-below = 卓はチャンネルのいちばん下にあります。
joined-rematch = [再戦](<{ $link }>)に参加しました。
left-lobby = 卓を抜けました。
left-game = 卓を抜けたので、CPUが代行します。卓の緑のボタンで戻れます。
removed = { $who }さんを卓から外しました。
ended = 卓を閉じました。

## Refusals

no-table = このチャンネルには卓がないので、`/play` で立ててください。
channel-busy = このチャンネルにはすでに卓があるので、`/table` で呼び出すか、別のチャンネルやスレッドで遊んでください。
servers-only = 卓は友だちのいる場所で立ててください。ここでは `/practice` が使えます。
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
table-finished = その卓は終わっているので、`/play` で新しく立ててください。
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
you-left = このゲームを抜けているので、席に戻るには卓の緑のボタンを押してください。
you-are-away = いまはCPUが代行しているので、席に戻るには卓の緑のボタンを押してください。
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
hand-kept-current = { $channel } の{ $game }。遊んでいる間、このメッセージは最新の手札に更新されます。
to-the-table = 卓へ戻る
lobby-full = 満席です。開始できます

## Options

pace-none = 時間制限なし
speed-normal = ふつう
speed-fast = はやい
term-live = リアルタイム
term-live-note = 1手90秒。過ぎるとCPUが代わりに打ちます
term-no_clock = 時間制限なし
term-no_clock-note = 好きなだけ考えられます。7日間動きがなければ卓を閉じます
term-fast = はやい
term-fast-note = CPUの手番や演出の待ち時間を短くします
options = オプション
options-intro = {"*"}*卓のオプション**　変更はすぐに保存されます。
too-many-computers = このゲームに入れられるCPUは{ $most }人までです。

## In play

details = 詳細
rules-button = ルール
story-so-far = これまでの流れ
computer-for = { $who }（CPU代行）
clock-live = ⏳ 持ち時間90秒。{ $when }にCPUが代行。
clock-live-brief = ⏳ { $when }まで（持ち時間90秒）
clock-slow = ⏳ { $when }に時間切れ
clock-live-missed = ⏰ 前回は時間切れ。{ $when }まで
clock-slow-missed = ⏰ 前回は時間切れ。期限は{ $when }
clock-stopped = ⏸️ 時計は止まっています
ping-deadline = { $when }に時間切れです。
take-a-seat = 空いた席に着く
seat-removed = （🚫 除外・CPUが代行）
skip-is-for-players = スキップできるのは、卓に着いている人だけです。
ratings = 📈 レート：{ $changes }
no-winner = 勝者なし：勝った席は、抜けた人の代わりにCPUが打っていました。
playing-in-thread = { $thread } で{ $game }を対戦中です
ended-in-thread = { $thread } の{ $game }：{ $outcome }
hand-place = { $channel } の{ $game }
hand-left = このゲームを抜けました。卓で席に戻ると、また手札が見られます。
hand-taken = あなたの席は、いま別の人が引き継いでいます。
hand-removed = このゲームから外されました。
you-have-been-removed = { $channel } の{ $game }の卓から外されました。
ambiguous = 候補が複数あるので、どれかを選んでください：{ $choices }
answer-refused = Discordがこの返答を受け付けませんでした。もう一度試すか、別のチャンネルで試してください。
bot-not-in-server = コマンドは入っていますが、ボットがこのサーバーにいません。管理者に[招待](<{ $link }>)を頼んでください。
not-in-this-thread = ボットがこのプライベートスレッドにいません。ここで { $mention } をメンションしてから、もう一度試してください。

## Ending early

end-question = これはレート戦です。自分の負けとして終えるか、勝敗なしで終えてよいかほかの人に聞けます。
end-question-substitute = ほかの人にとってはレート戦なので、勝敗なしで終えてよいか聞くことだけができます。
end-as-my-loss = 自分の負けで終える
ask-the-others = みんなに聞く
keep-playing = 続ける
remover-cannot-ask = 対戦相手を外したので、あなたからは聞けません。
asks-to-end = 🏳️ { $who }が勝敗なしでの終了を提案（賛成{ $count }人）
agree-to-end = 終了に賛成
play-on = 続ける
already-agreed = あなたは終了に賛成済みです。ほかの人の返事を待っています。
closed-ended-by = { $who }がこの卓を途中で終了しました。
closed-agreed = { $who }の提案に全員が賛成し、勝敗なしで終了しました。
closed-conceded = { $who }が自分の負けとしてゲームを終えました。
closed-idle = 7日間動きがなかったので、このゲームを終了しました。
closed-idle-by = 7日間だれも動かなかったため、手番だった{ $who }さんの負けとして終了しました。
closed-too-long = 上限の2,000手に達したので、勝敗なしで終了しました。
too-long = { $limit }文字を超えているので、一覧から選んでください。
left-game-rated = 卓を抜けたので、CPUが代行します。卓の緑のボタンで戻らなければ、負けとして記録されます。
left-game-paused = 卓を抜けたので、ゲームは一時停止しています。誰かが緑のボタンを押さなければ終了します。
too-many-threads = このサーバーのスレッド数がDiscordの上限に達しています。いくつか閉じるか、スレッドの中で `/play` を使ってください。
aside-left = 🚪 { $who }が退席。CPUが代行します。
aside-removed = 🚫 { $who }は外され、CPUが代行します。
aside-away = 💤 { $who }は離席中。CPUが代行します。
aside-back = 👋 { $who }が戻りました。
aside-took-over = 👋 { $who }が空いた席に着きました。
aside-plays-on = ▶️ { $who }の希望で、ゲームを続けます。
walked-out = 途中で抜けた{ $who }は負けです。
leave-game = ゲームを抜ける…
end-game = ゲームを終える…
leave-question = 抜けるとCPUが代行します。戻らなければ勝ちにはなりません。
leave-question-alone = ほかに遊んでいる人がいないので、抜けるとゲームは一時停止します。戻らなければ終了します。
leave-question-rated = 抜けるとCPUが代行します。戻らなければレート戦の負けになります。
leave-now = ゲームを抜ける
end-question-for-all = 全員のゲームが勝者なしで終わります。元には戻せません。
end-for-all = 全員のゲームを終える
which-game = どれのことですか？
which-server = ここの卓：{ $game }
which-practice = 自分の練習：{ $game }
which-daily = 自分のデイリー：{ $game }
which-night = ここのゲーム会
hand-line = あなたの手札：{ $cards }
left-and-ended = 卓を抜けました。ほかの全員が終了に賛成していたので、ゲームは終わりました。
which-chat = ここの卓：{ $game }
computer-next = 次はCPUの番です。進まないときは、どれかボタンを押してください。
bring-down = 卓をいちばん下へ移す
my-data = 自分のデータ
