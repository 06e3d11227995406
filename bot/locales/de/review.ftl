lessons-read = Weiter

## A hint, and each reason by the way that it points

advise-hint = 💡 Tipp: **{ $move }**
reason-for = • **Warum:** { $fact }
reason-against = • **Dagegen:** { $fact }
reason-risk = • **Risiko:** { $fact }
reason-mix = • { $fact }

## A review

review-nth = { $number }.
review-won = Du hast gewonnen!
review-outlasted = { $who } verliert, du gewinnst!
review-beaten = Der Sieg geht an { $who }
review-lost = Du verlierst, alle anderen gewinnen
review-no-moves = Du hast nie selbst gezogen, also gibt es nichts zu bewerten.
review-flawless = Gut gespielt: Keiner deiner Züge hat viel gekostet.
review-well = Gut gespielt! Gute Züge: { $sound } von { $count }.
review-fairly = Ordentlich gespielt. Gute Züge: { $sound } von { $count }.
review-poorly = Da ist Luft nach oben. Gute Züge: { $sound } von { $count }.
review-worst = Dein größter Fehler war dein { $nth } Zug.
review-turned-up = Nach deinem { $nth } Zug wendete sich das Blatt zu deinen Gunsten.
review-turned-down = Nach deinem { $nth } Zug wendete sich das Blatt gegen dich, ohne deine Schuld.
review-chose = Deine Wahl: { $move }
review-better = Besser: **{ $move }**
review-tip = 💡 **Tipp:** { $tip }
review-fall = Dieser Zug senkte deine Siegchance von { $before } % auf { $after } %.
review-course = Deine Siegchance begann bei { $start } % und lag bis kurz vor Schluss zwischen { $worst } % und { $best } %.
review-chart-title = Deine Siegchance
review-chart-title-marked = Deine Siegchance; schwächste Züge in Rot
review-chart-start = Dein erster Zug
review-chart-end = Spielende
review-tab = { $nth } Zug
review-summary = Fazit
review-moment = Dein { $nth } Zug
review-own-seat = Eine Analyse gibt es nur für deinen eigenen Platz in einer beendeten Partie; **Replay** zeigt jede Partie.
review-too-long = Diese Partie hat mehr als { $limit } Züge; `parlor review` kann ihr Protokoll durchgehen.
review-busy = Der Coach ist beschäftigt; versuch es in einer Minute noch einmal.
