hint = 💡 Tipp
follow-hint = Diesen Zug spielen
unmet-rules = 📖 { $count ->
    [one] Noch eine Regel
   *[other] Noch { $count } Regeln
}
review = Analyse
practise = Üben
give-up = Aufgeben …
next-level = Nächste Stufe: { $level }
no-hints-here = Tipps gibt es nur bei `/üben`.
daily-won = 🏆 **{ $who }** hat das Tagesspiel { $game } vom { $day } gewonnen.
daily-lost = ✖️ **{ $who }** hat das Tagesspiel { $game } vom { $day } verloren.
daily-gave-up = 🏳️ **{ $who }** hat das Tagesspiel { $game } vom { $day } aufgegeben.
daily-streak = 🔥 { $count ->
    [one] 1 Tag
   *[other] { $count } Tage
} in Folge
daily-board = Die Besten auf diesem Server (Teilnahmen: { $count }):
daily-row-won = { $place } **{ $who }** gewann{ $count ->
    [1] { "" }
   *[other] { " " }· { $count } Tage in Folge
}
daily-row-lost = { $place } **{ $who }** verlor{ $count ->
    [1] { "" }
   *[other] { " " }· { $count } Tage in Folge
}
daily-next = Ein Versuch pro Tag, der nächste { $when }.
daily-ready = Ein neues `/tagesspiel` wartet.
daily-late = Der Tag war schon um: Das zählt für deine Serie, nicht für die Rangliste. Ein neues `/tagesspiel` wartet.
daily-carried-over = Das ist dein offenes Tagesspiel vom { $day }. Zu Ende gespielt zählt es für deine Serie, nicht für die Rangliste. Danach startet `/tagesspiel` das heutige.
daily-post = Ergebnis posten
daily-try-it = Dieselben Karten bekommst du mit `/tagesspiel`.
daily-already-played = Es gibt einen Versuch pro Tag, und deinen hattest du heute schon. Der nächste kommt um Mitternacht UTC.
daily-closed = Andere können dieses Tagesspiel noch spielen, also gibt es das Replay erst um Mitternacht UTC.
replay-tomorrow = Replay nach Tagesende
fingerprint = 🔒 Anti-Schummel-Code: { $fingerprint }
fingerprint-note = 🔒 Beleg für faires Mischen: `{ $fingerprint }`. Das ist der Fingerabdruck eines geheimen Schlüssels, der allen Zufall dieser Partie vor dem ersten Zug festgelegt hat. Das fertige Protokoll enthält den Schlüssel, und `parlor verify` prüft ihn.
give-up-now = Aufgeben und verlieren
give-up-question = Wenn du aufgibst, endet diese Übungspartie und zählt als Niederlage.
give-up-question-daily = Wenn du aufgibst, ist dein einziger Versuch für dieses Tagesspiel weg, und deine Serie endet.
hint-price = Siegst du ohne Tipp, steigst du auf.
hints-keep-level = Diesmal hattest du Tipps. Gewinne ohne, um eine Stufe aufzusteigen.
practice-unfinished = Du hast noch eine offene Übungspartie gegen { $count ->
    [one] einen Computer
   *[other] { $count } Computer
} ({ $level }). Beginnst du eine neue, zählt sie als Niederlage.
practice-anew = Neu beginnen ({ $level })
practice-go-on = Weiterspielen
