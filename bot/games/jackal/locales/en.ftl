## Naming cards and dice

paws = { $count ->
    [one] 1 paw
   *[other] { $count } paws
}
the-card = card { $card }
    .bare = { $card }
    .prize = card { $card }
the-card-l = left card { $card }
    .bare = { $card }
    .prize = left card { $card }
the-card-r = right card { $card }
    .bare = { $card }
    .prize = right card { $card }
the-lucky8 = Lucky8
    .bare = Lucky8
    .prize = Lucky8 (and the leftover cards)
bare-card-l = left { $card }
bare-card-r = right { $card }
or-separator = {" or "}
dice-kept = { $count ->
    [one] 1 die left
   *[other] { $count } dice left
}

## Whose turn it is, and what to do

prompt-roll = { $who }'s turn: 🎲 { $dice }
prompt-last-die = { $who }'s last die: 🎲 { $dice }
advice-first-round = Make a card's number exactly to win its paws 🐾. Tap a suggested move; dice that you leave are rolled again next turn.
advice-place = Tap a suggested move to place dice. Any that you leave are rolled again next turn.
advice-new-round = Place 1–3 dice; roll the rest next turn.
advice-last-die = It completes no card. As it is your last die, you may reroll it.
advice-last-die-hits = It hits { $card } exactly.{ $count ->
    [0] {""}
   *[other] {" "}As it is your last die, you may reroll it instead.
}
advice-last-roll = It completes no card, and has no rerolls left.
advice-reroll-odds = It completes no card, but you may reroll a last die. You need { $dice }: { $percent }% likely in { $count ->
    [one] one roll
   *[other] { $count } rolls
}.
advice-nothing-fits-yet = It is too high for every card. Reroll it, or go to the valley.
advice-nothing-fits = The roll is too high for every card, so it goes to the valley.

## Buttons. A label has about 36 letters

put-on-one = { $count ->
    [one] Put the { $dice1 } on { $card1 }
   *[other] Put { $dice1 } on { $card1 }
}
put-on-two = Put { $dice1 } on { $card1 } and { $dice2 } on { $card2 }
put-on-three = Put { $dice1 } on { $card1 }, { $dice2 } on { $card2 } and { $dice3 } on { $card3 }
put-with-outcome = { $move }: { $outcome }
dice-on-card = { $dice } on { $card }: { $outcome }
outcome-exact = exact{ $count ->
    [0] {""}
    [one] , for 1 paw
   *[other] , for { $count } paws
}
outcome-sweeps = { $count ->
    [0] exact
    [one] up to 1 paw
   *[other] up to { $count } paws
}
outcome-contested = ties a rival
outcome-all-exact = all exact
outcome-to-go = needs { $room } more
outcome-with-odds = needs { $room } ({ $percent }% chance)
outcome-short = to the valley
outcome-gives-up = gives up { $cards }
warn-rival = ↑ Ties { $who } on { $cards }: you roll for { $count ->
    [one] it
   *[other] them
}.
warn-rivals = ↑ Ties rivals on { $cards }: you roll for { $count ->
    [one] it
   *[other] them
}.
warn-short = ↑ Misses { $cards }: to the valley.
warn-last-miss = ↑ It falls short, so you go to the valley.
odds-finish = { $percent }% to finish { $card }
button-reroll = Reroll this die ({ $count } left)
button-more = Make my own move…
button-valley = Go to the valley

## Any other move: a die, then its card

placing-first = Pick a die, and then its card.
placing-card = Which card gets the { $die }?
placing-more = Confirm, or pick another die.
placing-confirm = Confirm to place your dice.
placing-die = The { $die }
placing-pile = Card { $card }
placing-unplaced = The { $die } is not placed yet.
placing-kept = The { $die } is rolled again on your next turn.
button-done = Confirm

## What last happened

past-placed = Last move: { $who } put { $dice }.
past-on = { $dice } on { $card }{ $room ->
    [0] {" "}(exact)
   *[other] {""}
}
past-placed-some = Last move: { $who } placed { $count ->
    [one] a die
   *[other] { $count } dice
}.
past-rerolled = Last move: { $who } rolled the die again.
past-stranded = Last move: { $who } had no die that fit, and went to the valley.
past-round = Last round: { $sentences }
past-round-partly = Last round: { $sentences } More in Details.
past-round-blank = Last round, no one won or lost a card.
round-hit = { $who } won { $count ->
    [one] { $cards }
   *[other] cards { FORM($cards, "bare") }
}{ $length ->
    [brief] {"."}
   *[full] {" "}by hitting { $count ->
        [one] it
       *[other] them
    } exactly.
}
round-roll-off = { $who } won { $count ->
    [one] { $cards }
   *[other] cards { FORM($cards, "bare") }
} { $length ->
    [brief] in a roll-off.
   *[full] by rolling highest in a roll-off.
}
round-fewer-dice = { $who } won { $count ->
    [one] { $cards }
   *[other] cards { FORM($cards, "bare") }
} { $length ->
    [brief] in a roll-off.
   *[full] in a roll-off: a tie goes to fewer dice.
}
round-swept = { $who } hit Lucky8, and so won { $count ->
    [one] { $cards }
   *[other] cards { FORM($cards, "bare") }
}{ $length ->
    [brief] {"."}
   *[full] , which no one hit.
}
round-swept-nothing = { $who } hit Lucky8, but no card was left over.
round-highest = { $length ->
    [brief] { $who } won { $cards } in the valley.
   *[full] { $who } rolled highest in the valley, and won { $cards }.
}
round-lowest = { $length ->
    [brief] { $who } lost { $cards } in the valley.
   *[full] { $who } rolled lowest in the valley, and lost { $cards }.
}
round-took-alone = { $length ->
    [brief] { $who } won { $cards } in the valley.
   *[full] { $who } missed, had no rival in the valley, and won { $cards } there.
}
round-paid-alone = { $length ->
    [brief] { $who } lost { $cards } in the valley.
   *[full] { $who } missed, found no card to win in the valley, and lost { $cards } there.
}

## The picture. The valley's first line and a note have about 50 letters, and its other lines 44

picture-roll = Dice rolled
picture-round = Round { $round }
picture-valley = Fall short on any card, and you go to the valley
picture-valley-card = There you roll: the highest wins this card →
picture-valley-empty = There you roll, with nothing to win
picture-valley-lowest = The lowest loses the last card they won
picture-lucky8 = Lucky8's prize: all top-row cards that no one wins.
picture-shared = If several make a card's number, they roll for it.
picture-bonus = { CAP($card) } pays { $paws } paws: it has a { $count }-paw bonus.
picture-throw = The highest total wins.
picture-deck = { $count ->
    [0] The deck is empty: the game is about to end.
    [one] 1 card in the deck. The game ends when it runs out.
   *[other] { $count } cards in the deck. The game ends when it runs out.
}
picture-over = Game over
picture-cut-short = The game ended early, with the dice like this.
picture-exact = exact
picture-needs = needs { $room }
picture-missed = fell short
picture-again = rolls again
picture-wins = wins
picture-highest = highest
picture-lowest = lowest
picture-stranded = in the valley
picture-dice-left = { $count ->
    [one] 1 die to place
   *[other] { $count } dice to place
}
picture-no-dice = no dice left

## Scoring, as it happens and in the story

beat-rolls-on = { $who } rolls { $count ->
    [one] the last die
   *[other] the other dice
}… 🎲
beat-scoring = All dice are down. The round is over!
beat-short = { $who } missed, and { $count ->
    [one] goes
   *[other] go
} to the valley.
beat-roll-off = ⚔️ Who gets { $card }? A roll-off!
beat-sweep = 🍀 Lucky8 wins the cards that no one hit!
beat-valley = 🦅 Those who missed roll in the valley
beat-valley-alone = 🦅 Only { $who } is in the valley
story-throw = { $who } rolls { $dice }
story-places = { $who } puts { $dice } on { $card }, and needs { $room } more.
story-hits = { $who } puts { $dice } on { $card }: exact!
story-roll-off = { $again ->
    [yes] Only those who tied roll again:
   *[no] More than one player hit { $card }, so each makes a new roll with the dice they put on it:
} { $throws }.{ $tie ->
    [dice] {" "}The totals tie, and a tie goes to fewer dice.
    [level] {" "}That is a tie, so they roll again.
   *[none] {""}
}
story-wins = { $who } wins { $card }, worth { $count ->
    [one] 1 paw
   *[other] { $count } paws
}.
story-lucky8 = { $who } wins { $card }{ $count ->
    [0] {""}
   *[other] {" "}with { $count } bonus paws
}, and so every card that no one hit!
story-sweeps = No one hit { $card }, so { $who } gets it: { $count ->
    [one] 1 paw
   *[other] { $count } paws
}.
story-valley-all = Valley: { $throws }.{ $tie ->
    [dice] {" "}At equal totals, fewer dice rank higher.
   *[none] {""}
}
story-valley-highest = Tied for highest, they roll again: { $throws }.
story-valley-lowest = Tied for lowest, they roll again: { $throws }.
story-valley-takes = { $who } wins the valley's card { $card }, worth { $count ->
    [one] 1 paw
   *[other] { $count } paws
}.
story-valley-pays = { $who } loses the card they won last: card { $card }, worth { $count ->
    [one] 1 paw
   *[other] { $count } paws
}.
story-valley-spared = { $who } has no card to lose.
story-ended = 🏆 { $who } { $winners ->
    [one] wins
   *[other] share the win
} with { $count ->
    [one] 1 paw
   *[other] { $count } paws
}!
deck-ran-out = The deck ran out. Most paws wins.
recap-sweep = 🧹 **Biggest sweep:** { $who } took { $count ->
    [one] 1 paw
   *[other] { $count } paws
} with one Lucky8.
beat-tumbling = { $who } rolls the last die again… 🎲
story-round = Round { $round } begins.{ $discarded ->
    [0] {""}
   *[other] {" "}A second Lucky8 leaves the game.
}
story-rolls = { $who } rolls { $dice }.
story-rerolls = { $who } rolls again: { $dice }.
story-stranded = { $who } rolls { $dice }, and nothing fits. Off to the valley!
story-short = { $who } misses: { $count ->
    [one] 1 die goes
   *[other] { $count } dice go
} to the valley.
story-valley-empty = { $who } is highest, but the valley has no card.
recap-hit = 🍀 **Luckiest throw:** { $who } hit { $card } with { $dice }, when the chance was { $percent }%.
recap-roll-off = 🍀 **Luckiest throw:** { $who } won the roll-off for { $card } with { $dice }, when the chance was { $percent }%.
habit-hits = { NUMBER($average, minimumFractionDigits: 1) } exact hits a round ({ $count } in all)
habit-valley = Valley luck, in paws: { $won } won and { $lost } lost

## The table in words

hit-exactly = (exact)
short = (missed by { $room }, so off to the valley)
to-go = (needs { $room } more)
in-the-valley = { $who } has { $count ->
    [one] 1 die
   *[other] { $count } dice
} there
lucky8-worth = (takes every card not won)
with-take2 = { $count ->
    [one] with a Take2
   *[other] with { $count } Take2s
}
valley = 🦅 **Valley**: { $card }
valley-empty = no card
top-card = last won card { $card }
jackal-footer = Round { $round } · { $count ->
    [one] 1 card
   *[other] { $count } cards
} in the deck

## Commands, options, refusals and rules pages

game-jackal = Jackal & High
blurb-jackal = Roll three eight-sided dice and hit the cards' numbers exactly. Most paw prints wins.
command-jackal = jackal
command-jackal-place = place
command-jackal-place-about = Put one or more of your dice on the cards
command-jackal-reroll = reroll
command-jackal-reroll-about = Roll your last die again
command-jackal-valley = valley
command-jackal-valley-about = Go to Vulture Valley, when no die fits
option-dice = dice
option-dice-about = Pick from the list, or type pairs such as: 5 on 13, 8 on 13
term-last_die_rolls = Three rolls for the last die
term-last_die_rolls-note = A single die is rolled three times in all, not four
placement-form = Pick from the list, or type each die and its card like this: `5 on 13, 8 on 13`.
which-twin = Two cards show { $card }, so write `{ $card }L` for the left one or `{ $card }R` for the right.
illegal-place-one = At least one die must be placed.
illegal-die-not-rolled = The roll has no { $die } left to place.
illegal-no-such-pile = That card is not on the table.
illegal-over-the-number = Your dice on that card would total more than { $number }.
illegal-no-rerolls-left = There are no rerolls left.
illegal-reroll-needs-last-die = Only a turn that starts with one die allows rerolls.
illegal-a-die-fits = A die still fits on a card, so the valley is not allowed.
rules-jackal-cards-title = Hunt for paw prints
rules-jackal-cards =
    For 2–5 players, aged 8 and up; 20–30 minutes.

    Win cards by making their numbers **exactly** with your three eight-sided dice. Most paw prints 🐾 wins.
    - **1–7** are worth 1 paw, **9–16** are worth 2, and **17–21** are worth 3.
    - A **Take2** lies under the next card, and goes to whoever wins it. It adds 2 paws to the worth shown on that card, and is never lost.

    Each round, the table is filled to one more card than there are players. **Cards that no one won stay** for the next. When the deck cannot fill it, the game ends. Equal scores share the win.
alt-jackal-cards = Pack cards worth one, two and three paws, a Take2 and the Lucky8.
rules-jackal-turn-title = Your turn
rules-jackal-turn =
    Your unplaced dice are rolled. **Place at least one**, on any cards. The rest are rolled again on your next turn.
    - Your own dice on a card may not total more than its number. Other players' dice never block you.
    - If you start a turn with your **last die**, you may reroll it up to three times.
    - If no die fits, the roll goes to the valley. You cannot go there by choice.
alt-jackal-turn = Three dice are rolled, and some are placed on a card.
rules-jackal-scoring-title = Scoring and roll-offs
rules-jackal-scoring =
    When all dice are down, those that fall short of their card **miss**, and go to the valley.

    A card that one player hit is theirs. If several did, they hold a **roll-off** with the dice they have on it. The highest total wins, so more dice help. At equal totals fewer dice win, and those still level roll again. Losing a roll-off does not send you to the valley.
alt-jackal-scoring = Two players have hit the same card, and roll their dice for it.
rules-jackal-lucky8-title = The Lucky8
rules-jackal-lucky8 =
    Make exactly 8 on the **Lucky8**, and you also get **every card that no one won** this round. It has no paws of its own.

    If no one wins it, it stays. There is never more than one on the table: another that is drawn leaves the game.
alt-jackal-lucky8 = The Lucky8 sweeps up the cards that no one won.
rules-jackal-valley-title = Vulture Valley
rules-jackal-valley =
    The valley starts with one card, and can be a prize or a trap.
    - **Alone there:** take its card. If it has none, the vultures take the card you won last.
    - **Several there:** each rolls the dice they have there. The highest takes the card, if any. Then the lowest loses the card they won last.

    Of several won together, the lowest goes. With no card, you lose nothing.
alt-jackal-valley = A vulture guards a card. The highest roll takes it, and the lowest pays.
rules-jackal-cover-title = Table options
rules-jackal-cover =
    The host can choose these in the lobby.
    - **Three rolls for the last die:** three in all, not four.
    - **No aids:** choices show no odds, and are not sorted best first. The odds assume that you aim at that card alone, and can put any die you don't want elsewhere.

    Jackal & High is by Andreas Schmidt.
alt-jackal-cover = A jackal, with cards and eight-sided dice.

## A game night's awards

award-hits = 🎯 **Sharpshooter:** { $who }, with { $count ->
    [one] 1 exact hit
   *[other] { $count } exact hits
}
award-valley_won = 🍀 **Luckiest in the valley:** { $who }, 🐾{ $count }
award-valley_lost = 🦅 **The vultures' favourite:** { $who }, 🐾{ $count } lost

## Throwing one's own dice

throw = 🎲 Roll
throw-for-card = ⚔️ { $who }, roll for { $card }!
throw-in-valley = 🦅 { $who }, roll in the valley!
throw-dice = Tap below to roll your { $count ->
    [one] die
   *[other] { $count } dice
}, or I will in a moment.
throw-so-far = So far: { $throws }.
aim-roll-off = { $high ->
    [0] You roll first, and the highest total wins.
   *[other] The highest total wins: beat { $high }.
}
aim-valley-win = { $high ->
    [0] The highest wins { $card }.
   *[other] The highest wins { $card }: beat { $high }.
}
aim-valley-keep = { $low ->
    [0] The lowest loses the card they won last.
   *[other] The lowest loses the card they won last: beat { $low } to be safe.
}
aim-out-of-reach = You can roll { $most } at most, so { $high } is out of reach.
aim-nothing-to-lose = You have no card to lose.
