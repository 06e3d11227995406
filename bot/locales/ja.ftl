# 日本語。Model-written.

language-name = 日本語
list-separator = 、

## Games

game-roach = ごきぶりポーカー・ロイヤル
game-jackal = ジャッカル
blurb-roach = カードを伏せて差し出し、中身を宣言します。ウソでもOK。同じ生き物が4枚そろった人の負けです。2〜6人用。
blurb-jackal = 8面ダイスを3個振って、カードの数字をぴったり狙います。足跡をいちばん多く集めた人の勝ちです。2〜5人用。

## Slash commands

command-play = あそぶ
command-play-about = このチャンネルで卓を立てます
command-table = 卓
command-table-about = このチャンネルの卓をいちばん下に出し直します
command-hand = 手札
command-hand-about = 自分の手札をこっそり見ます
command-leave = 抜ける
command-leave-about = 卓を抜けます。ゲーム中はCPUが引き継ぎます
command-remove = 退席させる
command-remove-about = プレイヤーを卓から外します（ホスト・モデレーター用）
command-end = 終了
command-end-about = このチャンネルのゲームを勝敗なしで終えます（ホスト・モデレーター用）
command-rules = ルール
command-rules-about = イラスト付きでルールを説明します
command-help = ヘルプ
command-help-about = このボットでできること
command-stats = 成績
command-stats-about = このサーバーでの対戦数、勝ち数、レーティング、プレイの傾向
command-leaderboard = ランキング
command-leaderboard-about = このサーバーのレーティング上位者
command-replay = リプレイ
command-replay-about = 終わったゲームを、全カード公開で1手ずつ振り返ります
command-privacy = プライバシー
command-privacy-about = 保存されている自分のデータを確認・削除します
command-settings = 設定
command-settings-about = このサーバーの言語、画像、スレッド、既定のオプション
command-roach = ごきぶり
command-roach-offer = 差し出す
command-roach-offer-about = カードを誰かに差し出して、中身を宣言します
command-roach-believe = 本当
command-roach-believe-about = 宣言は本当だと判定します
command-roach-doubt = ウソ
command-roach-doubt-about = 宣言はウソだと判定します
command-roach-peek = のぞく
command-roach-peek-about = カードを見ます。見たら誰かに回さなければなりません
command-roach-pass = 回す
command-roach-pass-about = のぞいたカードを、好きな宣言で次の人に回します
command-roach-forfeit = 支払う
command-roach-forfeit-about = ジョーカーやブランクを引き取った代償を支払います
command-jackal = ジャッカル
command-jackal-place = 置く
command-jackal-place-about = ダイスを1個以上カードに置きます
command-jackal-reroll = 振り直す
command-jackal-reroll-about = 最後の1個を振り直します
command-jackal-valley = 谷へ
command-jackal-valley-about = どのダイスも置けないとき、ハゲタカの谷へ行きます
option-game = ゲーム
option-game-about = どのゲームにしますか
option-finished-about = 終わったゲームを選びます。省略すると最新のもの
option-pace = ペース
option-pace-about = 1手あたりの持ち時間
option-player = プレイヤー
option-player-about = 卓から外す人
option-user = ユーザー
option-user-about = 誰の成績を見ますか。省略すると自分
option-card = カード
option-card-about = 手札から出すカード。ほかの人には見えません
option-to = 相手
option-to-about = カードを渡す相手
option-claim = 宣言
option-claim-about = 何だと宣言しますか
option-cards = 出すカード
option-cards-about = 表向きに置くカード（1枚または2枚）
option-dice = ダイス
option-dice-about = 一覧から選ぶか、「5を13に、8を13に」のように入力します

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
term-leftovers = 余りは山の下へ
term-leftovers-note = 配って余ったカードを、箱に戻さずペナルティの山の下に入れます
term-empty_hand = 手札0枚で即負け
term-empty_hand-note = 次に差し出す番を待たず、手札がなくなった時点で負けです
term-long_duel = 長期戦
term-long_duel-note = 2人専用。ペナルティの山は16枚、同じ生き物5枚で負けです
term-last_die_rolls = 最後の1個は3回まで
term-last_die_rolls-note = 最後のダイスを振れるのは、合計4回ではなく3回です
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
terms-long-duel-needs-two = 長期戦は2人専用なので、ホストがオプションを外すか、2人で遊んでください。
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
placement-form = 一覧から選ぶか、`5を13に、8を13に` のようにダイスとカードを入力してください。
which-twin = { $card }のカードは2枚あるので、左なら `{ $card }L`、右なら `{ $card }R` と入力してください。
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
illegal-must-offer = いまはカードを差し出す番です。
illegal-must-answer = 目の前のカードに、本当・ウソ・のぞく のどれかで答えてください。
illegal-must-pass = のぞいたカードは、誰かに回さなければなりません。
illegal-must-forfeit = 先に代償を支払ってください。
illegal-must-call = ほかの全員がこのカードを見たので、本当かウソかを答えてください。
illegal-already-seen = その人はもうこのカードを見ています。
illegal-to-self = カードは自分以外の人に渡してください。
illegal-no-such-player = そのプレイヤーはこの卓にいません。
illegal-no-such-claim = 宣言できるのは、7種類の生き物か「王様」です。
illegal-card-not-held = そのカードは手札にありません。
illegal-special-forfeit = ジョーカーとブランクは代償として出せません。
illegal-forfeit-match = 宣言に合うカードを持っているので、それを1枚だけ出してください。
illegal-forfeit-two = 宣言に合うカードがないので、好きなカードを2枚出してください。
illegal-place-one = ダイスは1個以上置かなければなりません。
illegal-die-not-rolled = 置ける{ $die }の目がありません。
illegal-no-such-pile = そのカードは場にありません。
illegal-over-the-number = そのカードの上の自分のダイスが、合計{ $number }を超えてしまいます。
illegal-no-rerolls-left = もう振り直せません。
illegal-reroll-needs-last-die = 振り直せるのは、ダイス1個で始めた手番だけです。
illegal-a-die-fits = まだ置けるダイスがあるので、谷へは行けません。

## Bad records

bad-not-json = 正しいJSONではありません（{ $line }行{ $column }列）。
bad-encoding = UTF-8またはUTF-16のテキストではありません。
bad-too-large = 記録は1件あたり{ $limit }バイトまでです。
bad-too-deep = 記録の入れ子は{ $limit }段までです。
bad-empty = 記録がありません。
bad-not-an-object = 記録はJSONオブジェクトでなければなりません。
bad-missing-key = キー「{ $key }」がありません。
bad-mistyped-key = キー「{ $key }」は{ $kind ->
    [int] 整数
    [str] 文字列
    [list] 配列
    [dict] オブジェクト
   *[names] 文字列の配列
}でなければなりません。
bad-unknown-format = キー「format」は1でなければなりません。
bad-unknown-game = キー「game」は次のどれかです：{ $known }
bad-player-count = キー「players」には{ $least }〜{ $most }人の名前が必要です。
bad-unknown-option = キー「options」に不明なオプション「{ $option }」があります。
bad-bad-option-value = 「options」の「{ $option }」の値が正しくありません。
bad-long-duel-needs-two = 「options」の「long_duel」は2人専用です。
bad-bad-first = キー「first」は、0から数えた席の番号でなければなりません。
bad-wrong-deck = キー「deck」には、全{ $size }枚のカードが過不足なく必要です。
bad-bad-die = 「dice」の{ $index }番が、1〜8の整数ではありません。
bad-too-few-dice = キー「dice」の出目が足りません。
bad-finished = ゲームが終わっているので、提案できる手はありません。
bad-move = { $index }番の手：{ $reason }
story-heading = { $game }：{ $players }
story-unfinished = 記録はここまでです。次は{ $who }の番です。

## Cockroach Poker Royal

card-bat = コウモリ
card-cockroach = ゴキブリ
card-fly = ハエ
card-rat = ネズミ
card-scorpion = サソリ
card-stinkbug = カメムシ
card-toad = カエル
card-royal = 王様
card-joker = ジョーカー
card-blank = ブランク
card-royal-of = { $creature }の王様
prompt-offer = { $who }、カードを差し出そう
advice-offer = 好きな相手に1枚渡して、中身を宣言します。ウソでもOK。
prompt-answer = { $who }、本当に{ $claim }？
advice-answer = 当てれば相手が、外せば自分が引き取ります。のぞいて次の人に回すこともできます。
advice-call = 当てれば相手が、外せば自分が引き取ります。
prompt-pass = { $who }がのぞきました
advice-pass = まだ見ていない人に、好きな宣言で回します。
prompt-forfeit = { $who }、代償を支払おう
advice-forfeit = 手札から{ $claim }を1枚、なければ好きなカードを2枚出します。
danger-believe = 🚨 **本当**と答えて外すと、負けるおそれがあります。
danger-doubt = 🚨 **ウソ**と答えて外すと、負けるおそれがあります。
danger-either = 🚨 どちらで外しても、負けるおそれがあります。
danger-sending = 🚨 これを渡すと負けるおそれあり
danger-laying = 🚨 これを出すと負けるおそれあり
button-offer = カードを差し出す
button-believe = 本当
button-doubt = ウソ
button-peek = のぞいて回す
button-pass = 次の人に回す
button-forfeit = 代償を支払う
field-card = 出すカード
field-card-prompt = ほかの人には見えません
field-to = 渡す相手
field-to-prompt = プレイヤーを選ぶ
field-claim = 宣言
field-claim-prompt = 本当でも、ウソでも
field-forfeit = カードを{ $count }枚出す
only-card = 出すカード：**{ $card }**
only-target = 渡す相手：{ $who }（{ $cards }）
second-copy = 2枚目の{ $card }
forfeit-one = 宣言は{ $claim }でした。合うカードがあるので、1枚を表向きに出します。
forfeit-any-two = 宣言は{ $claim }でした。合うカードがないので、好きな2枚を表向きに出します。
note-joker = どの生き物と言っても本当。「王様」だけはウソ
note-blank = 何と言ってもウソ
note-royal = 王冠付きのカードなら本当
note-true = 本当
note-lie = ウソ
peeked-card = 正体は{ $card }
peeked-true = { $who }の「{ $claim }」は本当でした。
peeked-lie = { $who }の「{ $claim }」はウソでした。
now-pass = `/roach pass` か卓のボタンで、次の人に回してください。
chain-first = { $who }「{ $claim }です」
chain-agrees = { $who }がのぞいて「たしかに{ $claim }」
chain-differs = { $who }がのぞいて「いや、{ $claim }」
chain-holder = { $who }？
story-offers = { $who }が{ $to }に「{ $claim }です」と差し出した。
story-passes = { $who }が{ $to }に「{ $claim }です」と回した。
story-peeks = { $who }がのぞいた。
story-saw = （正体は{ $card }）
story-believes = 「{ $claim }」に{ $who }は「本当！」
story-doubts = 「{ $claim }」に{ $who }は「ウソ！」
story-call = { $call }{ $reveal }
story-reveal = 正体は{ $card }。{ $honesty }{ $taker }が引き取る。
story-lied = { $who }のウソだった！
story-no-lie = 本当だった！
story-laid-penalty = 王様のペナルティで、{ $who }は{ $card }も引き取る。
story-laid-forfeit = { $who }は代償に{ $card }を出した。
story-pocketed-challenge = { $who }は{ $card }を手札に加え、代償を支払う。
story-pocketed-penalty = ペナルティは{ $card }だったので、{ $who }の手札に入った。
beat-turning = さあ、カードをめくると… 🥁
beat-royal = 👑 王様だ！ ペナルティカードも付いてくる…
lost-set = 💀 { $who }の負け：{ $creature }がそろってしまった
lost-with = 💀 { $creature }が{ $count }枚そろって、{ $who }の負け
lost-empty-hand = 💀 { $who }の負け：手札がなくなった
lost-cannot-pay = 💀 { $who }の負け：代償を支払うカードが足りない
winners = 🏆 { $who }の勝ち！
hand-size = ✋{ $count }
nothing-face-up = 表向きのカードなし
penalty-pile = **ペナルティの山**（{ $count }枚）：いちばん上は{ $card }
penalty-empty = **ペナルティの山**：なし
roach-legend = ✋ 手札の枚数 · 同じ生き物{ $limit }枚で負け
your-hand = あなたの手札（{ $count }枚）
hand-empty = 手札なし
card-in-play = いま回っているカードは{ $card }です。
hand-kept-current = { $channel } の{ $game }。このメッセージは常に最新の手札に更新されます。
to-the-table = 卓へ戻る
open-hand = ✋ { $who }：{ $cards }
recap-bluff = 🎭 **いちばん大胆なウソ**：{ $sender }が{ $card }を「{ $claim }」と言い張り、{ $caller }をだました。
recap-call = 🎯 **いちばんの名判定**：{ $caller }が{ $sender }の宣言を「{ $call ->
    [believe] 本当
   *[doubt] ウソ
}」と見抜き、{ $card }をかわした。
habit-lies = ウソをつく割合 { $percent }%（宣言{ $count }回）
habit-calls = 判定の的中率 { $percent }%（判定{ $count }回）
alt-roach-table = 卓の様子と、各プレイヤーの表向きのカード。
alt-hand = あなたの手札：{ $cards }

## Jackal & High

paws = 🐾{ $count }
prompt-roll = { $who }の出目 🎲 { $dice }
prompt-last-die = { $who }の最後の1個 🎲 { $dice }
advice-place = 1個以上置きます。数字にぴったりならカードを獲得。残りは次の手番で振り直します。
advice-last-die = 置くか、振り直します。届かなかったダイスは谷へ行きます🦅
advice-last-roll = もう振り直せないので、置きましょう。
advice-nothing-fits-yet = どこにも置けません。振り直すか、谷へ行きます。
advice-nothing-fits = どこにも置けないので、谷へ行きます。
earlier-rolls = ここまでの出目：{ $dice }
odds-reroll = 振り直して{ $dice }を出せる確率：{ $percent }%
odds-finish = { $card }の完成率 { $percent }%
odds-none = { $card }には届かなくなります
dice-kept = 残り{ $count }個
choose-placement = ダイスを置く：{ $dice }
choice-exact = ✅ { $dice }を{ $card }に：ぴったり、足跡{ $count }
choice-lucky8 = ✅ { $dice }を{ $card }に：ぴったり
choice-to-go = { $dice }を{ $card }に：あと{ $room }
choice-short = { $dice }を{ $card }に：{ $room }足りず 🦅
twin-l = 左の{ $card }
twin-r = 右の{ $card }
button-reroll = 🎲 振り直す（あと{ $count }回）
button-valley = 🦅 谷へ行く
button-split = 1個ずつ選んで置く
split-advice = 1個以上のダイスに置き場所を選んでください。自分のダイスの合計は、カードの数字を超えられません。
field-die = { $die }の目
keep-die = 置かずに、次の手番で振る
too-much-with = { $dice }の目と一緒に置くと超えます
lucky8-worth = （残りのカードを総取り）
with-take2 = Take2が{ $count }枚付き
to-go = （あと{ $room }）
valley = 🦅 **ハゲタカの谷**：{ $card }
valley-empty = カードなし
top-card = いちばん上は{ $card }
jackal-footer = 第{ $round }ラウンド · 山札{ $count }枚
story-round = 第{ $round }ラウンド開始。{ $discarded ->
    [0] {""}
   *[other] 2枚目のLucky8はゲームから除外。
}
story-rolls = { $who }の出目は{ $dice }。
story-rerolls = { $who }が振り直して{ $dice }。
story-places = { $who }が{ $dice }を{ $card }に置いた。あと{ $room }。
story-hits = { $who }が{ $dice }を{ $card }に置いた。ぴったり！ ✅
story-stranded = { $who }の出目は{ $dice }。どこにも置けず谷へ！
story-short = { $who }は届かず、ダイス{ $count }個が谷へ。
story-roll-off = ⚔️ { $card }をかけた振り合い：{ $throws }
story-wins = { $who }が{ $card }を獲得（🐾{ $count }）。
story-lucky8 = { $who }が{ $card }を獲得{ $count ->
    [0] {""}
   *[other] （🐾{ $count }）
}！
story-sweeps = { $who }が{ $card }も総取り（🐾{ $count }）。
story-valley-all = 🦅 谷での勝負：{ $throws }
story-valley-highest = 🦅 1位を決める振り直し：{ $throws }
story-valley-lowest = 🦅 最下位を決める振り直し：{ $throws }
story-valley-takes = { $who }が谷の{ $card }を獲得（🐾{ $count }）。
story-valley-empty = { $who }が1位。でも谷にカードはない。
story-valley-pays = { $who }はハゲタカに{ $card }を奪われた（🐾{ $count }）。
story-valley-spared = { $who }には、ハゲタカに奪われるカードがない。
story-ended = 🏆 足跡{ $count }で{ $who }の{ $winners ->
    [1] 勝ち
   *[other] 同点優勝
}！
deck-ran-out = 場を補充できなくなったので、ゲーム終了です。
beat-tumbling = { $who }が最後の1個を振り直す… 🎲
beat-scoring = ダイスが出そろいました。得点計算！
beat-hits = ✅ ぴったり！
beat-roll-off = 振り合い勝負！
beat-sweep = 🍀 Lucky8で総取り！
beat-valley = ハゲタカの谷へ…
recap-hit = 🍀 **いちばんの強運**：{ $who }が{ $dice }で{ $card }を的中（確率{ $percent }%）。
recap-roll-off = 🍀 **いちばんの強運**：{ $who }が{ $dice }で{ $card }の振り合いに勝利（確率{ $percent }%）。
recap-sweep = 🧹 **最大の総取り**：{ $who }がLucky8で🐾{ $count }を獲得。
habit-hits = ぴったりは1ラウンド平均{ $average }回（通算{ $count }回）
habit-valley = 谷の運：🐾{ $won }獲得、🐾{ $lost }没収
alt-jackal-table = 卓の様子。場のカード：{ $cards }。足跡：{ $scores }。

## Rules pages

which-rules = どちらのルールを見ますか？
back = ◀ 前へ
next = 次へ ▶
rules-roach-cards-title = 嫌われ者を押し付け合おう
rules-roach-cards =
    負けるのは1人だけで、ほかの全員が勝ちです。自分の前に**同じ生き物が4枚**表向きに並ぶと負けです。

    生き物は7種類。それぞれ普通のカードが8枚と、王冠付きの**王様**が1枚あり、ほかに特殊カードが2枚あります。7枚を**ペナルティの山**にして、いちばん上を表向きにします。残りを配り、ランダムに選ばれた人から始めます。
alt-roach-cards = 7種類の生き物：コウモリ、ゴキブリ、ハエ、ネズミ、サソリ、カメムシ、カエル。
rules-roach-challenge-title = 差し出す、当てる、回す
rules-roach-challenge =
    手番の人はカードを1枚伏せて誰かに差し出し、生き物の名前か「王様」を**宣言**します。ウソでもかまいません。受け取った人はどちらかを選びます。
    - 見ずに**本当**か**ウソ**かを答える。当たれば渡した人が、外れれば答えた人が引き取ります。
    - **のぞいて回す**。まだ見ていない人に、好きな宣言で渡します。最後の1人は必ず答えます。

    引き取った人はカードを表向きに置き、次の手番になります。
alt-roach-challenge = 伏せたカードが宣言とともに渡され、めくられる様子。
rules-roach-losing-title = 負けになるとき
rules-roach-losing =
    カードを引き取ったあと、**同じ生き物が4枚**になるか、**差し出す手札がない**と負けです。手札が0枚でも、答えたり回したりはできます。

    卓には、2枚で⚠️、3枚で🚨が付きます。カエルが3枚あるときは…
    - カエルを差し出すと、負けるおそれがあります。
    - 「カエル」を疑うと負けるおそれがあります。信じるほうは、めったに負けません。
    - ペナルティの山の上がカエルなら、どの王様を引き取っても負けです。
alt-roach-losing = 同じ生き物が2枚で注意、3枚で危険、4枚で負け。
rules-roach-royals-title = 王様
rules-roach-royals =
    王様はその生き物としても数えます。ネズミの王様は、「ネズミ」でも「王様」でも本当です。

    王様を表向きに置いた人は、**ペナルティの山のいちばん上**も置きます。それも王様なら、さらにもう1枚です。

    裁定：山から特殊カードが出たら手札に加え、それ以上は何も起きません。
alt-roach-royals = 王様のカードに続いて、ペナルティの山のいちばん上が付いてくる様子。
rules-roach-specials-title = ジョーカーとブランク
rules-roach-specials =
    {"*"}*ジョーカー**はどの生き物と宣言しても本当ですが、「王様」だけはウソです。**ブランク**は何と宣言してもウソです。

    引き取ったら手札に加え、**代償**を支払います。最後の宣言に合うカードを1枚、なければ好きなカードを2枚、表向きに置きます。

    裁定：王様はその生き物の宣言に合い、「王様」の宣言にはどの王様も合います。合うカードが複数あれば自分で選びます。こうして置いた王様にもペナルティが付きます。特殊カードは置けません。払いきれないときは、何も置かずにその場で負けです。
alt-roach-specials = ジョーカーとブランク、そしてその代償。
rules-roach-cover-title = オプション
rules-roach-cover =
    開始前にホストが選べます。
    - **余りは山の下へ**：配って余ったカードは、1枚を最初の人が受け取ります。残りを箱に戻さず、ペナルティの山の下に入れます。
    - **手札0枚で即負け**：引き取った人が負けなかったとき、手札が0枚になった人がいればその人の負けです。
    - **長期戦**（2人用）：ペナルティの山は16枚で、同じ生き物5枚で負けです。
    - **ヒントなし**：負けにつながる手の警告を出しません。

    ごきぶりポーカー・ロイヤルの作者は Jacques Zeimet です。「裁定」は、参照できたルールに記述がない点についての、このボットの判断です。
alt-roach-cover = 扇形に並んだカードと、ごきぶりポーカー・ロイヤルの生き物たち。
rules-jackal-cards-title = 足跡を集めよう
rules-jackal-cards =
    8面ダイス3個で群れカードの数字を**ぴったり**作ると、そのカードを獲得できます。足跡🐾がいちばん多い人の勝ちです。
    - 足跡は、**1〜7**が1つ、**9〜16**が2つ、**17〜21**が3つです。
    - **Take2**は次のカードの下に置かれ、それを取った人のものになります。裁定：足跡は2つで、奪われることはありません。

    ラウンドごとに、場のカードを人数より1枚多くなるまで補充します。補充できなければゲーム終了です。裁定：同点なら勝利を分け合います。
alt-jackal-cards = 足跡が1つ、2つ、3つの群れカードと、Take2、Lucky8。
rules-jackal-turn-title = 手番
rules-jackal-turn =
    手元のダイスをすべて振り、好きなカードに**1個以上**置きます。残りは次の手番で振り直します。
    - 自分のダイスの合計は、カードの数字を超えられません。ほかの人のダイスは関係ありません。
    - **最後の1個**で始めた手番は、3回まで振り直せます。
    - どのダイスも置けなければ、谷へ行きます。自分から行くことはできません。

    裁定：そのとき振ったダイスはすべて谷へ行きます。最初の人はラウンドごとに1席ずつ移ります。
alt-jackal-turn = ダイスを3個振り、その一部をカードに置く様子。
rules-jackal-scoring-title = 得点計算と振り合い
rules-jackal-scoring =
    全員がダイスを使い切ったら、数字に**届かなかった**ダイスは谷へ行きます。

    ぴったりが1人だけなら、カードはその人のものです。複数いれば、そこに置いたダイスで**振り合い**をします。合計が大きい人の勝ちなので、ダイスが多いほど有利です。同じ合計ならダイスの少ない人が勝ち、それも同じなら振り直します。負けても谷へは行きません。

    裁定：獲得したカードは、小さい数字が上になるように重ねます。
alt-jackal-scoring = 同じカードをぴったりにした2人が、ダイスを振り合う様子。
rules-jackal-lucky8-title = Lucky8
rules-jackal-lucky8 =
    {"*"}*Lucky8**でぴったり8を作って獲得すると、そのラウンドで**誰も取らなかったカード**をすべてもらえます。

    誰も取らなければ場に残ります。場に出るのは1枚までで、2枚目はゲームから除外します。

    裁定：Lucky8自体に足跡はなく、獲得されたら除外します。総取りしたカードの下のTake2も付いてきます。
alt-jackal-lucky8 = Lucky8が、誰も取らなかったカードを総取りする様子。
rules-jackal-valley-title = ハゲタカの谷
rules-jackal-valley =
    谷には最初にカードが1枚あります。ごほうびにも、ワナにもなる場所です。
    - **1人だけのとき**：谷のカードをもらいます。なければ、自分のいちばん上のカードを奪われます。
    - **複数のとき**：谷にある自分のダイスを振ります。1位が谷のカードをもらい、そのあと最下位がいちばん上のカードを谷に置きます。

    裁定：同じ合計なら、ダイスの多いほうが下位です。先に1位を決め、次に最初の出目で最下位を決めます。並んだ人は振り直します。カードがなければ何も失いません。
alt-jackal-valley = カードを見張るハゲタカ。1位がカードをもらい、最下位が差し出します。
rules-jackal-cover-title = オプション
rules-jackal-cover =
    開始前にホストが選べます。
    - **最後の1個は3回まで**：合計4回ではなく3回です。
    - **ヒントなし**：選択肢に確率を出しません。確率は、そのカードだけを狙い、いらないダイスはほかに置けるものとして計算しています。

    ジャッカルの作者は Andreas Schmidt です。「裁定」は、参照できたルールに記述がない点についての、このボットの判断です。
alt-jackal-cover = ジャッカルと、カード、8面ダイス。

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
