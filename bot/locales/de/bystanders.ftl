guess-invitation = Wer zuschaut, darf zum Spaß mitraten.
guessed-true = 🤫 Dein geheimer Tipp: Die Ansage **stimmt**. Er kostet nichts, und du kannst ihn ändern, bis die Karte aufgedeckt oder weitergegeben wird.
guessed-lie = 🤫 Dein geheimer Tipp: Die Ansage ist **gelogen**. Er kostet nichts, und du kannst ihn ändern, bis die Karte aufgedeckt oder weitergegeben wird.
guess-too-late = Für diese Ansage kommt dein Tipp zu spät; das Spiel ist schon weiter.
guess-seen = Du kennst diese Karte, also dürfen nur die anderen mitraten.
guess-too-many = Hier raten schon { $limit } Leute mit, mehr geht nicht.
guesses = 🤫 Mitgeraten · { $verdicts }
guessed-right-lie = Durchschaut von { $who }.
guessed-wrong-lie = { $who } { $count ->
    [one] fiel
   *[other] fielen
} herein.
guessed-right-truth = Richtig: { $who }.
guessed-wrong-truth = Falsch: { $who }.
best-reader = 🤫 Am besten mitgeraten: { $who }, { $right } von { $guesses } richtig
not-your-dice = Das sind nicht deine Würfel; sie fallen gleich von selbst.
stats-guesses = Mitgeraten: { $right } von { $guesses } richtig
stats-rivals = ⚔️ Zuletzt { $games ->
    [one] 1 Partie
   *[other] { $games } Partien
} zusammen. Siege: du { $mine }, dein Gegenüber { $theirs }
stats-fooled = 🎭 Geglückte Lügen: { $mine }:{ $theirs } aus deiner Sicht
