guess-invitation = Onlookers may tap to guess too, just for fun.
guessed-true = 🤫 Your secret guess: the claim is **true**. It costs nothing, and you can change it until the card is called or passed.
guessed-lie = 🤫 Your secret guess: the claim is **a lie**. It costs nothing, and you can change it until the card is called or passed.
guess-too-late = It is too late to guess at that claim; the table has moved on.
guess-seen = You have seen this card, so only the others can guess.
guess-too-many = This game already has { $limit } people guessing, which is the most that it takes.
guesses = 🤫 Side guesses: { $verdicts }
guessed-right-lie = { $who } saw through it.
guessed-wrong-lie = { $who } { $count ->
    [one] was
   *[other] were
} fooled.
guessed-right-truth = { $who } guessed right.
guessed-wrong-truth = { $who } guessed wrong.
best-reader = 🤫 { $count ->
    [one] Best reader
   *[other] Best readers
}: { $who }, right in { $right } of { $guesses } side guesses
not-your-dice = Those are not your dice; they fall by themselves in a moment.
stats-guesses = Side guesses: right in { $right } of { $guesses }
stats-rivals = ⚔️ { $games ->
    [one] 1 game
   *[other] { $games } games
} together lately: you won { $mine }, they won { $theirs }
stats-fooled = 🎭 Lies believed: you fooled them { $mine }, they fooled you { $theirs }
