## Cockroach Poker Royal

card-bat = コウモリ
    .explained = { ICON() }コウモリ
card-cockroach = ゴキブリ
    .explained = { ICON() }ゴキブリ
card-fly = ハエ
    .explained = { ICON() }ハエ
card-rat = ネズミ
    .explained = { ICON() }ネズミ
card-scorpion = サソリ
    .explained = { ICON() }サソリ
card-stinkbug = カメムシ
    .explained = { ICON() }カメムシ
card-toad = カエル
    .explained = { ICON() }カエル
card-royal = 王様
    .explained = { ICON() }王様（王冠付きのカード）
card-joker = ジョーカー
    .explained = { ICON() }ジョーカー（どの生き物でも本当）
card-blank = ブランク
    .explained = { ICON() }ブランク（必ずウソ）
card-royal-of = { $creature }の王様
    .explained = { ICON() }{ $creature }の王様
prompt-offer = { $who }、カードを差し出そう
advice-offer = 好きな相手に伏せて渡し、中身を宣言します。ウソでもOK。相手が当てれば自分が、外せば相手が引き取ります。
prompt-answer = { $who }、本当に{ FORM($claim, "explained") }？
advice-answer = 当てれば渡した人が、外せば自分がカードを引き取ります。のぞいて別の人に回してもOK。
advice-peek = のぞいたら、別の人に回します。
advice-call = 当てれば渡した人が、外せば自分がカードを引き取ります。
advice-last = ほかの全員が見たカードです。当てれば渡した人が、外せば自分が引き取ります。
prompt-pass = { $who }、カードを回そう
advice-pass = のぞいたので、まだ見ていない人に渡し、中身を宣言します。ウソでもOK。
prompt-forfeit = { $who }、代償を支払おう
forfeit-owed = 宣言された{ FORM($claim, "explained") }を手札から1枚、自分の前に表向きに置きます。なければ好きな2枚です。
danger-believe = 🚨「本当」で外すと負けるかも。
danger-doubt = 🚨「ウソ」で外すと負けるかも。
danger-either = 🚨 どちらで外しても負けるかも。
danger-sending = 🚨 { $card }を渡すと負けるかも。
danger-laying = 🚨 { $cards }を置くと負けるかも。
why-set = { $creature }が{ $limit }枚になりかねません。
why-sets = { $limit }枚になりかねない生き物が複数あります。
why-penalty = 王様とペナルティで{ $creature }が{ $limit }枚になりかねません。
why-empty-hand = 次に差し出す手札がなくなります。
why-forfeit = 戻ってくると、代償で負けかねません。
button-offer = カードを差し出す
button-believe = 本当
button-doubt = ウソ
button-peek = のぞく
button-pass = 次の人に回す
button-forfeit = 代償を支払う
forfeit-one = 宣言は{ $claim }でした。合うカードがあるので、1枚を表向きに置きます。
forfeit-any-two = 宣言は{ $claim }でした。合うカードがないので、好きな2枚を表向きに置きます。
note-joker = どの生き物と言っても本当。「王様」だけはウソ
note-blank = 何と言ってもウソ
note-royal = 王冠付きのカードなら本当
note-true = 本当
note-lie = ウソ
peeked-card = 正体は{ $card }
peeked-true = { $who }の「{ $claim }」は本当でした。
peeked-lie = { $who }の「{ $claim }」はウソでした。
chain-first = { $who }の宣言は「{ $claim }」。
chain-then = { $who }はのぞいて「{ $claim }」。
chain-last = { $who }がのぞいて「{ $claim }」と宣言。
chain-only = { $who }が「{ $claim }」と言って渡しました。
chain-earlier = これまでの宣言は{ $claims }。
story-offers = { $who }が{ $to }に「{ $claim }です」と差し出した。
story-passes = { $who }が{ $to }に「{ $claim }です」と回した。
story-peeks = { $who }がのぞいた。
story-saw = （正体は{ $card }）
story-believes = 「{ $claim }」に{ $who }は「本当！」
story-doubts = 「{ $claim }」に{ $who }は「ウソ！」
story-laid-penalty = 王様のペナルティで、{ $who }は{ $card }も引き取る。
story-laid-forfeit = { $who }は代償に{ $card }を表向きに置いた。
story-pocketed-challenge = { $who }は{ $card }を手札に加え、代償を支払う。
story-pocketed-penalty = ペナルティは{ $card }だったので、{ $who }の手札に入った。
beat-turning = さあ、カードをめくると… 🥁
beat-forfeit = ジョーカーやブランクを引き取った人はそれを手札に入れ、宣言されたカードを、なければ好きな2枚を手札から置きます。
beat-royal = 👑 王様は王冠付きのカードで、これは{ $creature }として数えます。さらにペナルティがもう1枚…
lost-set = 💀 { $who }の負け：{ $creature }がそろってしまった
lost-with = 💀 { $creature }が{ $count }枚そろって、{ $who }の負け
lost-empty-hand = 💀 { $who }の負け：手札がなくなった
lost-cannot-pay = 💀 { $who }の負け：代償を支払うカードが足りない
hand-size = 手札{ $count }枚
nothing-face-up = 表向きのカードなし
penalty-pile = {"*"}*王様のペナルティ**：{ $card }（山は{ $count }枚）
penalty-empty = **ペナルティの山**：なし
roach-legend = 同じ生き物{ $limit }枚で負け。🚨 はあと1枚、👑 は王様入りです。
hand-empty = 手札なし
held-card = { FORM($card, "explained") } ×{ $count }
card-in-play = いま回っているカードは{ $card }です。
open-hand = ✋ { $who }の手札：{ $cards }
recap-bluff = 🎭 **いちばん大胆なウソ**：{ $sender }が{ $card }を「{ $claim }」と言い張り、{ $caller }をだました。
recap-call = 🎯 **いちばんの名判定**：{ $caller }が{ $sender }の宣言を「{ $call ->
    [believe] 本当
   *[doubt] ウソ
}」と見抜き、{ $card }をかわした。
habit-lies = ウソをつく割合 { $percent }%（宣言{ $count }回）
habit-calls = 判定の的中率 { $percent }%（判定{ $count }回）
alt-roach-table = 卓の様子。同じ生き物{ $limit }枚で負け。
alt-hand = あなたの手札：{ $cards }

## Commands, options, refusals and rules pages

game-roach = ごきぶりポーカー・ロイヤル
blurb-roach = カードを伏せて差し出し、中身を宣言します。ウソでもOK。同じ生き物が{ $long_duel ->
    [true] 5
   *[other] 4
}枚そろった人の負けです。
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
option-card = カード
option-card-about = 手札から出すカード。ほかの人には見えません
option-to = 相手
option-to-about = カードを渡す相手
option-claim = 宣言
option-claim-about = 何だと宣言しますか
option-cards = 出すカード
option-cards-about = 表向きに置くカード（1枚または2枚）
term-leftovers = 余りは山の下へ
term-leftovers-note = 配って余ったカードを、箱に戻さずペナルティの山の下に入れます
term-empty_hand = 手札0枚で即負け
term-empty_hand-note = 次に差し出す番を待たず、手札がなくなった時点で負けです
term-long_duel = 長期戦
term-long_duel-note = 2人専用。ペナルティの山は16枚、同じ生き物5枚で負けです
terms-long-duel-needs-two = 長期戦は2人専用なので、ホストがオプションを外すか、2人で遊んでください。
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
illegal-special-forfeit = ジョーカーとブランクは代償として置けません。
illegal-forfeit-match = 宣言に合うカードを持っているので、それを1枚だけ置いてください。
illegal-forfeit-two = 宣言に合うカードがないので、好きなカードを2枚置いてください。
bad-long-duel-needs-two = 「options」の「long_duel」は2人専用です。
rules-roach-cards-title = 嫌われ者を押し付け合おう
rules-roach-cards =
    2〜6人、8歳以上、15〜25分。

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

    卓では、3枚そろうと赤く表示されます。カエルが3枚あるときは…
    - カエルを差し出すと、負けるおそれがあります。
    - 「カエル」を疑うと負けるおそれがあります。信じるほうは、めったに負けません。
    - ペナルティの山の上がカエルなら、どの王様を引き取っても負けです。
alt-roach-losing = 同じ生き物が3枚で赤い印、4枚で負け。
rules-roach-royals-title = 王様
rules-roach-royals =
    王様はその生き物としても数えます。ネズミの王様は、「ネズミ」でも「王様」でも本当です。

    王様を表向きに置いた人は、**ペナルティの山のいちばん上**も置きます。それも王様なら、さらにもう1枚です。

    山からジョーカーやブランクが出たら、手札に加えるだけです。
alt-roach-royals = 王様のカードに続いて、ペナルティの山のいちばん上が付いてくる様子。
rules-roach-specials-title = ジョーカーとブランク
rules-roach-specials =
    {"*"}*ジョーカー**はどの生き物と宣言しても本当ですが、「王様」だけはウソです。**ブランク**は何と宣言してもウソです。

    引き取ったら手札に加え、**代償**を支払います。最後の宣言に合うカードを1枚、なければ好きなカードを2枚、表向きに置きます。

    払いきれなければ負けです。
alt-roach-specials = ジョーカーとブランク、そしてその代償。
rules-roach-cover-title = オプション
rules-roach-cover =
    開始前にホストが選べます。
    - **余りは山の下へ**：配って余ったカードは、1枚を最初の人が受け取ります。残りを箱に戻さず、ペナルティの山の下に入れます。
    - **手札0枚で即負け**：引き取った人が負けなかったとき、手札が0枚になった人がいればその人の負けです。
    - **長期戦**（2人用）：ペナルティの山は16枚で、同じ生き物5枚で負けです。
    - **ヒントなし**：負けにつながる手の警告を出しません。

    ごきぶりポーカー・ロイヤルの作者は Jacques Zeimet です。
alt-roach-cover = 扇形に並んだカードと、ごきぶりポーカー・ロイヤルの生き物たち。

## The panel, and the last thing that happened

alt-roach-seat = { $who }、手札{ $count }枚：{ $cards }
step-card = 差し出すカードを1枚選ぼう
step-claim-blank = ブランクは何と言ってもウソです。宣言を押すとカードを渡します。
step-doubles = 2枚以上あるカード：{ $cards }
step-holders = { $creature }を引き取っている人：{ $who }
step-player = 誰に渡す？
step-claim = { $who }に何だと言う？
step-claim-note = 緑の ✓ が本当ですが、ウソでもOK。宣言を押すとカードを渡します。
step-picked = いま選んだもの：
step-private = ここはあなたにしか見えません。すべて選び終えるまで、カードは動きません。
previous-card = {"*"}*前のカード**：{ $outcome }
final-card = {"*"}*最後のカード**：{ $outcome }
was-creature = 本当に{ $card }でした。
was-royal = { $card }なので「{ $claim }」は本当でした。
was-joker = どの生き物にもなる{ $card }なので「{ $claim }」は本当でした。
was-not-creature = { $claim }ではなく{ $card }でした。
was-not-joker = { $card }でした。どの生き物にもなりますが、{ $claim }にはなれません。
was-not-blank = { $claim }ではなく、何と言ってもウソになる{ $card }でした。
step-chosen = 差し出すのは{ $card }
forfeit-second = { $card }を置きます。2枚目を選んでください。
past-caught = { $caller }がウソを見破り、渡した{ $sender }が引き取りました。
past-fooled = { $caller }が{ $sender }にだまされ、引き取りました。
past-doubted = { $caller }が{ $sender }を疑って外し、引き取りました。
everyone-else-wins = 🏆 ほかの全員の勝ち！
everyone-who-stayed-wins = 🏆 最後まで残ったほかの全員の勝ち！
past-believed = { $caller }が信じて当て、渡した{ $sender }が引き取りました。
past-owes = { $card }は表向きに置かず{ $who }の手札に入り、代償が必要です。
past-paid-match = { $card }は{ $who }の手札に入り、代償として宣言どおりの{ $first }を表向きに置きました。
past-paid-two = { $card }は{ $who }の手札に。{ $claim }がないので、代償に{ $first }と{ $second }の2枚を表向きに置きました。
past-penalty = 王様のペナルティで{ $cards }も引き取りました。
past-penalty-pocketed = 王様のペナルティの{ $cards }は手札に入りました。
picture-limit = 同じ生き物{ $limit }枚で負け
picture-taken = 引き取ったカード：
picture-penalty = 王冠付きの王様を引き取ると
picture-penalty-card = { $card ->
    [joker] このジョーカーも引き取る：
    [blank] このブランクも引き取る：
    [stinkbug] このカメムシも引き取る：
   *[other] このカードも引き取る：
}
picture-claim = { $claim }！
picture-card = { $card }
picture-asked = うーん…
picture-peeked = のぞくね
picture-believed = 本当だ！
picture-doubted = ウソだ！
picture-face-down = 伏せたカード
picture-previous = 前のカード
picture-truth = 本当だった
picture-lie = ウソだった
picture-right = 当たり
picture-wrong = はずれ
picture-won = 勝ち
picture-lost = 負け
picture-left = 途中退出
no-such-card = そのカードは分からないので、一覧から選んでください。

## Other names that people type, with a comma and a space between

card-bat-also = 蝙蝠
card-cockroach-also = 蜚蠊, ゴキ
card-fly-also = 蝿, 蠅
card-rat-also = 鼠
card-scorpion-also = 蠍
card-stinkbug-also = 亀虫, 椿象
card-toad-also = 蛙, ヒキガエル
card-royal-also = おうさま, ロイヤル, キング
card-joker-also = ジョーカ
card-blank-also = 白紙

## A game night's awards

award-lies = 🎭 **大ウソつき賞**：{ $who }（ウソ{ $count }回）
award-right_calls = 🎯 **名判定賞**：{ $who }（的中{ $count }回）
