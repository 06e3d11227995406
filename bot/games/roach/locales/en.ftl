## Cockroach Poker Royal

card-bat = bat
    .explained = { ICON() }bat
card-cockroach = cockroach
    .explained = { ICON() }cockroach
card-fly = fly
    .explained = { ICON() }fly
card-rat = rat
    .explained = { ICON() }rat
card-scorpion = scorpion
    .explained = { ICON() }scorpion
card-stinkbug = stink bug
    .explained = { ICON() }stink bug
card-toad = toad
    .explained = { ICON() }toad
card-royal = royal
    .explained = { ICON() }royal (any crowned card)
card-joker = joker
    .explained = { ICON() }joker (true as any creature)
card-blank = blank
    .explained = { ICON() }blank (always a lie)
card-royal-of = royal { $creature }
    .explained = { ICON() }royal { $creature }
prompt-offer = { $who }, offer a card
advice-offer = Send it face down to anyone and say what it is. You may lie. If they guess right, you take it; if not, they do.
prompt-answer = { $who }, is it a { FORM($claim, "explained") }?
advice-answer = If you guess right, the sender takes the card; if not, you do. Or peek at it, and pass it on to someone else.
advice-peek = Peek to look; you must then pass it on.
advice-call = If you guess right, the sender takes the card; if not, you do.
advice-last = Everyone else has seen it. If you guess right, the sender takes the card; if not, you do.
prompt-pass = { $who }, pass the card on
advice-pass = You have peeked, so send it to someone who has not seen it, and say what it is. You may lie.
prompt-forfeit = { $who }, pay a forfeit
forfeit-owed = Add what was claimed, a { FORM($claim, "explained") }, from your hand to your taken cards. With no { $claim }, add any two.
danger-believe = 🚨 A wrong **Believe** can lose the game.
danger-doubt = 🚨 A wrong **Doubt** can lose the game.
danger-either = 🚨 Either call, if wrong, can lose the game.
danger-sending = 🚨 The { $card } can lose you the game.
danger-laying = 🚨 Laying { $cards } can lose you the game.
why-set = { $unseen ->
    [yes] This card could be your
   *[no] You could end up with a
} { $limit ->
    [5] fifth
   *[4] fourth
} { $creature }.
why-sets = More than one creature could bring you to { $limit } of a kind.
why-penalty = A royal and its penalty could give you a { $limit ->
    [5] fifth
   *[4] fourth
} { $creature }.
why-empty-hand = You would have no card left to offer.
why-forfeit = If it comes back, its forfeit may be too much.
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
chain-first = { $who } said “{ $claim }”.
chain-then = { $who } peeked and said “{ $claim }”.
chain-last = { $who } peeked and now says “{ $claim }”.
chain-only = { $who } sent it, saying “{ $claim }”.
chain-earlier = Earlier claims: { $claims }.
story-offers = { $who } slides a card to { $to }: “a { $claim }”.
story-passes = { $who } passes it to { $to }: “a { $claim }”.
story-peeks = { $who } peeks.
story-saw = (It is a { $card }.)
story-believes = { $who } believes “a { $claim }”.
story-doubts = { $who } doubts “a { $claim }”.
story-laid-penalty = The royal's penalty: { $who } must also take a { $card }.
story-laid-forfeit = { $who } pays the forfeit with a { $card }.
story-pocketed-challenge = { $who } keeps the { $card } in hand, and owes a forfeit.
story-pocketed-penalty = The penalty card is the { $card }, so { $who } takes it in hand.
beat-turning = The card turns over… 🥁
beat-forfeit = Whoever takes the joker or the blank keeps it, and lays what was claimed from their own hand, or else any two cards.
beat-royal = 👑 A royal is a crowned card, and this one counts as a { $creature }. Next it brings an extra card, as a penalty…
lost-set = 💀 { $who } loses: one { $creature } too many
lost-with = 💀 { $who } loses by taking a { $count ->
    [5] fifth
   *[4] fourth
} { $creature }
lost-empty-hand = 💀 { $who } loses: no cards left in hand
lost-cannot-pay = 💀 { $who } loses: not enough cards to pay the forfeit
hand-size = { $count } in hand
nothing-face-up = nothing face up
penalty-pile = {"*"}*Penalty for taking a royal:** this { $card }, from a pile of { $count }
penalty-empty = **Penalty pile**: empty
roach-legend = { $limit } of one creature loses. 🚨 marks a set that is one short, and 👑 one with a royal.
hand-empty = No cards
held-card = { FORM($card, "explained") } ×{ $count }
card-in-play = The card on its way is a { $card }.
open-hand = ✋ { $who } holds { $cards }
recap-bluff = 🎭 **Boldest bluff:** { $sender } made { $caller } believe that a { $card } was a { $claim }.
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

    The table marks three of a kind in red. With three toads:
    - Offering a toad can lose you the game.
    - Doubting “a toad” can lose it. Believing rarely can.
    - While a toad tops the penalty pile, any royal loses it.
alt-roach-losing = Two, three and four of one creature: the third is marked in red, and the fourth loses.
rules-roach-royals-title = Royals
rules-roach-royals =
    A royal counts as its creature, so a royal rat is true as “a rat” and as “a royal”.

    Whoever lays a royal also lays the **top penalty card**, and again if that is a royal too.

    A joker or blank from the pile just goes into your hand.
alt-roach-royals = A royal card draws the top card of the penalty pile after it.
rules-roach-specials-title = The joker and the blank
rules-roach-specials =
    The **joker** is true as any creature, but never as “royal”. The **blank** is never true.

    If you take one, it goes into your hand and you pay a **forfeit**: lay one card that matches the last claim or, if you have none, any two cards.

    If you cannot pay, you lose.
alt-roach-specials = The joker and the blank, and the forfeit that each one costs.
rules-roach-cover-title = Table options
rules-roach-cover =
    The host can choose these in the lobby.
    - **Spare cards under the pile:** the first player gets one card left over from the deal. Any others go under the penalty pile, not back in the box.
    - **Empty hand loses at once:** if the taker has not lost, a player whose hand is now empty does.
    - **Long duel**, for two: a penalty pile of 16, and five of a creature to lose.
    - **No aids:** no warnings before a move that can lose.

    Cockroach Poker Royal is by Jacques Zeimet.
alt-roach-cover = The creatures of Cockroach Poker Royal on a fan of cards.

## The panel, and the last thing that happened

alt-roach-seat = { $who }, { $count } in hand: { $cards }
step-card = Pick one card to offer
step-claim-blank = Whatever you say about the blank is a lie. Tapping a claim sends the card.
step-doubles = You hold several: { $cards }
step-holders = Already took a { $creature }: { $who }
step-player = Who gets it?
step-claim = Tell { $who } that it is a…
step-claim-note = The green ✓ is the truth, but you may lie. Tapping a claim sends the card.
step-picked = You picked:
step-private = Only you can see this. Nothing is played until you have made every choice.
previous-card = {"*"}*Previous card:** { $outcome }
final-card = {"*"}*The final card:** { $outcome }
was-creature = It really was a { $card }.
was-royal = It was a { $card }, so “{ $claim }” was true.
was-joker = It was the { $card }, a wild card, so “{ $claim }” was true.
was-not-creature = It was a { $card }, not a { $claim }.
was-not-joker = It was the { $card }, which is true as any creature, but never as a { $claim }.
was-not-blank = It was not a { $claim } but the { $card } card, which makes any claim a lie.
step-chosen = Your card: { $card }
forfeit-second = You lay the { $card }. Pick the second card.
past-caught = { $caller } caught the lie, so { $sender } had to take it.
past-fooled = { $caller } fell for a lie by { $sender }, and had to take it.
past-doubted = { $caller } wrongly doubted { $sender }, and had to take it.
everyone-else-wins = 🏆 Everyone else wins!
everyone-who-stayed-wins = 🏆 Everyone else who stayed wins!
past-believed = { $caller } rightly believed it, so its sender { $sender } had to take it.
past-owes = A { $card } is never laid face up: it goes into { $who }'s hand, and costs a forfeit.
past-paid-match = The { $card } goes into the hand, so { $who } had to lay a real { $first } instead, as a forfeit.
past-paid-two = The { $card } goes into the hand, and { $who } had no real { $claim } to lay instead, so forfeited a { $first } and a { $second }.
past-penalty = { $count ->
    [one] The royal also cost a penalty card: a { $cards }.
   *[other] Each royal also cost a penalty card: { $cards }.
}
past-penalty-pocketed = The royal's penalty card was the { $cards }, which went into their hand.
picture-limit = { $limit } of a kind loses
picture-taken = Taken, face up:
picture-penalty = If you take a crowned card,
picture-penalty-card = { $card ->
    [joker] take this joker too:
    [blank] take this blank too:
    [stinkbug] take this stink bug too:
   *[other] take this { $card } too:
}
picture-claim = { $claim }!
picture-card = { $card }
picture-asked = Hmm…
picture-peeked = I'll peek
picture-believed = I believe it
picture-doubted = I doubt it
picture-face-down = face down
picture-previous = previous card
picture-truth = told the truth
picture-lie = lied
picture-right = guessed right
picture-wrong = guessed wrong
picture-won = won
picture-lost = lost
picture-left = walked out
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
