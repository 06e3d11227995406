## Cockroach Poker Royal

card-bat = bat
card-cockroach = cockroach
card-fly = fly
card-rat = rat
card-scorpion = scorpion
card-stinkbug = stink bug
card-toad = toad
card-royal = royal
card-joker = joker
card-blank = blank
card-royal-of = royal { $creature }
prompt-offer = { $who }, offer a card
advice-offer = Slide one to anyone, and say what it is. You may lie.
prompt-answer = { $who }, is it a { $claim }?
advice-answer = Call it right and the sender takes it; call it wrong and you do. Or peek and pass it on.
advice-call = Call it right and the sender takes it; call it wrong and you do.
prompt-pass = { $who } peeked, and passes it on
advice-pass = Now pass it to someone who has not seen it, with any claim.
prompt-forfeit = { $who }, pay a forfeit for “{ $claim }”
advice-forfeit = Lay one { $claim } from your hand, or any two cards if you have none.
danger-believe = 🚨 A wrong **Believe** can lose the game.
danger-doubt = 🚨 A wrong **Doubt** can lose the game.
danger-either = 🚨 Either call, if wrong, can lose the game.
danger-sending = 🚨 Sending this can lose you the game
danger-laying = 🚨 Laying this can lose you the game
button-offer = Offer a card
button-believe = Believe
button-doubt = Doubt
button-peek = Peek
button-pass = Pass it on
button-forfeit = Pay the forfeit
forfeit-one = The claim was { $claim }, and you hold a match, so lay it face up.
forfeit-any-two = The claim was { $claim }, and you hold no match, so lay any two cards face up.
note-joker = True as any creature, never as “royal”
note-blank = Never true
note-royal = True of any crowned card
note-true = The truth.
note-lie = A lie.
peeked-card = It's a { $card }
peeked-true = { $who } told the truth: “a { $claim }”.
peeked-lie = { $who } said “a { $claim }”: a lie!
chain-first = { $who }: “a { $claim }”
chain-says-so = { $who } says it is.
chain-agrees = { $who } peeked: “yes, a { $claim }”
chain-differs = { $who } peeked: “no, a { $claim }”
story-offers = { $who } slides a card to { $to }: “a { $claim }”.
story-passes = { $who } passes it to { $to }: “a { $claim }”.
story-peeks = { $who } peeks.
story-saw = (It is a { $card }.)
story-believes = { $who } believes “a { $claim }”.
story-doubts = { $who } doubts “a { $claim }”.
story-call = { $call } { $reveal }
story-reveal = It's a { $card }: { $honesty } { $taker } takes it.
story-lied = { $who } lied!
story-no-lie = the truth!
story-laid-penalty = The royal drags in a penalty card: { $who } lays a { $card }.
story-laid-forfeit = { $who } pays with a { $card }.
story-pocketed-challenge = { $who } keeps the { $card } in hand, and owes a forfeit.
story-pocketed-penalty = The penalty card is the { $card }, so { $who } takes it in hand.
beat-turning = The card turns over… 🥁
beat-royal = 👑 A royal! A penalty card follows…
lost-set = 💀 { $who } loses: one { $creature } too many
lost-with = 💀 { $who } loses with { $count } of a kind: { $creature }
lost-empty-hand = 💀 { $who } loses: no cards left in hand
lost-cannot-pay = 💀 { $who } loses: not enough cards to pay the forfeit
hand-size = ✋{ $count }
nothing-face-up = nothing face up
penalty-pile = **Penalty pile** ({ $count }): { $card } on top
penalty-empty = **Penalty pile**: empty
roach-legend = ✋ in hand · { $limit } of a kind loses
hand-empty = No cards
card-in-play = The card on its way is a { $card }.
open-hand = ✋ { $who }: { $cards }
recap-bluff = 🎭 **Boldest bluff:** { $sender } sold { $caller } a { $card } as a { $claim }.
recap-call = 🎯 **Best call:** { $caller } rightly { $call ->
    [believe] believed
   *[doubt] doubted
} { $sender }, and dodged a { $card }.
habit-lies = Lies { $percent }% of the time (claims: { $count })
habit-calls = Calls rightly { $percent }% of the time (calls: { $count })
alt-roach-table = The table. { $limit } of a kind loses.
alt-hand = Your hand: { $cards }

## Commands, options, refusals and rules pages

game-roach = Cockroach Poker Royal
blurb-roach = Slide a card face down and say what it is, or lie. Whoever ends up with { $long_duel ->
    [true] five
   *[other] four
} of one creature loses.
command-roach = roach
command-roach-offer = offer
command-roach-offer-about = Slide a card to another player and make a claim
command-roach-believe = believe
command-roach-believe-about = Say that the claim is true
command-roach-doubt = doubt
command-roach-doubt-about = Say that the claim is a lie
command-roach-peek = peek
command-roach-peek-about = Look at the card; you must then pass it on
command-roach-pass = pass
command-roach-pass-about = Pass on the card that you peeked at, with any claim
command-roach-forfeit = forfeit
command-roach-forfeit-about = Pay for taking the joker or the blank
option-card = card
option-card-about = The card from your hand; only you see this
option-to = to
option-to-about = Who gets the card
option-claim = claim
option-claim-about = What you say it is
option-cards = cards
option-cards-about = The card or cards to lay face up
term-leftovers = Spare cards under the pile
term-leftovers-note = Cards left over from the deal go under the penalty pile, not back in the box
term-empty_hand = Empty hand loses at once
term-empty_hand-note = You lose as soon as your last card is gone, not when you next have to lead
term-long_duel = Long duel
term-long_duel-note = Two players only: a penalty pile of 16, and five of a creature to lose
terms-long-duel-needs-two = The long duel is for two players only, so the host must turn it off or play with two.
illegal-must-offer = It is time to offer a card.
illegal-must-answer = The card in front of you must be believed, doubted or peeked at.
illegal-must-pass = After peeking, you must pass the card on.
illegal-must-forfeit = The forfeit must be paid first.
illegal-must-call = Everyone else has seen this card, so you must believe or doubt.
illegal-already-seen = That player has already seen this card.
illegal-to-self = The card must go to another player.
illegal-no-such-player = No such player is at this table.
illegal-no-such-claim = A claim is one of the seven creatures, or “royal”.
illegal-card-not-held = That card is not in your hand.
illegal-special-forfeit = The joker and the blank cannot be laid as a forfeit.
illegal-forfeit-match = You hold a card that matches the claim, so you must lay exactly one such card.
illegal-forfeit-two = No card of yours matches the claim, so you must lay any two.
bad-long-duel-needs-two = In “options”, “long_duel” is for two players only.
rules-roach-cards-title = Don't collect the critters
rules-roach-cards =
    For 2–6 players, aged 8 and up; 15–25 minutes.

    One player loses, and everyone else wins. You lose with **four of one creature** face up in front of you.

    There are seven creatures, each with eight plain cards and one crowned **royal**, and two special cards. Seven cards form the **penalty pile**, with its top card face up. The rest are dealt, and a random player leads.
alt-roach-cards = The seven creatures: bat, cockroach, fly, rat, scorpion, stink bug and toad.
rules-roach-challenge-title = Offer, then call or pass
rules-roach-challenge =
    The leader slides a card face down to anyone and **claims** that it is a creature, or “royal”. It may be a lie. The receiver chooses:
    - **Believe** or **Doubt**, without looking. If the call is right, the sender takes the card. If it is wrong, the caller does.
    - **Peek and pass** it, with any claim, to someone who has not seen it. The last player must call.

    Whoever takes the card lays it face up, and leads next.
alt-roach-challenge = A face-down card slides from one player to another with a claim, and is turned over.
rules-roach-losing-title = How you lose
rules-roach-losing =
    You lose when you take a card and then have **four of one creature**, or **no card to lead**. With an empty hand you can still call and pass.

    The table shows ⚠️ at two of a kind and 🚨 at three. With three toads:
    - Offering a toad can lose you the game.
    - Doubting “a toad” can lose it. Believing rarely can.
    - While a toad tops the penalty pile, any royal loses it.
alt-roach-losing = Two, three and four of one creature: a warning, an alarm, and the loss.
rules-roach-royals-title = Royals
rules-roach-royals =
    A royal counts as its creature, so a royal rat is true as “a rat” and as “a royal”.

    Whoever lays a royal also lays the **top penalty card**, and again if that is a royal too.

    {"*"}Ruling:* a special card drawn from the pile goes into your hand, and nothing more happens.
alt-roach-royals = A royal card draws the top card of the penalty pile after it.
rules-roach-specials-title = The joker and the blank
rules-roach-specials =
    The **joker** is true as any creature, but never as “royal”. The **blank** is never true.

    If you take one, it goes into your hand and you pay a **forfeit**: lay one card that matches the last claim or, if you have none, any two cards.

    {"*"}Rulings:* a royal matches its creature, and any royal matches “royal”. If several cards match, you choose. A royal laid this way draws a penalty card. Special cards are never laid. If you cannot pay in full, you lose at once and lay nothing.
alt-roach-specials = The joker and the blank, and the forfeit that each one costs.
rules-roach-cover-title = Table options
rules-roach-cover =
    The host can choose these in the lobby.
    - **Spare cards under the pile:** the first player gets one card left over from the deal. Any others go under the penalty pile, not back in the box.
    - **Empty hand loses at once:** if the taker has not lost, a player whose hand is now empty does.
    - **Long duel**, for two: a penalty pile of 16, and five of a creature to lose.
    - **No aids:** no warnings before a move that can lose.

    Cockroach Poker Royal is by Jacques Zeimet. *Rulings* are this bot's answers where the rules we could read are silent.
alt-roach-cover = The creatures of Cockroach Poker Royal on a fan of cards.

## The panel, and the last thing that happened

alt-roach-seat = { $who }, { $count } in hand: { $cards }
step-card = Pick a card to offer
step-player = Who gets it?
step-claim = Tell { $who } that it is a…
step-claim-note = ✓ is the truth. You may lie.
step-chosen = Your card: { $card }
red-can-lose = 🚨 marks a card that can lose you the game.
forfeit-second = You lay the { $card }. Pick the second card.
past-caught = { $sender } was caught lying ({ $cards })
past-fooled = { $sender } fooled { $taker } ({ $cards })
past-doubted = { $taker } doubted the truth ({ $cards })
everyone-else-wins = 🏆 Everyone else wins!
past-believed = { $sender } was believed ({ $cards })
past-forfeit = { $who } paid a forfeit ({ $cards })
no-such-card = I don't know that card; pick one from the list.

## Other names that people type, with a comma and a space between

card-bat-also = bats
card-cockroach-also = roach, roaches, cockroaches
card-fly-also = flies
card-rat-also = rats
card-scorpion-also = scorpions
card-stinkbug-also = stink bugs, bug, bugs
card-toad-also = toads, frog, frogs
card-royal-also = king, crown, royals
card-joker-also = jokers
card-blank-also = blanks

## A game night's awards

award-lies = 🎭 **Biggest liar:** { $who }, with { $count ->
    [one] 1 lie
   *[other] { $count } lies
}
award-right_calls = 🎯 **Sharpest eye:** { $who }, with { $count ->
    [one] 1 right call
   *[other] { $count } right calls
}
