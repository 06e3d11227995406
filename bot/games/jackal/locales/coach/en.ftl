## Moves and reasons

do-reroll = Reroll the die
do-valley = Go to the valley
situation-jackal = You had rolled { $dice }.
why-jackal-hit = It hits { $pile } exactly, which is worth { $count } { $count ->
    [one] paw
   *[other] paws
}.
why-jackal-lucky8 = It hits { $pile }, which wins every card that no one hits: { $count } { $count ->
    [one] paw
   *[other] paws
} so far.
why-jackal-finish = You then need { $room } more to hit { FORM($pile, "prize") }, worth { $count } { $count ->
    [one] paw
   *[other] paws
}. Over all your rolls to come, the chance is about { $odds }%.
why-jackal-still-open = It keeps a die for { FORM($pile, "prize") }, worth { $count } { $count ->
    [one] paw
   *[other] paws
}: the { $room } that you need comes about { $odds }% of the time, with rerolls.
why-jackal-keep = You keep { $dice ->
    [one] a die
   *[other] { $dice } dice
}, and can still hit { FORM($pile, "prize") }, worth { $count } { $count ->
    [one] paw
   *[other] paws
}: about { $odds }% likely, since a last die may be rerolled.
why-jackal-no-valley = None of your dice misses, so you stay out of the valley.
why-jackal-nothing-hits = This roll cannot hit any card, but you must place a die where it does not go over.
why-jackal-last-miss = You have no rerolls left, and this die falls short wherever it fits, so any of those cards will do.
why-jackal-nothing-fits = This roll fits on no card.
why-jackal-no-better = No other move wins the game more often.
why-jackal-roll-off = A rival has hit { $pile }, so your hit means a roll-off, which you win { $odds }% of the time.
why-jackal-rival-there = A rival has already hit { $pile }, so you would also have to win a roll-off for it.
why-jackal-gamble = A roll of { $face } would hit { FORM($pile, "prize") }, worth { $count } { $count ->
    [one] paw
   *[other] paws
}. Your rerolls bring it { $odds }% of the time.
why-jackal-gamble-saves = That would also keep your dice on { $pile } out of the valley.
why-jackal-other-hits = Your chance of hitting any card at all is { $odds }%.
why-jackal-no-hit-yet = The { $face } that you rolled hits no card, so you give up nothing.
why-jackal-contested = You could hit { $pile } now, but you would beat the rival there only { $odds }% of the time.
why-jackal-gives-up = You pass up hitting { FORM($pile, "prize") } with this very roll, for { $count } { $count ->
    [one] paw
   *[other] paws
}.
why-jackal-waits = Dice kept back may win a second card, and you see your rivals' moves first.
why-jackal-valley-alone = No rival can still miss, so even if you do, you win the valley's card { $number }, worth { $count } { $count ->
    [one] paw
   *[other] paws
}.
why-jackal-valley-prize = A miss sends you to the valley, where you can win card { $number }, worth { $count } { $count ->
    [one] paw
   *[other] paws
}.
why-jackal-valley-free = You have no card that the valley could take.
why-jackal-valley-top-card = { $way ->
    [sure] A die of yours is sure to miss, so you go to the valley,
   *[maybe] If you miss, you go to the valley,
} where you can lose the last card that you won: card { $number }, worth { $count } { $count ->
    [one] paw
   *[other] paws
}.
why-jackal-valley-new-card = { $way ->
    [sure] A die of yours is sure to miss, so you go to the valley,
   *[maybe] If you miss, you go to the valley,
} where you can lose a card that you have won.

## A review's tip

tip-jackal-general = Before a gamble, look at the card you won last: it is all that the valley can take.
tip-jackal-reroll = Your last die has rerolls. Use them when another number would win more.
tip-jackal-lucky8 = Watch the Lucky8: it also wins every card that no one else does.
tip-jackal-valley = Look for a move in which every die hits a card. It keeps you out of the valley.
tip-jackal-hit = A card that you can hit now is usually worth more than a bigger one that you may miss.
tip-jackal-patience = You need not place every die. One kept for last can be rolled again.
tip-jackal-weigh = Weigh a card's paws against your chance of hitting it, and against what the valley could take.

## A first game

lesson-jackal-goal = Hit a card's number exactly with your dice. Most paws wins.
lesson-jackal-valley = If your dice miss their card, you go to the valley, and may win a card or lose one.
lesson-jackal-turn = Place one die or more. The rest are rolled again next turn.
lesson-jackal-valley-many = In the valley, the highest roll wins its card. The lowest loses a card.
lesson-jackal-roll-off = If two hit a card, they roll for it. Fewer dice win a tie.
lesson-jackal-lucky8 = Win the 🍀 Lucky8, and you get every card that no one else wins.
lesson-jackal-last-die = Your last die may be rolled again up to { $count } times. The last roll stands.
lesson-jackal-stranded = If no die fits on any card, the whole roll goes to the valley.
lesson-jackal-valley-alone = Alone in the valley, you win its card. If it is empty, you lose a card.
lesson-jackal-limit = Your dice on a card add up, and may not go over its number. Rivals' dice never block you.
lesson-jackal-take2 = A Take2 comes with the card on it. It is worth 2 paws, and is never lost.
lesson-jackal-refill = Cards that no one won stay for the next round, and new ones join them.
lesson-jackal-stack = The valley only takes the card you won last, or the lowest of several.
lesson-jackal-end = The game ends when the deck cannot refill the table.
