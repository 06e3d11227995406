## Moves and reasons

do-offer = { $card }を{ $who }に「{ $claim }です」と差し出す
do-pass = { $who }に「{ $claim }です」と回す
do-forfeit = { $cards }を表向きに置く
situation-roach-answer = { $who }が「{ $claim }」と言って渡してきた場面です。
situation-roach-pass = のぞいたカードは{ $card }でした。
situation-roach-forfeit = 代償として、手札からカードを表向きに置く場面です。

# A call
why-roach-surely-false = 「{ $claim }」が本当になるカードはすべて見えているので、これはウソです。
why-roach-doubt-can-lose = 「ウソ」と答えて外すと、負けるおそれがあります。
why-roach-believe-can-lose = 「本当」と答えて外すと、負けるおそれがあります。
why-roach-scarce = { $claim }は{ $total }枚中{ $seen }枚が見えていて残りが少なく、ウソらしく見えます。
why-roach-plenty = { $claim }は{ $total }枚中{ $seen ->
    [0] 1枚も見えておらず
   *[other] { $seen }枚しか見えておらず
}、本当らしく見えます。
why-roach-liar = { $who }は{ $total }回中{ $count }回ウソをついていて、今回もウソらしく見えます。
why-roach-honest = { $who }は{ $total }回中{ $count }回が正直で、今回も本当らしく見えます。
why-roach-likely-true = 見えているカードとここまでの流れから、約{ $odds }%で本当です。
why-roach-likely-lie = 見えているカードとここまでの流れから、約{ $odds }%でウソです。
why-roach-stakes-true = 本当に{ $claim }なら、「本当」で{ $who }に引き取らせられます。ここではそれがいちばん大事です。
why-roach-stakes-lie = { $claim }でないなら、「ウソ」で{ $who }に引き取らせられます。ここではそれがいちばん大事です。
why-roach-call-can-lose = 外すと引き取ることになり、負けるおそれがあります。
why-roach-believe-takes = ウソだったら、どんなカードでも引き取ります。
why-roach-doubt-takes = 本当だったら、{ $count }枚目の{ $claim }を引き取ります。
why-roach-doubt-takes-royal = 本当だったら、王様とペナルティのカードを引き取ります。
why-roach-mix-answers = 逆の答えも間違いではありません。上手な人は、読まれないよう答えを変えます。
why-roach-guess-can-lose = 答えて外すと、負けるおそれがあります。
why-roach-peek = カードを見て次へ回せば、答えるのはほかの人になります。
why-roach-peek-takes = 次の人に当てられたら、自分が引き取ります。

# An offer or a pass
why-roach-special = { $card }を引き取らせれば、{ $who }は手札から1〜2枚を表向きに置きます。
why-roach-finishes = { $who }の前には{ $card }が{ $count }枚。これを引き取らせれば勝ちです。
why-roach-hurts = { $who }の前にはもう{ $card }が{ $count }枚あり、増えると痛手です。
why-roach-hurts-less = { $who }の前の{ $card }は{ $count }枚なので、さほど痛手になりません。
why-roach-threat = { $who }の前には{ $claim }が{ $count }枚。「ウソ」と答えて外すともう1枚増えるので、疑いにくいはずです。
why-roach-truth = 本当の宣言です。{ $who }が「ウソ」と答えれば、引き取らせられます。
why-roach-bluff = ウソの宣言です。{ $who }が「本当」と答えれば、引き取らせられます。
why-roach-believer = { $who }は{ $total }回中{ $count }回信じているので、ウソが通りそうです。
why-roach-doubter = { $who }は{ $total }回中{ $count }回疑っているので、本当のことを言えば外しそうです。
why-roach-return-can-lose = 当てられると自分が引き取り、負けるおそれがあります。
why-roach-return-special = 当てられると、自分の手札から1〜2枚を表向きに置きます。
why-roach-return = 当てられると、{ $count }枚目の{ $card }を引き取ります。
why-roach-return-royal = 当てられると、この{ $card }とペナルティのカードを引き取ります。
why-roach-mix-lies = 上手な人は、読まれないようウソと本当を混ぜます。

# A forfeit
why-roach-only-way = 支払い方はこれだけです。
why-roach-stays-low = 自分の前にいちばん少ない生き物で済みます。
why-roach-hurts-least = 置けるカードの中で、勝ち目がいちばん減りません。
why-roach-forfeit-can-lose = これを置くと、負けるおそれがあります。
why-roach-forfeit = あなたの前の{ $card }は{ $count }枚になります。
why-roach-penalty = 王様を置くと、ペナルティの{ $card }も付いてきます。

## A review's tip

tip-roach-general = これからもウソと本当を混ぜて、読まれないようにしましょう。
tip-roach-danger = あと1枚で負ける生き物があるときは、それを引き取りかねない手を避けましょう。
tip-roach-count = 宣言された生き物を、手札と場で数えましょう。多く見えるほどウソの見込みが高まります。
tip-roach-stakes = 答える前に、どちらで外すとより痛いかを考え、そちらを避けましょう。
tip-roach-peek = 外すと痛いときは、のぞいて次の人に回しましょう。
tip-roach-forfeit = 自分の前に少ない生き物で支払い、王様は残しましょう。
tip-roach-target = カードは、その生き物をもう引き取っている人に回しましょう。
tip-roach-threat = 相手の前にいちばん多い生き物を宣言しましょう。「ウソ」とは答えにくくなります。
tip-roach-card = 相手の前にあって、自分の前にない生き物を差し出しましょう。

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

lesson-roach-goal = カードを引き取らないように！同じ生き物が{ $count }枚並ぶと負けです。
lesson-roach-offer = 1枚差し出して中身を宣言。ウソもOK。相手が当てれば自分が、外せば相手が引き取ります。
lesson-roach-call = 宣言が本当かウソかを答えます。当てれば渡した人が、外せば自分が引き取ります。
lesson-roach-peek = 答えずにのぞいて、自分の宣言で次の人に回すこともできます。
lesson-roach-pass = まだ見ていない人に回します。当てられたら、自分が引き取ります。
lesson-roach-last = ほかの全員が見たカードなので、のぞいて回すことはできません。
lesson-roach-royal = 👑王様はその生き物でもあります。引き取るとペナルティも1枚。
lesson-roach-penalty = 王様のペナルティも王様なら、さらに1枚。
lesson-roach-special = 🃏ジョーカーはどの生き物でも本当、⬜ブランクは必ずウソ。引き取ると手札から1〜2枚置きます。
lesson-roach-forfeit = 引き取ったカードは手札に入り、あとで差し出せます。置いた分は引き取った扱いです。
lesson-roach-empty-hand = 差し出すカードや代償のカードが手札にないときも負けです。
lesson-roach-lead = 引き取った人が、次のカードを差し出します。
lesson-roach-deck = 生き物は9枚ずつ。多く見えているほど、ウソの見込みが高まります。
lesson-roach-penalty-special = ペナルティで出たジョーカーやブランクは、手札に入るだけです。
