lessons-read = Choose a move

## A hint, and each reason by the way that it points

advise-hint = 💡 Hint: **{ $move }**
reason-for = • **Why:** { $fact }
reason-against = • **Against it:** { $fact }
reason-risk = • **The risk:** { $fact }
reason-mix = • { $fact }

## A review

# $form is the number's ordinal category in CLDR.
review-nth = { $form ->
    [one] { $number }st
    [two] { $number }nd
    [few] { $number }rd
   *[other] { $number }th
}
review-won = You won!
review-outlasted = { $who } lost, so you won!
review-beaten = { $who } won this time
review-lost = You lost, and everyone else won
review-no-moves = You made no move of your own, so there is nothing to judge.
review-flawless = You played well, and made no real mistake.
review-well = You played well: { $sound } of your { $count } moves were good.
review-fairly = You played fairly well: { $sound } of your { $count } moves were good.
review-poorly = There is room to grow: { $sound } of your { $count } moves were good.
review-worst = Your biggest mistake was your { $nth } move.
review-turned-up = Your biggest step toward the win came after your { $nth } move.
review-turned-down = Your biggest setback came after your { $nth } move, through no fault of yours.
review-chose = You chose: { $move }
review-better = Better: **{ $move }**
review-tip = 💡 **Tip:** { $tip }
review-fall = That move took your chance of winning from { $before }% down to { $after }%.
review-course = Your chance of winning began at { $start }%, and ranged from { $worst }% to { $best }% before the end.
review-chart-title = Your chance of winning
review-chart-title-marked = Your chance of winning; worst moves in red
review-chart-start = Your first move
review-chart-end = End of the game
review-tab = { $nth } move
review-summary = Summary
review-moment = Your { $nth } move
review-own-seat = A review is for your own seat in a finished game; **Replay** shows any game.
review-too-long = That game is longer than { $limit } moves; `parlor review` can go through its record.
review-busy = The coach is busy, so try again in a minute.
