## Moves and reasons

do-reroll = Wirf den Würfel neu
do-valley = Geh ins Valley
situation-jackal = Du hattest { $dice } gewürfelt.
why-jackal-hit = Das trifft { $pile } genau und bringt { $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
}.
why-jackal-lucky8 = Das trifft { $pile }, die alle Karten holt, die niemand trifft: bisher { $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
}.
why-jackal-finish = Für { FORM($pile, "prize") } ({ $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
}) brauchst du noch { $room }. Mit Neuwürfeln klappt das zu etwa { $odds } %.
why-jackal-still-open = Ein Würfel bleibt für { FORM($pile, "prize") } ({ $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
}). Die nötige { $room } schaffst du mit Neuwürfeln zu etwa { $odds } %.
why-jackal-keep = Du behältst { $dice } Würfel für { FORM($pile, "prize") } ({ $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
}). Mit Neuwürfeln klappt das zu etwa { $odds } %.
why-jackal-no-valley = Kein Würfel verfehlt seine Karte, also musst du nicht ins Valley.
why-jackal-nothing-hits = Dieser Wurf trifft keine Karte, aber du musst einen Würfel legen, wo er nicht zu hoch ist.
why-jackal-last-miss = Du darfst nicht mehr neu werfen, und der Würfel reicht nirgends, also ist die Karte egal.
why-jackal-nothing-fits = Dieser Wurf passt auf keine Karte.
why-jackal-no-better = Kein anderer Zug gewinnt das Spiel öfter.
why-jackal-roll-off = Noch jemand hat { $pile } getroffen, also gibt es ein Stechen. Das gewinnst du zu { $odds } %.
why-jackal-rival-there = Jemand hat { $pile } schon getroffen, du müsstest also auch das Stechen gewinnen.
why-jackal-gamble = Eine gewürfelte { $face } träfe { FORM($pile, "prize") } ({ $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
}). Mit deinen übrigen Würfen klappt das zu { $odds } %.
why-jackal-gamble-saves = Dann müssten auch deine Würfel auf { FORM($pile, "dat") } nicht ins Valley.
why-jackal-other-hits = Irgendeine Karte triffst du zu { $odds } %.
why-jackal-no-hit-yet = Deine { $face } trifft keine Karte, du gibst also nichts auf.
why-jackal-contested = Dieser Wurf trifft { $pile }, aber das Stechen gewinnst du nur zu { $odds } %.
why-jackal-gives-up = Du verzichtest auf einen Treffer für { FORM($pile, "prize") } ({ $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
}).
why-jackal-waits = Behaltene Würfel können eine zweite Karte holen, und du siehst erst, was die anderen tun.
why-jackal-valley-alone = Nur du kannst noch verfehlen und holst dann im Valley Karte { $number } ({ $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
}).
why-jackal-valley-prize = Verfehlst du, kommst du ins Valley und kannst dort Karte { $number } holen ({ $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
}).
why-jackal-valley-free = Du hast keine Karte, die dir das Valley nehmen könnte.
why-jackal-valley-top-card = { $way ->
    [sure] Ein Würfel verfehlt sicher, du musst also ins Valley.
   *[maybe] Verfehlst du, musst du ins Valley.
} Das kann deine zuletzt geholte Karte kosten: Karte { $number } ({ $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
}).
why-jackal-valley-new-card = { $way ->
    [sure] Ein Würfel verfehlt sicher, du musst also ins Valley.
   *[maybe] Verfehlst du, musst du ins Valley.
} Das kann eine Karte kosten, die du geholt hast.

## A review's tip

tip-jackal-general = Sieh vor dem Zocken auf deine zuletzt geholte Karte: Mehr kann dir das Valley nicht nehmen.
tip-jackal-reroll = Den letzten Würfel darfst du neu werfen. Nutz das, wenn eine andere Zahl mehr bringt.
tip-jackal-lucky8 = Achte auf die Lucky8: Sie holt auch alle Karten, die sonst niemand gewinnt.
tip-jackal-valley = Such einen Zug, bei dem jeder Würfel trifft. So bleibt dir das Valley erspart.
tip-jackal-hit = Eine Karte, die du jetzt triffst, ist meist mehr wert als eine größere, die du verfehlen kannst.
tip-jackal-patience = Du musst nicht alle Würfel legen. Hebst du einen auf, darfst du ihn mehrmals werfen.
tip-jackal-weigh = Wäg die Pfoten einer Karte gegen deine Trefferchance ab, und gegen das Risiko im Valley.

## A first game

lesson-jackal-goal = Triff mit Würfeln genau die Zahl einer Karte. Die meisten Pfoten gewinnen.
lesson-jackal-valley = Wer seine Karte verfehlt, muss ins Valley und kann dort eine holen oder verlieren.
lesson-jackal-turn = Leg mindestens einen Würfel. Den Rest wirfst du später neu.
lesson-jackal-valley-many = Im Valley holt der höchste Wurf die Karte. Der niedrigste verliert eine.
lesson-jackal-roll-off = Treffen zwei, gibt es ein Stechen. Bei Gleichstand siegen weniger Würfel.
lesson-jackal-lucky8 = Mit der 🍀 Lucky8 holst du alle Karten, die sonst niemand gewinnt.
lesson-jackal-last-die = Den letzten Würfel darfst du bis zu { $count }-mal neu werfen. Der letzte Wurf zählt.
lesson-jackal-stranded = Passt kein Würfel auf eine Karte, kommt der ganze Wurf ins Valley.
lesson-jackal-valley-alone = Allein im Valley holst du dessen Karte. Ist es leer, verlierst du eine.
lesson-jackal-limit = Deine Würfel auf einer Karte dürfen zusammen nicht über ihrer Zahl liegen. Fremde zählen nicht.
lesson-jackal-take2 = Eine Take2 holst du mit der Karte darüber. Sie bringt 2 Pfoten und geht nie verloren.
lesson-jackal-refill = Karten, die niemand holt, bleiben liegen, und neue kommen dazu.
lesson-jackal-stack = Das Valley nimmt nur deine zuletzt geholte Karte, bei mehreren die niedrigste.
lesson-jackal-end = Das Spiel endet, wenn der Stapel nicht mehr zum Auffüllen reicht.
