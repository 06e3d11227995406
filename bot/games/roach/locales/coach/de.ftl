## Moves and reasons

do-offer = Biete { $who } { FORM($card, "den") } an und sag „{ $claim }“
do-pass = Gib sie an { $who } weiter und sag „{ $claim }“
do-forfeit = Leg { FORM($cards, "einen") } aus
situation-roach-answer = { $who } hatte dir eine Karte mit der Ansage „{ $claim }“ geschickt.
situation-roach-pass = Du hattest nachgesehen: Es war { FORM($card, "ein") }.
situation-roach-forfeit = Du musstest als Ersatz Handkarten offen auslegen.

# A call
why-roach-surely-false = Du siehst alle Karten, bei denen „{ $claim }“ stimmen würde. Es ist also gelogen.
why-roach-doubt-can-lose = Zweifelst du zu Unrecht, kannst du verlieren.
why-roach-believe-can-lose = Glaubst du zu Unrecht, kannst du verlieren.
why-roach-scarce = Du siehst schon { $seen } der { $total } { FORM($claim, "plural") }. Das spricht für eine Lüge.
why-roach-plenty = Du siehst { $seen ->
    [0] noch keine der { $total } Karten
   *[other] nur { $seen } der { $total } Karten
} für „{ $claim }“. Das spricht für die Wahrheit.
why-roach-liar = { $who } hat { $count } von { $total } Mal gelogen. Das spricht für eine Lüge.
why-roach-honest = { $who } war { $count } von { $total } Mal ehrlich. Das spricht für die Wahrheit.
why-roach-likely-true = Nach den sichtbaren Karten und dem Spielverlauf stimmt es zu etwa { $odds } %.
why-roach-likely-lie = Nach den sichtbaren Karten und dem Spielverlauf ist es zu etwa { $odds } % gelogen.
why-roach-stakes-true = Ist es wirklich { FORM($claim, "ein") }, muss { $who } bei „Glauben“ die Karte nehmen. Das zählt hier am meisten.
why-roach-stakes-lie = Ist es { FORM($claim, "kein") }, muss { $who } bei „Zweifeln“ die Karte nehmen. Das zählt hier am meisten.
why-roach-call-can-lose = Irrst du dich, nimmst du die Karte und kannst verlieren.
why-roach-believe-takes = Ist es gelogen, nimmst du die Karte, egal welche.
why-roach-doubt-takes = Stimmt es, nimmst du { FORM($claim, "den") } und hast { $count } davon vor dir.
why-roach-doubt-takes-royal = Stimmt es, nimmst du den Royal und eine Strafkarte.
why-roach-mix-answers = Die andere Antwort geht auch: Wer gut spielt, wechselt ab und bleibt unberechenbar.
why-roach-guess-can-lose = Rätst du falsch, kannst du verlieren.
why-roach-peek = Du siehst die Karte an und gibst sie weiter. Raten muss dann jemand anderes.
why-roach-peek-takes = Rät die nächste Person richtig, nimmst du die Karte.

# An offer or a pass
why-roach-special = Nimmt { $who } { FORM($card, "den") }, muss { $who } ein oder zwei Handkarten auslegen.
why-roach-finishes = Vor { $who } liegen { $count } { FORM($card, "plural") }. Diese Karte wäre das Aus.
why-roach-hurts = { $who } hat schon { $count ->
    [one] { FORM($card, "einen") }
   *[other] { $count } { FORM($card, "plural") }
} vor sich. Noch so eine Karte täte weh.
why-roach-hurts-less = { $who } hat { $count ->
    [0] { FORM($card, "keinen") }
    [one] nur { FORM($card, "einen") }
   *[other] nur { $count } { FORM($card, "plural") }
} vor sich. Das täte weniger weh.
why-roach-threat = { $who } hat { $count } { FORM($claim, "plural") } vor sich. Falsches Zweifeln brächte noch so eine Karte, das schreckt ab.
why-roach-truth = Es ist die Wahrheit: Zweifelt { $who }, bist du die Karte los.
why-roach-bluff = Es ist ein Bluff: Glaubt dir { $who }, bist du die Karte los.
why-roach-believer = { $who } hat { $count } von { $total } Mal geglaubt. Ein Bluff hat gute Chancen.
why-roach-doubter = { $who } hat { $count } von { $total } Mal gezweifelt. Die Wahrheit hat gute Chancen.
why-roach-return-can-lose = Wirst du durchschaut, nimmst du die Karte und kannst verlieren.
why-roach-return-special = Wirst du durchschaut, legst du selbst ein oder zwei Handkarten aus.
why-roach-return = Wirst du durchschaut, nimmst du { FORM($card, "den") } und hast { $count } davon vor dir.
why-roach-return-royal = Wirst du durchschaut, nimmst du { FORM($card, "den") } und eine Strafkarte.
why-roach-mix-lies = Wer gut spielt, mischt hier Lüge und Wahrheit und bleibt unberechenbar.

# A forfeit
why-roach-only-way = Einen anderen Ersatz hast du nicht.
why-roach-stays-low = Das trifft die Tiere, von denen am wenigsten offen vor dir liegen.
why-roach-hurts-least = Von allem, was du auslegen darfst, schadet dir das am wenigsten.
why-roach-forfeit-can-lose = Legst du das aus, kannst du verlieren.
why-roach-forfeit = Du hast dann { $count ->
    [one] { FORM($card, "einen") }
   *[other] { $count } { FORM($card, "plural") }
} vor dir.
why-roach-penalty = Ein Royal bringt dir auch die Strafkarte ein: { FORM($card, "den") }.

## A review's tip

tip-roach-general = Misch weiter Lüge und Wahrheit, damit dich niemand durchschaut.
tip-roach-danger = Fehlt dir nur noch ein Tier zur Niederlage, meide jeden Zug, der es dir einbringen kann.
tip-roach-count = Zähl das angesagte Tier auf deiner Hand und dem Tisch. Je mehr du siehst, desto eher ist es gelogen.
tip-roach-stakes = Überleg vor dem Raten, welcher Irrtum dir mehr schadet, und vermeide den.
tip-roach-peek = Täte ein Irrtum weh, sieh die Karte an und gib sie weiter.
tip-roach-forfeit = Leg als Ersatz Tiere aus, von denen du wenige hast, und behalte deine Royals.
tip-roach-target = Gib eine Karte an jemanden weiter, der dieses Tier schon hat.
tip-roach-threat = Sag das Tier an, von dem dein Gegenüber am meisten hat. Da wagt kaum jemand zu zweifeln.
tip-roach-card = Biete Tiere an, die vor deinem Gegenüber liegen, aber nicht vor dir.

## Tells

tell-roach-claims = Du hast bei { $count } von { $total } Ansagen { $way ->
    [yes] gelogen
   *[no] die Wahrheit gesagt
}.
tell-roach-passes = Beim Weitergeben hast du { $count } von { $total } Mal { $way ->
    [yes] gelogen
   *[no] die Wahrheit gesagt
}.
tell-roach-theirs = Lag das angesagte Tier vor deinem Gegenüber, hast du { $count } von { $total } Mal { $way ->
    [yes] gelogen
   *[no] die Wahrheit gesagt
}.
tell-roach-own = Lag das angesagte Tier vor dir, hast du { $count } von { $total } Mal { $way ->
    [yes] gelogen
   *[no] die Wahrheit gesagt
}.
tell-roach-calls = Beim Raten hast du { $count } von { $total } Mal { $way ->
    [yes] geglaubt
   *[no] gezweifelt
}.

## A first game

lesson-roach-goal = Kassier möglichst keine Karten: Mit { $count } gleichen Tieren vor dir verlierst du.
lesson-roach-offer = Biete eine Karte an, ehrlich oder nicht. Wer falsch rät, nimmt sie. Sonst nimmst du sie.
lesson-roach-call = Rate, ob die Ansage stimmt. Hast du recht, nimmt dein Gegenüber die Karte, sonst du.
lesson-roach-peek = Oder sieh die Karte an und gib sie mit eigener Ansage weiter.
lesson-roach-pass = Gib sie jemandem, der sie nicht kennt. Wirst du durchschaut, nimmst du sie.
lesson-roach-last = Alle anderen kennen die Karte schon. Du kannst sie nicht weitergeben.
lesson-roach-royal = Ein 👑 Royal zählt auch als sein Tier. Wer ihn nimmt, bekommt eine Strafkarte dazu.
lesson-roach-penalty = Ist die Strafkarte auch ein Royal, nimmst du noch eine.
lesson-roach-special = Der 🃏 Joker ist jedes Tier, die ⬜ Niete keins. Wer sie nimmt, legt 1 oder 2 Handkarten aus.
lesson-roach-forfeit = Die Karte behältst du und darfst sie später anbieten. Was du auslegst, gilt als kassiert.
lesson-roach-empty-hand = Du verlierst auch, wenn du anbieten oder auslegen musst und keine Karte hast.
lesson-roach-lead = Wer eine Karte nimmt, bietet die nächste an.
lesson-roach-deck = Jedes Tier gibt es 9-mal. Je mehr du davon siehst, desto eher ist es gelogen.
lesson-roach-penalty-special = Joker oder Niete als Strafkarte nimmst du einfach auf die Hand.
