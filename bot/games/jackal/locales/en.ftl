## Jackal & High

paws = 🐾{ $count }
prompt-roll = { $who } rolled 🎲 { $dice }
prompt-last-die = { $who }, last die: 🎲 { $dice }
advice-place = Place at least one die. Hit a number exactly to win the card; the rest are rolled again next turn.
advice-last-die = Place it, or roll it again. Dice that fall short go to the valley 🦅.
advice-last-roll = No re-rolls are left, so place it.
advice-nothing-fits-yet = It fits nowhere. Roll again, or go to the valley.
advice-nothing-fits = Nothing fits, so the roll goes to the valley.
odds-reroll = Re-rolls: { $percent }% to hit, with { $dice }.
or-separator = {" or "}
odds-finish = { $percent }% to finish { $card }
dice-kept = { $count ->
    [one] 1 die left
   *[other] { $count } dice left
}
choice-exact = ✅ { $dice } on { $card }: exact, { $count ->
    [one] 1 paw
   *[other] { $count } paws
}
choice-lucky8 = ✅ { $dice } on { $card }: exact, and sweeps { $count ->
    [one] 1 paw
   *[other] { $count } paws
} as things stand
choice-to-go = { $dice } on { $card }: { $room } to go
choice-short = { $dice } on { $card }: { $room } short 🦅
twin-l = { $card } (left)
twin-r = { $card } (right)
button-reroll = Re-roll ({ $count })
button-valley = Go to the valley
lucky8-worth = (takes every card not won)
with-take2 = { $count ->
    [one] with a Take2
   *[other] with { $count } Take2s
}
to-go = ({ $room } to go)
valley = 🦅 **Valley**: { $card }
valley-empty = no card
top-card = top card { $card }
jackal-footer = Round { $round } · { $count ->
    [one] 1 card
   *[other] { $count } cards
} in the deck
story-round = Round { $round } begins.{ $discarded ->
    [0] {""}
   *[other] {" "}A second Lucky8 leaves the game.
}
story-rolls = { $who } rolls { $dice }.
story-rerolls = { $who } rolls again: { $dice }.
story-places = { $who } puts { $dice } on { $card }: { $room } to go.
story-hits = { $who } puts { $dice } on { $card }: exact! ✅
story-stranded = { $who } rolls { $dice }, and nothing fits. Off to the valley!
story-short = { $who } falls short: { $count ->
    [one] 1 die goes
   *[other] { $count } dice go
} to the valley.
story-roll-off = ⚔️ Roll-off for the { $card }: { $throws }
story-wins = { $who } wins the { $card } (🐾{ $count }).
story-lucky8 = { $who } wins the { $card }{ $count ->
    [0] {""}
   *[other] {" "}(🐾{ $count })
}!
story-sweeps = { $who } sweeps up the { $card } (🐾{ $count }).
story-valley-all = 🦅 In the valley: { $throws }
story-valley-highest = 🦅 Again, for the highest: { $throws }
story-valley-lowest = 🦅 Again, for the lowest: { $throws }
story-valley-takes = { $who } takes the valley's { $card } (🐾{ $count }).
story-valley-empty = { $who } is highest, but the valley has no card.
story-valley-pays = The vultures take the { $card } (🐾{ $count }) from { $who }.
story-valley-spared = { $who } has no card for the vultures to take.
story-ended = 🏆 { $who } { $winners ->
    [one] wins
   *[other] share the win
} with { $count ->
    [one] 1 paw
   *[other] { $count } paws
}!
deck-ran-out = The deck has run out.
beat-tumbling = { $who } rolls the last die again… 🎲
beat-scoring = All dice are down. Scoring!
beat-hits = ✅ Exact hits
beat-roll-off = Rivals hit the same card!
beat-sweep = 🍀 The Lucky8 sweeps the table!
beat-valley = Into Vulture Valley…
recap-hit = 🍀 **Luckiest throw:** { $who } hit { $card } with { $dice }, when the chance was { $percent }%.
recap-roll-off = 🍀 **Luckiest throw:** { $who } won the roll-off for { $card } with { $dice }, when the chance was { $percent }%.
recap-sweep = 🧹 **Biggest sweep:** { $who } took 🐾{ $count } with one Lucky8.
habit-hits = { $average } exact hits a round ({ $count } in all)
habit-valley = Valley luck: 🐾{ $won } won, 🐾{ $lost } lost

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
illegal-no-rerolls-left = There are no re-rolls left.
illegal-reroll-needs-last-die = Only a turn that starts with one die allows re-rolls.
illegal-a-die-fits = A die still fits on a card, so the valley is not allowed.
rules-jackal-cards-title = Hunt for paw prints
rules-jackal-cards =
    For 2–5 players, aged 8 and up; 20–30 minutes.

    Win cards by making their numbers **exactly** with your three eight-sided dice. Most paw prints 🐾 wins.
    - **1–7** are worth 1 paw, **9–16** are worth 2, and **17–21** are worth 3.
    - A **Take2** lies under the next card, and goes to whoever wins it. *Ruling:* it is worth 2 paws, and is never lost.

    Each round, the table is filled to one more card than there are players. **Cards that no one won stay** for the next. When the deck cannot fill it, the game ends. *Ruling:* equal scores share the win.
alt-jackal-cards = Pack cards worth one, two and three paws, a Take2 and the Lucky8.
rules-jackal-turn-title = Your turn
rules-jackal-turn =
    Your unplaced dice are rolled. **Place at least one**, on any cards. The rest are rolled again on your next turn.
    - Your own dice on a card may not total more than its number. Other players' dice never block you.
    - If you start a turn with your **last die**, you may re-roll it up to three times.
    - If no die fits, the roll goes to the valley. You cannot go there by choice.

    {"*"}Rulings:* all the dice of such a roll go. The first player moves on by one seat each round.
alt-jackal-turn = Three dice are rolled, and some are placed on a card.
rules-jackal-scoring-title = Scoring and roll-offs
rules-jackal-scoring =
    When all dice are down, those that **fall short** of their card go to the valley.

    A card that one player hit is theirs. If several did, they hold a **roll-off** with the dice they have on it. The highest total wins, so more dice help. At equal totals fewer dice win, and those still level roll again. Losing a roll-off does not send you to the valley.

    {"*"}Ruling:* your new cards are stacked with the lowest on top.
alt-jackal-scoring = Two players have hit the same card, and roll their dice for it.
rules-jackal-lucky8-title = The Lucky8
rules-jackal-lucky8 =
    Make exactly 8 on the **Lucky8**, and you also get **every card that no one won** this round.

    If no one wins it, it stays. There is never more than one on the table: another that is drawn leaves the game.

    {"*"}Rulings:* it is worth no paws itself, and leaves the game once won. Take2s come along with the cards that it sweeps.
alt-jackal-lucky8 = The Lucky8 sweeps up the cards that no one won.
rules-jackal-valley-title = Vulture Valley
rules-jackal-valley =
    The valley starts with one card, and can be a prize or a trap.
    - **Alone there:** take its card. If it has none, the vultures take your top card.
    - **Several there:** each rolls the dice they have there. The highest takes the card, if any. Then the lowest loses their top card to it.

    {"*"}Rulings:* at equal totals, more dice rank lower. The highest is settled first, then the lowest by the first throws; those level roll again. With no card, you pay nothing.
alt-jackal-valley = A vulture guards a card. The highest roll takes it, and the lowest pays.
rules-jackal-cover-title = Table options
rules-jackal-cover =
    The host can choose these in the lobby.
    - **Three rolls for the last die:** three in all, not four.
    - **No aids:** choices show no odds, and are not sorted best first. The odds assume that you aim at that card alone, and can put any die you don't want elsewhere.

    Jackal & High is by Andreas Schmidt. *Rulings* are this bot's answers where the rules we could read are silent.
alt-jackal-cover = A jackal, with cards and eight-sided dice.

## Buttons, and the last thing that happened

button-more = More…
button-done = Done
step-dice = Pick a die and its card: { $dice }
label-to-go = : { $room } to go
label-short = : short 🦅
label-contested = : ⚔️ { $count ->
    [one] 1 paw
   *[other] { $count } paws
}
label-exact = : ✅ { $count ->
    [one] 1 paw
   *[other] { $count } paws
}
short = ({ $room } short 🦅)
fallen-short = 🦅 Short, so bound for the valley: { $who }
beat-short = 🦅 Fallen short, and off to the valley: { $who }
last-die-hits = ✅ It hits { $cards } exactly.
past-placed = { $who } placed { $dice }
past-stranded = { $who } went to the valley
past-round = the round scored 🐾 { $changes }
past-round-blank = no one's score changed that round

## A game night's awards

award-hits = 🎯 **Sharpshooter:** { $who }, with { $count ->
    [one] 1 exact hit
   *[other] { $count } exact hits
}
award-valley_won = 🍀 **Luckiest in the valley:** { $who }, 🐾{ $count }
award-valley_lost = 🦅 **The vultures' favourite:** { $who }, 🐾{ $count } lost
