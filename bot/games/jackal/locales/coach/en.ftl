## Moves and reasons

do-place = { $dice } on the { $pile }
do-reroll = Roll again
do-valley = Go to the valley
why-jackal-hit = It hits the { $pile } exactly, for 🐾{ $count }.
why-jackal-lucky8 = It hits the { $pile }, worth 🐾{ $count } as the dice lie.
why-jackal-roll-off = The { $pile } is already hit. As the dice lie, you win that roll-off { $odds }% of the time.
why-jackal-finish = The { $pile } then needs { $room }. Aim for it, and you finish about { $odds }% of the time.
why-jackal-short = You cannot finish the { $pile }, so your dice there go to the valley.
why-jackal-keep = You keep { $count ->
    [one] a die
   *[other] { $count } dice
}, with about { $odds }% to hit the { $pile }.
why-jackal-reroll = Your re-rolls bring { $faces }, an exact hit, { $odds }% of the time.
why-jackal-reroll-no-hit = No other number hits a card.
why-jackal-nothing-fits = This roll fits on no card.
why-jackal-valley-prize = The valley holds the { $number } (🐾{ $count }) for whoever is alone or highest there.
why-jackal-valley-empty = The valley has no card to win.

## A first game

lesson-jackal-goal = Win a card by making its number exactly with your dice. Most paws 🐾 wins: 1–7 give one, 9–16 two, 17–21 three.
lesson-jackal-turn = Place at least one die, on any cards. The dice you keep are rolled afresh on your next turn.
lesson-jackal-limit = Your dice on a card add up, and may not pass its number. Other players' dice never block you.
lesson-jackal-lucky8 = Make exactly 8 on the 🍀 Lucky8, and you also get every card that no one wins this round.
lesson-jackal-take2 = A Take2 goes to whoever wins the card on it. It is worth 🐾2, and is never lost.
lesson-jackal-last-die = Start a turn with just one die, and you may roll it again up to { $count } times. The last roll stands.
lesson-jackal-short = Cards are won once all dice are down. Dice that fall short of their card go to the valley 🦅.
lesson-jackal-stranded = If no die fits anywhere, the whole roll goes to the valley. You cannot go while a die fits.
lesson-jackal-roll-off = If several hit one card, each rolls the dice they have on it. Highest wins; on a tie, fewer dice.
lesson-jackal-valley-alone = Alone in the valley, you take its card. If it has none, you leave your top card there.
lesson-jackal-valley-many = Several in the valley roll their dice there. The highest takes its card; the lowest leaves their top card.
lesson-jackal-refill = Cards that no one won stay. The table is filled to one more card than players, and the next player starts.
lesson-jackal-stack = A round's cards go on your stack with the lowest on top. The valley only ever takes the top one.
lesson-jackal-end = The game ends when the deck cannot fill the table. Equal scores share the win.
