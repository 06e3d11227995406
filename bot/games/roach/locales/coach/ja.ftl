## Moves and reasons

do-offer = { $card }を{ $who }に「{ $claim }です」と差し出す
do-pass = { $who }に「{ $claim }です」と回す
do-forfeit = { $cards }で支払う
why-roach-mix-answers = 正解は1つではありません。上手な人は答えを散らし、これを約{ $odds }%で選びます。
why-roach-mix-lies = 正解は1つではありません。上手な人は宣言を散らし、ここでは約{ $odds }%でウソをつきます。
why-roach-mix-moves = 上手な人は、読まれないようにほかの手も混ぜます。
why-roach-surely-false = 「{ $claim }」が本当になるカードはすべて見えているので、これはウソです。
why-roach-peek = のぞいたら次へ回します。引き取るのは、自分の宣言を当てられたときだけです。
why-roach-doubt-fatal = あなたの前には{ $claim }が{ $count }枚。「ウソ」と答えると負けるおそれがあります。
why-roach-doubt-risky = 「ウソ」と答えて外すと、負けるおそれがあります。
why-roach-believe-risky = 「本当」と答えて外すと、負けるおそれがあります。
why-roach-count = { $claim }は全{ $total }枚のうち{ $seen }枚が見えています。
why-roach-record = これまでに正体がわかった{ $who }の宣言は、{ $total }回中{ $lies }回がウソでした。
why-roach-sending-risky = 戻ってくると、負けるおそれがあります。
why-roach-threat = { $who }の前には{ $claim }が{ $count }枚あるので、「ウソ」とは答えにくい宣言です。
why-roach-special = { $card }を引き取った人は、手札から代償を支払います。
why-roach-finishes = { $who }の前には{ $card }が{ $count }枚。これを引き取れば負けです。
why-roach-hurts = { $who }の前には、すでに{ $card }が{ $count }枚あります。
why-roach-costly = あなたの前には{ $card }が{ $count }枚あるので、戻ってくると痛手です。
why-roach-cheap = 戻ってきても、{ $card }はまだ1枚目です。
why-roach-truth = 本当の宣言です。{ $who }が「ウソ」と答えれば、引き取らせられます。
why-roach-bluff = ウソの宣言です。{ $who }が「本当」と答えれば、引き取らせられます。
why-roach-forfeit-risky = これを出すと、負けるおそれがあります。
why-roach-forfeit = あなたの前の{ $card }は{ $count }枚になります。
why-roach-penalty = 王様を出すと、ペナルティの{ $card }も付いてきます。

## Tells

tell-roach-claims = 宣言{ $total }回のうち{ $count }回が{ $way ->
    [yes] ウソ
   *[no] 本当
}でした。
tell-roach-passes = カードを回すときの宣言は、{ $total }回中{ $count }回が{ $way ->
    [yes] ウソ
   *[no] 本当
}でした。
tell-roach-theirs = 相手の前にある生き物を宣言したときは、{ $total }回中{ $count }回が{ $way ->
    [yes] ウソ
   *[no] 本当
}でした。
tell-roach-own = 自分の前にある生き物を宣言したときは、{ $total }回中{ $count }回が{ $way ->
    [yes] ウソ
   *[no] 本当
}でした。
tell-roach-calls = 判定{ $total }回のうち{ $count }回は「{ $way ->
    [yes] 本当
   *[no] ウソ
}」と答えました。

## A first game

lesson-roach-goal = カードを引き取らないようにしましょう。同じ生き物が{ $count }枚並んだ人が負け、ほかの全員が勝ちです。
lesson-roach-offer = 手札を1枚伏せて誰かに差し出し、生き物か「王様」を宣言します。ウソでもOK。
lesson-roach-call = 宣言が本当かウソかを答えます。当てれば渡した人が、外せば自分が引き取ります。
lesson-roach-peek = 3人以上なら、答えずにのぞくこともできます。のぞいたら、必ず次の人に回します。
lesson-roach-pass = のぞいたカードは、まだ見ていない人に好きな宣言で回します。当てられたら、回した人が引き取ります。
lesson-roach-last = ほかの全員が見たカードは、のぞけません。本当かウソかを答えます。
lesson-roach-lead = 引き取った人はカードを表向きに並べ、次のカードを差し出します。
lesson-roach-deck = 7種類の生き物は9枚ずつで、うち1枚が王様。見えている枚数が、ウソを見抜く手がかりです。
lesson-roach-royal = 👑王様はその生き物として数えます。生き物の名前も「王様」も、本当の宣言です。
lesson-roach-penalty = 王様を並べた人は、ペナルティの山のいちばん上も並べます。それも王様なら、もう1枚。
lesson-roach-joker = 🃏ジョーカーは、どの生き物と言っても本当。「王様」だけはウソです。
lesson-roach-blank = ⬜ブランクは、何と言ってもウソです。
lesson-roach-forfeit = ジョーカーやブランクを引き取ったら手札に加え、代償に宣言どおりの1枚を、なければ好きな2枚を並べます。
lesson-roach-penalty-special = ペナルティの山から出たジョーカーやブランクは、手札に入るだけ。代償はありません。
lesson-roach-empty-hand = 差し出す番に手札がないときや、代償を支払えないときも負けです。
