## Kakerlakenpoker Royal. Forms: with an article, in the nominative and the accusative, and the plural.
## `.gloss` follows a name that a newcomer would not know.

card-bat = Fledermaus
    .ein = eine { ICON() }Fledermaus
    .einen = eine { ICON() }Fledermaus
    .der = die { ICON() }Fledermaus
    .den = die { ICON() }Fledermaus
    .kein = keine { ICON() }Fledermaus
    .keinen = keine { ICON() }Fledermaus
    .plural = { ICON() }Fledermäuse
    .gender = f
    .gloss = {""}
card-cockroach = Kakerlake
    .ein = eine { ICON() }Kakerlake
    .einen = eine { ICON() }Kakerlake
    .der = die { ICON() }Kakerlake
    .den = die { ICON() }Kakerlake
    .kein = keine { ICON() }Kakerlake
    .keinen = keine { ICON() }Kakerlake
    .plural = { ICON() }Kakerlaken
    .gender = f
    .gloss = {""}
card-fly = Fliege
    .ein = eine { ICON() }Fliege
    .einen = eine { ICON() }Fliege
    .der = die { ICON() }Fliege
    .den = die { ICON() }Fliege
    .kein = keine { ICON() }Fliege
    .keinen = keine { ICON() }Fliege
    .plural = { ICON() }Fliegen
    .gender = f
    .gloss = {""}
card-rat = Ratte
    .ein = eine { ICON() }Ratte
    .einen = eine { ICON() }Ratte
    .der = die { ICON() }Ratte
    .den = die { ICON() }Ratte
    .kein = keine { ICON() }Ratte
    .keinen = keine { ICON() }Ratte
    .plural = { ICON() }Ratten
    .gender = f
    .gloss = {""}
card-scorpion = Skorpion
    .ein = ein { ICON() }Skorpion
    .einen = einen { ICON() }Skorpion
    .der = der { ICON() }Skorpion
    .den = den { ICON() }Skorpion
    .kein = kein { ICON() }Skorpion
    .keinen = keinen { ICON() }Skorpion
    .plural = { ICON() }Skorpione
    .gender = m
    .gloss = {""}
card-stinkbug = Stinkwanze
    .ein = eine { ICON() }Stinkwanze
    .einen = eine { ICON() }Stinkwanze
    .der = die { ICON() }Stinkwanze
    .den = die { ICON() }Stinkwanze
    .kein = keine { ICON() }Stinkwanze
    .keinen = keine { ICON() }Stinkwanze
    .plural = { ICON() }Stinkwanzen
    .gender = f
    .gloss = {""}
card-toad = Kröte
    .ein = eine { ICON() }Kröte
    .einen = eine { ICON() }Kröte
    .der = die { ICON() }Kröte
    .den = die { ICON() }Kröte
    .kein = keine { ICON() }Kröte
    .keinen = keine { ICON() }Kröte
    .plural = { ICON() }Kröten
    .gender = f
    .gloss = {""}
card-royal = Royal
    .ein = ein { ICON() }Royal
    .einen = einen { ICON() }Royal
    .der = der { ICON() }Royal
    .den = den { ICON() }Royal
    .kein = kein { ICON() }Royal
    .keinen = keinen { ICON() }Royal
    .plural = { ICON() }Royals
    .gender = m
    .gloss = {" "}(Karte mit Krone)
card-joker = Joker
    .ein = ein { ICON() }Joker
    .einen = einen { ICON() }Joker
    .der = der { ICON() }Joker
    .den = den { ICON() }Joker
    .kein = kein { ICON() }Joker
    .keinen = keinen { ICON() }Joker
    .plural = { ICON() }Joker
    .gender = m
    .gloss = {" "}(gilt als jedes Tier)
card-blank = Niete
    .ein = eine { ICON() }Niete
    .einen = eine { ICON() }Niete
    .der = die { ICON() }Niete
    .den = die { ICON() }Niete
    .kein = keine { ICON() }Niete
    .keinen = keine { ICON() }Niete
    .plural = { ICON() }Nieten
    .gender = f
    .gloss = {" "}(immer gelogen)
card-royal-of = Royal-{ $creature }
    .ein = { FORM($creature, "gender") ->
        [f] eine
       *[m] ein
    } { ICON() }Royal-{ $creature }
    .einen = { FORM($creature, "gender") ->
        [f] eine
       *[m] einen
    } { ICON() }Royal-{ $creature }
    .der = { FORM($creature, "gender") ->
        [f] die
       *[m] der
    } { ICON() }Royal-{ $creature }
    .den = { FORM($creature, "gender") ->
        [f] die
       *[m] den
    } { ICON() }Royal-{ $creature }
    .kein = { FORM($creature, "gender") ->
        [f] keine
       *[m] kein
    } { ICON() }Royal-{ $creature }
    .keinen = { FORM($creature, "gender") ->
        [f] keine
       *[m] keinen
    } { ICON() }Royal-{ $creature }
    .plural = { ICON() }Royal-{ FORM($creature, "plural") }
    .gender = { FORM($creature, "gender") }
    .gloss = {""}
prompt-offer = { $who }, biete eine Karte an
advice-offer = Schieb sie jemandem verdeckt zu und sag, was es ist. Lügen erlaubt! Wer falsch rät, nimmt sie, sonst du.
prompt-answer = { $who }, ist das { FORM($claim, "ein") }{ FORM($claim, "gloss") }?
advice-answer = Rätst du richtig, muss dein Gegenüber die Karte nehmen, sonst du. Oder sieh sie an und gib sie weiter.
advice-peek = Wer sie ansieht, gibt sie weiter.
advice-call = Rätst du richtig, muss dein Gegenüber die Karte nehmen, sonst du.
advice-last = Alle anderen kennen die Karte. Rätst du richtig, muss dein Gegenüber sie nehmen, sonst du.
prompt-pass = { $who }, gib sie weiter
advice-pass = Gib die Karte jemandem, der sie noch nicht kennt, und sag, was es ist. Lügen erlaubt!
prompt-forfeit = { $who }, leg Ersatz aus
forfeit-owed = Leg das Angesagte, { FORM($claim, "einen") }{ FORM($claim, "gloss") }, aus der Hand zu deinen kassierten Karten. Hast du so eine Karte nicht, leg zwei beliebige.
danger-believe = 🚨 Falsches **Glauben** kann das Spiel kosten.
danger-doubt = 🚨 Falsches **Zweifeln** kann das Spiel kosten.
danger-either = 🚨 Jeder Irrtum kann dich das Spiel kosten.
danger-sending = 🚨 { CAP(FORM($card, "der")) } kann dich das Spiel kosten.
danger-laying = 🚨 Legst du { FORM($cards, "den") } aus, kannst du verlieren.
why-set = Dir droht { FORM($creature, "gender") ->
    [f] die
   *[m] der
} { $limit ->
    [5] fünfte
   *[4] vierte
} { $creature }.
why-sets = Bei mehreren Tieren drohen dir { $limit } gleiche.
why-penalty = Durch einen Royal samt Strafkarte droht dir { FORM($creature, "gender") ->
    [f] die
   *[m] der
} { $limit ->
    [5] fünfte
   *[4] vierte
} { $creature }.
why-empty-hand = Du hättest keine Karte mehr zum Anbieten.
why-forfeit = Kommt die Karte zurück, wird der Ersatz teuer.
button-offer = Karte anbieten
button-believe = Glauben
button-doubt = Zweifeln
button-peek = Ansehen
button-pass = Weitergeben
button-forfeit = Ersatz auslegen
forfeit-one = Angesagt war „{ $claim }“. Du hast so eine Karte, also leg sie offen aus.
forfeit-any-two = Angesagt war „{ $claim }“. Du hast keine solche Karte, also leg zwei beliebige aus.
note-joker = Gilt als jedes Tier, nie als „Royal“
note-blank = Ist immer gelogen
note-royal = Stimmt bei jedem Tier mit Krone
note-true = Die Wahrheit.
note-lie = Eine Lüge.
peeked-card = Es ist { FORM($card, "ein") }
peeked-true = { $who } sagte die Wahrheit: „{ $claim }“.
peeked-lie = { $who } sagte „{ $claim }“: gelogen!
chain-first = { $who } sagte „{ $claim }“.
chain-then = { $who } sah nach und sagte „{ $claim }“.
chain-last = { $who } sah nach und sagt „{ $claim }“.
chain-only = { $who } bietet an und sagt „{ $claim }“.
chain-earlier = Davor angesagt: { $claims }.
story-offers = { $who } schiebt { $to } eine Karte zu: „{ $claim }“.
story-passes = { $who } gibt sie an { $to } weiter: „{ $claim }“.
story-peeks = { $who } sieht sie an.
story-saw = (Es ist { FORM($card, "ein") }.)
story-believes = { $who } glaubt die Ansage „{ $claim }“.
story-doubts = { $who } bezweifelt die Ansage „{ $claim }“.
story-laid-penalty = Strafe für den Royal: { $who } muss auch { FORM($card, "einen") } nehmen.
story-laid-forfeit = { $who } legt als Ersatz { FORM($card, "einen") } aus.
story-pocketed-challenge = { $who } nimmt { FORM($card, "den") } auf die Hand und muss Ersatz auslegen.
story-pocketed-penalty = Die Strafkarte ist { FORM($card, "der") } und kommt bei { $who } auf die Hand.
beat-turning = Die Karte wird aufgedeckt … 🥁
beat-forfeit = Wer Joker oder Niete nimmt, behält sie und legt das Angesagte aus der eigenen Hand aus, sonst zwei beliebige Karten.
beat-royal = 👑 Ein Royal ist eine Karte mit Krone, und dieser zählt als { $creature }. Dazu gibt’s gleich eine Strafkarte …
lost-set = 💀 { $who } verliert: { FORM($creature, "ein") } zu viel
lost-with = 💀 { $who } verliert durch { FORM($creature, "gender") ->
    [f] die { $count }.
   *[m] den { $count }.
} { $creature }
lost-empty-hand = 💀 { $who } verliert: keine Handkarten
lost-cannot-pay = 💀 { $who } verliert: zu wenige Karten für den Ersatz
hand-size = { $count ->
    [one] 1 Karte
   *[other] { $count } Karten
}
nothing-face-up = nichts ausgelegt
penalty-pile = {"*"}*Strafkarte für einen Royal:** { $card } (oberste von { $count })
penalty-empty = **Strafstapel**: leer
roach-legend = Wer { $limit } gleiche Tiere kassiert, verliert. 🚨 heißt: Eins fehlt. 👑 heißt: mit Royal.
hand-empty = Keine Karten
held-card = { $card }{ FORM($card, "gloss") } ×{ $count }
card-in-play = Unterwegs ist gerade { FORM($card, "ein") }.
open-hand = ✋ { $who } hat { $cards }
recap-bluff = 🎭 **Frechster Bluff:** { $sender } verkaufte { $caller } { FORM($card, "einen") } als { $claim }.
recap-call = 🎯 **Bester Riecher:** { $caller } { $call ->
    [believe] glaubte
   *[doubt] misstraute
} { $sender } und ersparte sich { FORM($card, "einen") }.
habit-lies = Lügt zu { $percent } % (Ansagen: { $count })
habit-calls = Rät zu { $percent } % richtig (von { $count })
alt-roach-table = Der Tisch. Wer { $limit } gleiche Tiere kassiert, verliert.
alt-hand = Deine Hand: { $cards }

## Commands, options, refusals and rules pages

game-roach = Kakerlakenpoker Royal
blurb-roach = Schieb jemandem verdeckt eine Karte zu und sag, was es ist – oder lüg. Wer { $long_duel ->
    [true] fünf
   *[other] vier
} gleiche Tiere kassiert, verliert.
command-roach = kakerlake
command-roach-offer = anbieten
command-roach-offer-about = Schieb jemandem eine Karte zu und mach eine Ansage
command-roach-believe = glauben
command-roach-believe-about = Sag, dass die Ansage stimmt
command-roach-doubt = zweifeln
command-roach-doubt-about = Sag, dass die Ansage gelogen ist
command-roach-peek = ansehen
command-roach-peek-about = Sieh dir die Karte an; danach musst du sie weitergeben
command-roach-pass = weitergeben
command-roach-pass-about = Gib die angesehene Karte mit beliebiger Ansage weiter
command-roach-forfeit = ersatz
command-roach-forfeit-about = Leg Ersatz für den Joker oder die Niete aus
option-card = karte
option-card-about = Die Karte aus deiner Hand; das siehst nur du
option-to = an
option-to-about = Wer die Karte bekommt
option-claim = ansage
option-claim-about = Was es angeblich ist
option-cards = karten
option-cards-about = Die Karte oder Karten, die du offen auslegst
term-leftovers = Restkarten unter den Stapel
term-leftovers-note = Was beim Austeilen übrig bleibt, kommt unter den Strafstapel statt in die Schachtel
term-empty_hand = Leere Hand verliert sofort
term-empty_hand-note = Du verlierst, sobald deine letzte Karte weg ist, nicht erst, wenn du anbieten musst
term-long_duel = Langes Duell
term-long_duel-note = Nur zu zweit: 16 Strafkarten, und du verlierst erst mit fünf gleichen Tieren
terms-long-duel-needs-two = Das lange Duell geht nur zu zweit: Der Host muss es abschalten, oder ihr spielt zu zweit.
illegal-must-offer = Jetzt muss eine Karte angeboten werden.
illegal-must-answer = Bei der Karte vor dir musst du glauben, zweifeln oder sie ansehen.
illegal-must-pass = Nach dem Ansehen musst du die Karte weitergeben.
illegal-must-forfeit = Zuerst muss der Ersatz ausgelegt werden.
illegal-must-call = Alle anderen kennen diese Karte schon, also musst du glauben oder zweifeln.
illegal-already-seen = Diese Person kennt die Karte schon.
illegal-to-self = Die Karte muss an jemand anderen gehen.
illegal-no-such-player = Diese Person sitzt nicht am Tisch.
illegal-no-such-claim = Ansagen kannst du eins der sieben Tiere oder „Royal“.
illegal-card-not-held = Diese Karte hast du nicht auf der Hand.
illegal-special-forfeit = Joker und Niete kannst du nicht als Ersatz auslegen.
illegal-forfeit-match = Du hast eine Karte, die zur Ansage passt, also musst du genau eine solche auslegen.
illegal-forfeit-two = Keine deiner Karten passt zur Ansage, also musst du zwei beliebige auslegen.
bad-long-duel-needs-two = „long_duel“ in „options“ geht nur zu zweit.
rules-roach-cards-title = Bloß kein Ungeziefer sammeln
rules-roach-cards =
    Für 2–6 Personen ab 8 Jahren; 15–25 Minuten.

    Eine Person verliert, alle anderen gewinnen. Du verlierst, wenn **vier gleiche Tiere** offen vor dir liegen.

    Es gibt sieben Tiere mit je acht normalen Karten und einem gekrönten **Royal**, dazu zwei Sonderkarten. Sieben Karten bilden den **Strafstapel**, die oberste liegt offen. Der Rest wird verteilt. Wer beginnt, wird ausgelost.
alt-roach-cards = Die sieben Tiere: Fledermaus, Kakerlake, Fliege, Ratte, Skorpion, Stinkwanze und Kröte.
rules-roach-challenge-title = Anbieten, raten, weitergeben
rules-roach-challenge =
    Wer dran ist, schiebt jemandem verdeckt eine Karte zu und **sagt an**: ein Tier oder „Royal“. Lügen ist erlaubt. Bekommst du sie, wählst du:
    - **Glauben** oder **Zweifeln**, ohne nachzusehen. Rätst du richtig, geht die Karte zurück. Sonst nimmst du sie.
    - **Ansehen und weitergeben**, mit beliebiger Ansage, an jemanden, der sie nicht kennt. Kennen alle anderen sie, rätst du.

    Wer die Karte nimmt, legt sie offen aus und ist dran.
alt-roach-challenge = Eine verdeckte Karte wird mit einer Ansage über den Tisch geschoben und aufgedeckt.
rules-roach-losing-title = So verlierst du
rules-roach-losing =
    Du verlierst, wenn du eine Karte nimmst und dann **vier gleiche Tiere** vor dir hast oder **nichts mehr anbieten** kannst. Raten und weitergeben geht auch mit leerer Hand.

    Drei gleiche Tiere sind rot markiert. Mit drei Kröten gilt:
    - Eine Kröte anzubieten kann dich das Spiel kosten.
    - An „Kröte“ zu zweifeln auch, Glauben dagegen selten.
    - Liegt eine Kröte auf dem Strafstapel, ist jeder Royal dein Ende.
alt-roach-losing = Zwei, drei und vier gleiche Tiere: Das dritte ist rot markiert, mit dem vierten verlierst du.
rules-roach-royals-title = Die Royals
rules-roach-royals =
    Ein Royal zählt auch als sein Tier: Bei der Royal-Ratte stimmt „Ratte“ ebenso wie „Royal“.

    Wer einen Royal auslegt, legt die **oberste Strafkarte** dazu. Ist auch sie ein Royal, folgt noch eine.

    Joker oder Niete vom Stapel nimmst du einfach auf die Hand.
alt-roach-royals = Ein Royal zieht die oberste Karte des Strafstapels nach sich.
rules-roach-specials-title = Joker und Niete
rules-roach-specials =
    Der **Joker** gilt als jedes Tier, aber nie als „Royal“. Bei der **Niete** ist jede Ansage gelogen.

    Musst du eine dieser Karten nehmen, kommt sie auf deine Hand, und du legst **Ersatz** aus: eine Karte, die zur letzten Ansage passt. Hast du keine, dann zwei beliebige.

    Kannst du das nicht, verlierst du.
alt-roach-specials = Der Joker und die Niete, und der Ersatz, den sie kosten.
rules-roach-cover-title = Tischoptionen
rules-roach-cover =
    Der Host wählt sie in der Lobby.
    - **Restkarten unter den Stapel:** Wer beginnt, bekommt eine übrige Karte. Weitere kommen unter den Strafstapel statt in die Schachtel.
    - **Leere Hand verliert sofort:** Wer nach dem Aufdecken keine Handkarte hat, verliert, falls sonst niemand verliert.
    - **Langes Duell**, zu zweit: 16 Strafkarten, verloren erst bei fünf Gleichen.
    - **Ohne Hilfen:** keine Warnung vor riskanten Zügen.

    Kakerlakenpoker Royal ist von Jacques Zeimet.
alt-roach-cover = Die Tiere aus Kakerlakenpoker Royal auf einem Kartenfächer.

## The panel, and the last thing that happened

alt-roach-seat = { $who }, { $count } auf der Hand: { $cards }
step-card = Welche Karte bietest du an?
step-claim-blank = Bei der Niete ist jede Ansage gelogen. Tippst du eine an, geht die Karte raus.
step-doubles = Mehrfach auf der Hand: { $cards }
step-holders = Schon { FORM($creature, "einen") } kassiert: { $who }
step-player = Wer bekommt sie?
step-claim = Was sagst du { $who }?
step-claim-note = Das grüne ✓ ist wahr, aber du darfst lügen. Tippst du eine Ansage an, geht die Karte raus.
step-picked = Deine Wahl:
step-private = Das siehst nur du. Gespielt wird erst, wenn du alles gewählt hast.
previous-card = {"*"}*Vorige Karte:** { $outcome }
final-card = {"*"}*Letzte Karte:** { $outcome }
was-creature = Es war wirklich { FORM($card, "ein") }.
was-royal = Es war { FORM($card, "der") }: „{ $claim }“ stimmte.
was-joker = { CAP(FORM($card, "der")) } gilt als jedes Tier: „{ $claim }“ stimmte also.
was-not-creature = Es war { FORM($card, "ein") }, { FORM($claim, "kein") }.
was-not-joker = Es war { FORM($card, "der") }: Er gilt als jedes Tier, aber nie als { $claim }.
was-not-blank = Es war { FORM($claim, "kein") }, sondern { FORM($card, "der") }: Bei ihr ist jede Ansage gelogen.
step-chosen = Deine Karte: { $card }
forfeit-second = Du legst { FORM($card, "den") } aus. Wähl die zweite Karte.
past-caught = { $caller } ahnte die Lüge, { $sender } nahm die Karte.
past-fooled = { $caller } fiel auf { $sender } herein und nahm die Karte.
past-doubted = { $caller } misstraute { $sender } zu Unrecht und nahm die Karte.
everyone-else-wins = 🏆 Alle anderen gewinnen!
everyone-who-stayed-wins = 🏆 Wer sonst noch da ist, gewinnt!
past-believed = { $caller } glaubte es zu Recht, { $sender } nahm die Karte zurück.
past-owes = { CAP(FORM($card, "der")) } wird nie ausgelegt: { $who } nimmt { FORM($card, "gender") ->
    [f] sie
   *[m] ihn
} auf die Hand und muss Ersatz auslegen.
past-paid-match = { CAP(FORM($card, "der")) } kam auf die Hand. Als Ersatz legte { $who } das Angesagte aus: { FORM($first, "einen") }.
past-paid-two = { CAP(FORM($card, "der")) } kam auf die Hand. { $who } hatte { FORM($claim, "keinen") } und legte als Ersatz zwei Karten aus: { $first } und { $second }.
past-penalty = { $count ->
    [one] Strafkarte für den Royal: { FORM($cards, "ein") }.
   *[other] Je Royal gab es eine Strafkarte: { $cards }.
}
past-penalty-pocketed = Die Strafkarte für den Royal, { FORM($cards, "der") }, kam auf die Hand.
picture-limit = { $limit } Gleiche: verloren
picture-taken = Offen kassiert:
picture-penalty = Wer einen Royal nimmt,
picture-penalty-card = { $card ->
    [joker] kriegt den Joker dazu:
    [blank] kriegt die Niete dazu:
    [stinkbug] kriegt die Wanze dazu:
   *[other] kriegt diese Karte dazu:
}
picture-claim = { $claim }!
picture-card = { $card }
picture-asked = Hmm …
picture-peeked = Mal sehen
picture-believed = Glaub ich
picture-doubted = Glaub ich nicht
picture-face-down = verdeckt
picture-previous = vorige Karte
picture-truth = war ehrlich
picture-lie = hat gelogen
picture-right = lag richtig
picture-wrong = lag falsch
picture-won = gewonnen
picture-lost = verloren
picture-left = gegangen
no-such-card = Diese Karte kenne ich nicht; wähl eine aus der Liste.

## Other names that people type, with a comma and a space between

card-bat-also = Fledermäuse, Fledermaeuse
card-cockroach-also = Kakerlaken, Kakerlak, Schabe, Schaben, Küchenschabe
card-fly-also = Fliegen
card-rat-also = Ratten
card-scorpion-also = Skorpione, Skorpionen
card-stinkbug-also = Stinkwanzen, Wanze, Wanzen, Käfer, Stinkkäfer
card-toad-also = Kröten, Kroete, Kroeten, Frosch, Frösche
card-royal-also = Royals, royale, royaler, royalen, König, Königs, Königin, Koenig, Koenigs, Krone, königliche, königlicher, königlichen
card-joker-also = Jokerkarte
card-blank-also = Nieten, Blanko, Blankokarte, Leerkarte, leere Karte, leer

## A game night's awards

award-lies = 🎭 **Längste Nase:** { $who }, { $count ->
    [one] 1 Lüge
   *[other] { $count } Lügen
}
award-right_calls = 🎯 **Schärfster Blick:** { $who }, { $count }-mal richtig
