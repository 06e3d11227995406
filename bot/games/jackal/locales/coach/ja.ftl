## Moves and reasons

do-reroll = ダイスを振り直す
do-valley = 谷へ行く
situation-jackal = 出目は{ $dice }でした。
why-jackal-hit = { $pile }（足跡{ $count }）にぴったりです。
why-jackal-lucky8 = { $pile }にぴったり。誰も取らないカードを総取りでき、いまなら足跡{ $count }です。
why-jackal-finish = { FORM($pile, "prize") }（足跡{ $count }）まで、あと{ $room }。最後の1個は振り直せるので、約{ $odds }%でぴったりにできます。
why-jackal-still-open = { FORM($pile, "prize") }（足跡{ $count }）のためにダイスを残せます。必要なのはあと{ $room }。最後の1個は振り直せるので、約{ $odds }%でぴったりにできます。
why-jackal-keep = ダイスが{ $dice }個残ります。最後の1個は振り直せるので、{ FORM($pile, "prize") }（足跡{ $count }）を約{ $odds }%でぴったりにできます。
why-jackal-no-valley = 外れるダイスがないので、谷へ行かずに済みます。
why-jackal-nothing-hits = この出目ではぴったりになりませんが、数字を超えないカードに1個は置く決まりです。
why-jackal-last-miss = もう振り直せず、どこに置いても外れなので、どのカードでも同じです。
why-jackal-nothing-fits = この出目はどこにも置けません。
why-jackal-no-better = これより勝ちやすい手はありません。
why-jackal-roll-off = { $pile }は相手もぴったりなので振り合いになり、勝てる確率は{ $odds }%です。
why-jackal-rival-there = { $pile }はすでに相手がぴったりなので、取るには振り合いにも勝つ必要があります。
why-jackal-gamble = { $face }が出れば、{ FORM($pile, "prize") }（足跡{ $count }）にぴったり。残りの振り直しで出る確率は{ $odds }%です。
why-jackal-gamble-saves = そうなれば、{ $pile }に置いたダイスも谷へ行かずに済みます。
why-jackal-other-hits = どれかのカードにぴったりになる確率は{ $odds }%です。
why-jackal-no-hit-yet = いまの{ $face }の目はどのカードにもぴったりでないので、振り直しても損はありません。
why-jackal-contested = いまの目は{ $pile }にぴったりですが、相手との振り合いに勝てる確率は{ $odds }%しかありません。
why-jackal-gives-up = { FORM($pile, "prize") }（足跡{ $count }）にぴったりの、いまの目を手放します。
why-jackal-waits = 残したダイスは、相手の手を見てから別のカードも狙えます。
why-jackal-valley-alone = 相手はもう外れないので、あなたが外れても谷のカード{ $number }（足跡{ $count }）をもらえます。
why-jackal-valley-prize = 外れても、谷でカード{ $number }（足跡{ $count }）を狙えます。
why-jackal-valley-free = 谷で失うカードはありません。
why-jackal-valley-top-card = { $way ->
    [sure] 必ず外れるダイスがあるので谷へ行き、
   *[maybe] 外れると谷へ行き、
}最後に取ったカード{ $number }（足跡{ $count }）を失うおそれがあります。
why-jackal-valley-new-card = { $way ->
    [sure] 必ず外れるダイスがあるので谷へ行き、
   *[maybe] 外れると谷へ行き、
}取ったカードを1枚失うおそれがあります。

## A review's tip

tip-jackal-general = 賭けに出る前に、最後に取ったカードを見ましょう。谷で失うのはその1枚だけです。
tip-jackal-reroll = 最後の1個は振り直せます。ほかの目のほうが得なら、使いましょう。
tip-jackal-lucky8 = Lucky8に注目しましょう。誰も取らないカードを総取りできます。
tip-jackal-valley = すべてのダイスをぴったり置ける手を探しましょう。谷へ行かずに済みます。
tip-jackal-hit = 外れるかもしれない大きなカードより、いまぴったりにできるカードのほうが、たいてい得です。
tip-jackal-patience = 全部を置く必要はありません。最後に残した1個は振り直せます。
tip-jackal-weigh = カードの足跡を、ぴったりにできる確率や、谷で失うものと比べましょう。

## A first game

lesson-jackal-goal = ダイスでカードの数字をぴったり作ろう。足跡の多い人が勝ち。
lesson-jackal-valley = 数字に届かないと外れで、谷へ。カードを得ることも、失うことも。
lesson-jackal-turn = ダイスは1個以上置きます。残りは次の番に振り直し。
lesson-jackal-valley-many = 谷では、合計が最大の人が谷のカードを取り、最小の人が1枚失います。
lesson-jackal-roll-off = 2人がぴったりなら振り合い。同点はダイスの少ない人の勝ち。
lesson-jackal-lucky8 = 🍀Lucky8を取ると、誰も取らなかったカードを総取りできます。
lesson-jackal-last-die = 最後の1個は{ $count }回まで振り直せます。使うのは最後の目です。
lesson-jackal-stranded = どのカードにも置けないと、振ったダイスはすべて谷へ行きます。
lesson-jackal-valley-alone = 谷に1人だけなら谷のカードをもらえます。谷にカードがなければ、1枚失います。
lesson-jackal-limit = 同じカードの自分のダイスは合計され、数字を超えられません。相手のダイスは関係ありません。
lesson-jackal-take2 = Take2は、上のカードと一緒にもらえます。足跡2で、失うことはありません。
lesson-jackal-refill = 誰も取らなかったカードは次のラウンドに残り、新しいカードが加わります。
lesson-jackal-stack = 谷で失うのは、最後に取ったカードだけ。同時に取ったなら数字が最小の1枚です。
lesson-jackal-end = 山札から場を補充しきれなくなったら終了です。
