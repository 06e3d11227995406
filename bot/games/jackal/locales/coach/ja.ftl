## Moves and reasons

do-place = { $dice }を{ $pile }に置く
do-reroll = 振り直す
do-valley = 谷へ行く
why-jackal-hit = { $pile }にぴったりで、🐾{ $count }です。
why-jackal-lucky8 = { $pile }にぴったり。いまの場なら🐾{ $count }になります。
why-jackal-roll-off = { $pile }は相手もぴったり。いまのままなら、振り合いの勝率は{ $odds }%です。
why-jackal-finish = { $pile }はあと{ $room }。狙えば約{ $odds }%で完成します。
why-jackal-short = { $pile }には届かないので、そのダイスは谷へ行きます。
why-jackal-keep = 残る{ $count }個で、{ $pile }を約{ $odds }%で狙えます。
why-jackal-reroll = 振り直せば、ぴったりの{ $faces }が{ $odds }%で出ます。
why-jackal-reroll-no-hit = ほかの目では、どのカードにもぴったりになりません。
why-jackal-nothing-fits = この出目はどこにも置けません。
why-jackal-valley-prize = 谷の{ $number }（🐾{ $count }）は、谷で1人きりか1位ならもらえます。
why-jackal-valley-empty = 谷には、もらえるカードがありません。

## A first game

lesson-jackal-goal = ダイスで数字をぴったり作るとカードを獲得。足跡🐾の多い人が勝ちです（1〜7は1、9〜16は2、17〜21は3）。
lesson-jackal-turn = 好きなカードにダイスを1個以上置きます。残したダイスは次の手番で振り直します。
lesson-jackal-limit = 同じカードに置いた自分のダイスは合計され、数字を超えられません。他の人のダイスは関係ありません。
lesson-jackal-lucky8 = 🍀Lucky8を8ぴったりで取ると、そのラウンドで誰も取らなかったカードを総取りできます。
lesson-jackal-take2 = Take2は、上のカードを取った人のものです。🐾2で、奪われることはありません。
lesson-jackal-last-die = ダイス1個で始まる手番では、{ $count }回まで振り直せます。使うのは最後の目です。
lesson-jackal-short = 全員が置き終えたら精算です。数字に届かなかったダイスは谷🦅へ行きます。
lesson-jackal-stranded = どこにも置けないと、振ったダイスはすべて谷へ。置けるうちは谷へ行けません。
lesson-jackal-roll-off = 同じカードで複数がぴったりなら、そこのダイスで振り合い。合計の大きい人、同点なら個数の少ない人の勝ちです。
lesson-jackal-valley-alone = 谷に1人だけなら、谷のカードをもらえます。カードがなければ、自分のいちばん上の1枚を置きます。
lesson-jackal-valley-many = 谷に複数いれば、谷のダイスで勝負。1位が谷のカードを取り、最下位がいちばん上の1枚を置きます。
lesson-jackal-refill = 誰も取らなかったカードは残ります。場を人数＋1枚まで補充し、次の人から始めます。
lesson-jackal-stack = そのラウンドで取ったカードは、小さい数字を上にして重ねます。谷で失うのは、いちばん上だけです。
lesson-jackal-end = 山札から場を補充しきれなくなったら終了。同点なら、そろって勝ちです。
