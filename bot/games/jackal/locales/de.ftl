## Naming cards and dice. Every card is feminine. `.dat` is its dative, `.bare` follows "Karten", and
## `.prize` says what it brings.

paws = { $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
}
the-card = Karte { $card }
    .dat = Karte { $card }
    .bare = { $card }
    .prize = Karte { $card }
the-card-l = die linke Karte { $card }
    .dat = der linken Karte { $card }
    .bare = { $card } links
    .prize = die linke Karte { $card }
the-card-r = die rechte Karte { $card }
    .dat = der rechten Karte { $card }
    .bare = { $card } rechts
    .prize = die rechte Karte { $card }
the-lucky8 = die Lucky8
    .dat = der Lucky8
    .bare = Lucky8
    .prize = die Lucky8 samt übrigen Karten
bare-card-l = { $card } links
bare-card-r = { $card } rechts
or-separator = {" oder "}
dice-kept = noch { $count } Würfel

## Whose turn it is, and what to do

prompt-roll = { $who } ist dran: 🎲 { $dice }
prompt-last-die = { $who }, letzter Würfel: 🎲 { $dice }
advice-first-round = Triff die Zahl einer Karte genau, dann gibt es ihre Pfoten 🐾. Tipp einen Vorschlag an; übrige Würfel wirfst du im nächsten Zug neu.
advice-place = Tipp einen Vorschlag an, um Würfel zu legen. Übrige wirfst du im nächsten Zug neu.
advice-new-round = Leg Würfel; den Rest wirfst du neu.
advice-last-die = Er verfehlt jede Karte. Den letzten Würfel darfst du gratis neu werfen.
advice-last-die-hits = Er trifft { $card } genau.{ $count ->
    [0] {""}
   *[other] {" "}Leg ihn, oder wirf ihn als letzten Würfel gratis neu.
}
advice-last-roll = Er verfehlt jede Karte, und du hast keinen Wurf mehr.
advice-reroll-odds = Er verfehlt jede Karte, doch den letzten Würfel darfst du neu werfen. Du brauchst { $dice }: { $percent } % Chance in { $count ->
    [one] einem Wurf
   *[other] { $count } Würfen
}.
advice-nothing-fits-yet = Er ist für jede Karte zu hoch. Würfle neu oder geh ins Valley.
advice-nothing-fits = Der Wurf ist für jede Karte zu hoch und kommt ins Valley.

## Buttons. A label has about 36 letters

put-on-one = Leg { $dice1 } auf { $card1 }
put-on-two = { $dice1 } auf { $card1 } und { $dice2 } auf { $card2 }
put-on-three = { $dice1 } auf { $card1 }, { $dice2 } auf { $card2 }, { $dice3 } auf { $card3 }
put-with-outcome = { $move }: { $outcome }
dice-on-card = { $dice } auf { $card }: { $outcome }
outcome-exact = genau{ $count ->
    [0] {""}
    [one] , 1 Pfote
   *[other] , { $count } Pfoten
}
outcome-sweeps = { $count ->
    [0] genau
    [one] bis 1 Pfote
   *[other] bis { $count } Pfoten
}
outcome-contested = genau, Stechen
outcome-all-exact = alle genau
outcome-to-go = noch { $room } nötig
outcome-with-odds = noch { $room } ({ $percent } % Chance)
outcome-short = verfehlt
outcome-gives-up = gibt { $cards } auf
warn-rival = ↑ Auch { $who } traf { $cards }: Stechen.
warn-rivals = ↑ Auch andere trafen { $cards }: Stechen.
warn-short = ↑ Verfehlt { $cards }: ins Valley.
warn-last-miss = ↑ Das reicht nicht: ab ins Valley.
odds-finish = { $percent } % Chance auf { $card }
button-reroll = Neu würfeln (noch { $count }×)
button-more = Eigener Zug …
button-valley = Ab ins Valley

## Any other move: a die, then its card

placing-first = Wähl einen Würfel, dann seine Karte.
placing-card = Auf welche Karte soll die { $die }?
placing-more = Bestätige oder wähl noch einen Würfel.
placing-confirm = Bestätige, um deine Würfel zu legen.
placing-die = Die { $die }
placing-pile = Karte { $card }
placing-unplaced = Die { $die } ist noch nicht gelegt.
placing-kept = Die { $die } würfelst du im nächsten Zug neu.
button-done = Bestätigen

## What last happened

past-placed = Zuletzt: { $who } legte { $dice }.
past-on = { $dice } auf { $card }{ $room ->
    [0] {" "}(genau)
   *[other] {""}
}
past-placed-some = Zuletzt: { $who } legte { $count } Würfel.
past-rerolled = Zuletzt: { $who } würfelte neu.
past-stranded = Zuletzt: { $who } konnte nichts legen und musste ins Valley.
past-round = Vorige Runde: { $sentences }
past-round-partly = Vorige Runde: { $sentences } Mehr: Details.
past-round-blank = Vorige Runde hat niemand eine Karte geholt oder verloren.
round-hit = { $who } { $length ->
    [brief] holte
   *[full] traf genau und holte
} { $count ->
    [one] { $cards }
   *[other] die Karten { FORM($cards, "bare") }
}.
round-roll-off = { $who } { $length ->
    [brief] holte im Stechen
   *[full] warf im Stechen am höchsten und holte
} { $count ->
    [one] { $cards }
   *[other] die Karten { FORM($cards, "bare") }
}.
round-fewer-dice = { $who } holte im Stechen { $count ->
    [one] { $cards }
   *[other] die Karten { FORM($cards, "bare") }
}{ $length ->
    [brief] {"."}
   *[full] : Bei Gleichstand siegen weniger Würfel.
}
round-swept = { $who } traf die Lucky8 und holte so { $count ->
    [one] { $cards }
   *[other] die Karten { FORM($cards, "bare") }
}{ $length ->
    [brief] {"."}
   *[full] , die niemand traf.
}
round-swept-nothing = { $who } traf die Lucky8, doch keine Karte war übrig.
round-highest = { $length ->
    [brief] { $who } holte { $cards } aus dem Valley.
   *[full] { $who } warf im Valley am höchsten und holte { $cards }.
}
round-lowest = { $length ->
    [brief] { $who } verfehlte und verlor { $cards } ans Valley.
   *[full] { $who } warf im Valley am niedrigsten und verlor { $cards }.
}
round-took-alone = { $length ->
    [brief] { $who } holte { $cards } aus dem Valley.
   *[full] { $who } verfehlte, war allein im Valley und holte dort { $cards }.
}
round-paid-alone = { $length ->
    [brief] { $who } verfehlte und verlor { $cards } ans Valley.
   *[full] { $who } verfehlte, fand im Valley keine Karte und verlor dort { $cards }.
}

## The picture. The valley's first line and a note have about 50 letters, and its other lines 44

picture-roll = Gewürfelt
picture-round = Runde { $round }
picture-valley = Valley: Hier würfelt, wer seine Karte verfehlt
picture-valley-card = Der höchste Wurf holt diese Karte →
picture-valley-empty = Diese Runde gibt es hier keine Karte
picture-valley-lowest = Der niedrigste verliert die neueste Karte
picture-lucky8 = Mit 8 auf Lucky8 holst du, was niemand trifft.
picture-shared = Treffen mehrere eine Karte, gibt es ein Stechen.
picture-bonus = Bonus auf { FORM($card, "dat") }: { $count } ihrer { $paws } Pfoten.
picture-throw = Die höchste Summe siegt.
picture-deck = { $count ->
    [0] Der Stapel ist leer: Gleich ist Schluss.
    [one] Noch 1 Karte im Stapel, dann endet das Spiel.
   *[other] Noch { $count } Karten im Stapel, dann endet das Spiel.
}
picture-over = Spielende
picture-cut-short = So lagen die Würfel beim Abbruch des Spiels.
picture-exact = genau
picture-needs = noch { $room }
picture-missed = verfehlt
picture-again = würfelt neu
picture-wins = gewinnt
picture-highest = höchste
picture-lowest = niedrigste
picture-stranded = im Valley
picture-dice-left = noch { $count } Würfel
picture-no-dice = alle gelegt

## Scoring, as it happens and in the story

beat-rolls-on = { $who } wirft { $count ->
    [one] den letzten Würfel
   *[other] die übrigen Würfel
} … 🎲
beat-scoring = Alle Würfel liegen. Die Runde ist um!
beat-short = { $who } { $count ->
    [one] verfehlt und muss
   *[other] verfehlen und müssen
} ins Valley.
beat-roll-off = ⚔️ Wer holt { $card }? Stechen!
beat-sweep = 🍀 Die Lucky8 holt, was niemand traf!
beat-valley = 🦅 Wer verfehlt hat, würfelt im Valley
beat-valley-alone = 🦅 Nur { $who } ist im Valley
story-throw = { $who } würfelt { $dice }
story-places = { $who } legt { $dice } auf { $card } und braucht noch { $room }.
story-hits = { $who } legt { $dice } auf { $card }: genau getroffen!
story-roll-off = { $again ->
    [yes] Nur wer gleichauf lag, wirft noch einmal:
   *[no] Mehrere treffen { $card } und werfen im Stechen ihre Würfel darauf:
} { $throws }.{ $tie ->
    [dice] {" "}Bei gleicher Summe gewinnen weniger Würfel.
    [level] {" "}Gleichstand, also noch einmal.
   *[none] {""}
}
story-wins = { $who } holt { $card }: { $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
}.
story-lucky8 = { $who } holt { $card }{ $count ->
    [0] {""}
   *[other] {" "}mit { $count } Bonuspfoten
} und damit alle Karten, die niemand traf!
story-sweeps = { CAP($card) } traf niemand, also geht sie an { $who }: { $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
}.
story-valley-all = Im Valley: { $throws }.{ $tie ->
    [dice] {" "}Bei gleicher Summe liegen weniger Würfel vorn.
   *[none] {""}
}
story-valley-highest = Gleichstand bei der höchsten Summe, also noch einmal: { $throws }.
story-valley-lowest = Gleichstand bei der niedrigsten Summe, also noch einmal: { $throws }.
story-valley-takes = { $who } holt Karte { $card } aus dem Valley: { $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
}.
story-valley-pays = { $who } verliert die zuletzt geholte Karte: Karte { $card }, { $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
} wert.
story-valley-spared = { $who } hat keine Karte zu verlieren.
story-ended = 🏆 { $who } { $winners ->
    [one] gewinnt
   *[other] teilen sich den Sieg
} mit { $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
}!
deck-ran-out = Stapel leer: Die meisten Pfoten siegen.
recap-sweep = 🧹 **Größte Beute:** { $who } holte { $count ->
    [one] 1 Pfote
   *[other] { $count } Pfoten
} mit einer Lucky8.
beat-tumbling = { $who } wirft den letzten Würfel neu … 🎲
story-round = Runde { $round } beginnt.{ $discarded ->
    [0] {""}
   *[other] {" "}Eine zweite Lucky8 kommt aus dem Spiel.
}
story-rolls = { $who } würfelt { $dice }.
story-rerolls = { $who } würfelt neu: { $dice }.
story-stranded = { $who } würfelt { $dice }, und nichts passt. Ab ins Valley!
story-short = { $who } verfehlt: { $count ->
    [one] 1 Würfel kommt
   *[other] { $count } Würfel kommen
} ins Valley.
story-valley-empty = { $who } wirft am höchsten, aber im Valley ist keine Karte.
recap-hit = 🍀 **Glückswurf:** { $who } traf { $card } mit { $dice }, bei { $percent } % Chance.
recap-roll-off = 🍀 **Glückswurf:** { $who } gewann das Stechen um { $card } mit { $dice }, bei { $percent } % Chance.
habit-hits = { NUMBER($average, minimumFractionDigits: 1) } Treffer je Runde ({ $count } gesamt)
habit-valley = Pfoten im Valley: { $won } geholt, { $lost } verloren

## The table in words

hit-exactly = (genau)
short = (um { $room } verfehlt, also ins Valley)
to-go = (noch { $room })
in-the-valley = { $who } hat dort { $count } Würfel
lucky8-worth = (holt alle übrigen Karten)
with-take2 = mit { $count ->
    [one] einer
   *[other] { $count }
} Take2
valley = 🦅 **Geiervalley**: { $card }
valley-empty = keine Karte
top-card = zuletzt Karte { $card }
jackal-footer = Runde { $round } · { $count ->
    [one] 1 Karte
   *[other] { $count } Karten
} im Stapel

## Commands, options, refusals and rules pages

game-jackal = Jackal & High
blurb-jackal = Triff mit drei achtseitigen Würfeln genau die Zahlen der Karten. Die meisten Pfoten gewinnen.
command-jackal = schakal
command-jackal-place = legen
command-jackal-place-about = Leg einen oder mehrere deiner Würfel auf die Karten
command-jackal-reroll = neu-würfeln
command-jackal-reroll-about = Wirf deinen letzten Würfel noch einmal
command-jackal-valley = valley
command-jackal-valley-about = Geh ins Geiervalley, wenn kein Würfel passt
option-dice = würfel
option-dice-about = Wähl aus der Liste oder tipp Paare wie: 5 auf 13, 8 auf 13
term-last_die_rolls = Letzter Würfel: drei Würfe
term-last_die_rolls-note = Ein einzelner Würfel wird insgesamt dreimal geworfen statt viermal
placement-form = Wähl aus der Liste oder tipp jeden Würfel mit seiner Karte, etwa so: `5 auf 13, 8 auf 13`.
which-twin = Die { $card } liegt zweimal aus: Schreib `{ $card }L` für die linke oder `{ $card }R` für die rechte.
illegal-place-one = Mindestens ein Würfel muss gelegt werden.
illegal-die-not-rolled = In diesem Wurf ist keine { $die } mehr zu legen.
illegal-no-such-pile = Diese Karte liegt nicht aus.
illegal-over-the-number = Deine Würfel auf dieser Karte ergäben mehr als { $number }.
illegal-no-rerolls-left = Es ist kein Wurf mehr übrig.
illegal-reroll-needs-last-die = Neu würfeln darf nur, wer den Zug mit einem einzigen Würfel beginnt.
illegal-a-die-fits = Ein Würfel passt noch auf eine Karte, also darfst du nicht ins Valley.
rules-jackal-cards-title = Auf Pfotenjagd
rules-jackal-cards =
    Für 2–5 Personen ab 8; 20–30 Minuten.

    Hol dir Karten, indem du ihre Zahl mit deinen drei Achtseitern **genau** triffst. Die meisten Pfoten 🐾 gewinnen.
    - **1–7** bringen 1 Pfote, **9–16** bringen 2, **17–21** bringen 3.
    - Eine **Take2** liegt unter der nächsten Karte und wird mit ihr gewonnen. Ihre 2 Pfoten sind dort mitgezählt und gehen nie verloren.

    Jede Runde liegt eine Karte mehr aus, als Leute mitspielen. **Was niemand holt, bleibt liegen.** Reicht der Stapel nicht zum Auffüllen, endet das Spiel. Bei Gleichstand teilt ihr den Sieg.
alt-jackal-cards = Rudelkarten mit einer, zwei und drei Pfoten, eine Take2 und die Lucky8.
rules-jackal-turn-title = Dein Zug
rules-jackal-turn =
    Deine freien Würfel werden geworfen. **Leg mindestens einen** auf Karten deiner Wahl. Den Rest wirfst du im nächsten Zug neu.
    - Deine Würfel auf einer Karte dürfen zusammen deren Zahl nicht übersteigen. Fremde Würfel stören dich nie.
    - Beginnst du den Zug mit deinem **letzten Würfel**, darfst du bis zu dreimal neu würfeln.
    - Passt kein Würfel, kommt der Wurf ins Geiervalley. Freiwillig darfst du nicht dorthin.
alt-jackal-turn = Drei Würfel werden geworfen und einige auf eine Karte gelegt.
rules-jackal-scoring-title = Auswertung und Stechen
rules-jackal-scoring =
    Liegen alle Würfel, **verfehlen** die ihre Karte, die unter deren Zahl bleiben. Sie kommen ins Valley.

    Wer eine Karte allein trifft, bekommt sie. Treffen mehrere, gibt es ein **Stechen** mit den Würfeln darauf. Die höchste Summe gewinnt, mehr Würfel helfen also. Bei gleicher Summe gewinnen weniger Würfel; sind es gleich viele, werft ihr neu. Wer ein Stechen verliert, muss nicht ins Valley.
alt-jackal-scoring = Zwei haben dieselbe Karte getroffen und würfeln um sie.
rules-jackal-lucky8-title = Die Lucky8
rules-jackal-lucky8 =
    Holst du die **Lucky8** mit genau 8, bekommst du auch **alle Karten, die in dieser Runde niemand gewinnt**. Sie selbst hat keine Pfoten.

    Holt sie niemand, bleibt sie liegen. Es liegt nie mehr als eine aus: Jede weitere kommt aus dem Spiel.
alt-jackal-lucky8 = Die Lucky8 räumt die Karten ab, die niemand gewonnen hat.
rules-jackal-valley-title = Das Geiervalley
rules-jackal-valley =
    Anfangs liegt eine Karte im Valley. Es kann Glücksfall oder Falle sein.
    - **Allein dort:** Nimm die Karte. Liegt keine da, holen die Geier deine oberste.
    - **Mehrere dort:** Alle werfen ihre Würfel im Valley. Der höchste Wurf holt die Karte, falls eine da ist. Wer am niedrigsten wirft, legt dann die eigene oberste hinein.

    Oben liegt deine zuletzt gewonnene Karte, bei mehreren die niedrigste. Ohne Karte verlierst du nichts.
alt-jackal-valley = Ein Geier bewacht eine Karte. Der höchste Wurf holt sie, der niedrigste zahlt.
rules-jackal-cover-title = Tischoptionen
rules-jackal-cover =
    Der Host wählt sie in der Lobby.
    - **Letzter Würfel: drei Würfe** insgesamt statt vier.
    - **Ohne Hilfen:** Die Züge zeigen keine Chancen und sind nicht nach Stärke sortiert. Die Chancen gelten, wenn du nur auf diese Karte zielst und unpassende Würfel woanders loswirst.

    Jackal & High ist von Andreas Schmidt.
alt-jackal-cover = Ein Schakal mit Karten und achtseitigen Würfeln.

## A game night's awards

award-hits = 🎯 **Am treffsichersten:** { $who }, { $count } Treffer
award-valley_won = 🍀 **Glückspilz im Valley:** { $who }, 🐾{ $count }
award-valley_lost = 🦅 **Liebling der Geier:** { $who }, 🐾{ $count } verloren

## Throwing one's own dice

throw = 🎲 Würfeln
throw-for-card = ⚔️ { $who }, würfle um { $card }!
throw-in-valley = 🦅 { $who }, würfle im Valley!
throw-dice = Drück „Würfeln“, sonst werfe ich gleich { $count ->
    [one] deinen Würfel
   *[other] deine { $count } Würfel
}.
throw-so-far = Bisher: { $throws }.
aim-roll-off = { $high ->
    [0] Du legst vor, die höchste Summe gewinnt.
   *[other] Die höchste Summe gewinnt: Wirf mehr als { $high }.
}
aim-valley-win = { $high ->
    [0] Die höchste Summe holt { $card }.
   *[other] Die höchste Summe holt { $card }: Wirf mehr als { $high }.
}
aim-valley-keep = { $low ->
    [0] Die niedrigste Summe kostet die zuletzt geholte Karte.
   *[other] Die niedrigste Summe kostet die zuletzt geholte Karte: Mit mehr als { $low } bist du sicher.
}
aim-out-of-reach = Du schaffst höchstens { $most }, also ist { $high } nicht zu holen.
aim-nothing-to-lose = Du hast keine Karte zu verlieren.
