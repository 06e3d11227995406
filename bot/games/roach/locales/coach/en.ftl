## Moves and reasons

do-offer = Offer your { FORM($card, "explained") } to { $who } and say “{ $claim }”
do-pass = Pass it to { $who } and say “{ $claim }”
do-forfeit = Lay { $cards }
situation-roach-answer = { $who } had sent you a card, saying “{ $claim }”.
situation-roach-pass = You had peeked at a { $card }.
situation-roach-forfeit = You had to lay cards from your hand face up, as a forfeit.

# A call
why-roach-surely-false = You can see every card that would make “{ $claim }” true, so it is a lie.
why-roach-doubt-can-lose = A wrong Doubt could lose you the game.
why-roach-believe-can-lose = A wrong Believe could lose you the game.
why-roach-scarce = Your hand and the table show { $seen } of the { $total } { $claim } cards. Few are left, which points to a lie.
why-roach-plenty = Your hand and the table show { $seen ->
    [0] none
   *[other] only { $seen }
} of the { $total } { $claim } cards, which points to the truth.
why-roach-liar = { $who } has lied { $count } times out of { $total }, which points to a lie.
why-roach-honest = { $who } has been honest { $count } times out of { $total }, which points to the truth.
why-roach-likely-true = From the cards in sight and the play so far, it is about { $odds }% likely to be true.
why-roach-likely-lie = From the cards in sight and the play so far, it is about { $odds }% likely to be a lie.
why-roach-stakes-true = It may well be no { $claim }, but the stakes favour Believe: if it is true, { $who } takes it.
why-roach-stakes-lie = It may well be a { $claim }, but the stakes favour Doubt: if it is a lie, { $who } takes it.
why-roach-call-can-lose = If you are wrong, you take the card, and it could lose you the game.
why-roach-believe-takes = If it is a lie, you take the card, whatever it is.
why-roach-doubt-takes = If it is true, you take the { $claim }{ $count ->
    [1] , your first
   *[other] , which makes { $count } face up
}.
why-roach-doubt-takes-royal = If it is true, you take the royal and a penalty card.
why-roach-mix-answers = The other answer is fine too: good players vary, to be hard to predict.
why-roach-guess-can-lose = A wrong guess could lose you the game.
why-roach-peek = You see the card and pass it on, so someone else has to guess.
why-roach-peek-takes = If the next player guesses right, you take the card.

# An offer or a pass
why-roach-special = If { $who } takes the { $card }, they must lay one or two cards from their hand.
why-roach-finishes = { $who } has { $count } { $card } cards face up, and loses the game by taking this one.
why-roach-hurts = { $who } already has { $count } { $card } { $count ->
    [one] card
   *[other] cards
} face up, so another would hurt.
why-roach-hurts-less = { $who } has { $count ->
    [0] no { $card }
    [one] only one { $card }
   *[other] only { $count } { $card } cards
} face up, so this would hurt less.
why-roach-threat = { $who } has { $count } { $claim } cards face up. A wrong Doubt would bring another, so they may not risk it.
why-roach-truth = It is the truth: if { $who } doubts you, they take the card.
why-roach-bluff = It is a bluff: if { $who } believes you, they take the card.
why-roach-believer = { $who } has believed { $count } times out of { $total }, so a bluff may well work.
why-roach-doubter = { $who } has doubted { $count } times out of { $total }, so the truth may well catch them out.
why-roach-return-can-lose = If they guess right, you take the card, and it could lose you the game.
why-roach-return-special = If they guess right, you lay one or two cards from your own hand.
why-roach-return = If they guess right, you take the { $card }{ $count ->
    [1] , your first
   *[other] , which makes { $count } face up
}.
why-roach-return-royal = If they guess right, you take this { $card } and a penalty card.
why-roach-mix-lies = Good players mix lies and truth here, to be hard to predict.

# A forfeit
why-roach-only-way = It is the only way that you can pay.
why-roach-stays-low = It adds to the creatures that you have fewest of face up.
why-roach-hurts-least = Of the cards that you may lay, this hurts your chances least.
why-roach-forfeit-can-lose = Laying this could lose you the game.
why-roach-forfeit = You will have { $count } { $card } { $count ->
    [one] card
   *[other] cards
} face up.
why-roach-penalty = A royal also brings you the penalty card: the { $card }.

## A review's tip

tip-roach-general = Keep mixing lies with the truth, so that no one can predict you.
tip-roach-danger = When one more of a creature would lose you the game, avoid any move that could bring it.
tip-roach-count = Count the named creature in your hand and on the table. The more you see, the likelier a lie.
tip-roach-stakes = Before you guess, ask which mistake would hurt you more, and guard against that one.
tip-roach-peek = When a wrong guess would hurt, peek and pass the card on.
tip-roach-forfeit = Lay creatures that you have taken few of, and keep your royals.
tip-roach-target = Pass a card to someone who already has that creature.
tip-roach-threat = Name the creature that your rival has most of. They will hardly dare to doubt it.
tip-roach-card = Offer creatures that your rival has face up and you do not.

## Tells

tell-roach-claims = You { $way ->
    [yes] lied
   *[no] told the truth
} in { $count } of your { $total } claims.
tell-roach-passes = When passing a card on, you { $way ->
    [yes] lied
   *[no] told the truth
} { $count } times out of { $total }.
tell-roach-theirs = When naming a creature that the receiver had face up, you { $way ->
    [yes] lied
   *[no] told the truth
} { $count } times out of { $total }.
tell-roach-own = When naming a creature that you had face up, you { $way ->
    [yes] lied
   *[no] told the truth
} { $count } times out of { $total }.
tell-roach-calls = You { $way ->
    [yes] believed
   *[no] doubted
} in { $count } of your { $total } calls.

## A first game

lesson-roach-goal = Avoid taking cards: { $count } of one creature in front of you loses.
lesson-roach-offer = Offer a card and name it, truly or not. If they guess right, you take it. If not, they do.
lesson-roach-call = Guess if the claim is true. If you are right, the sender takes the card. If not, you do.
lesson-roach-peek = Or peek at the card, and pass it on with a claim of your own.
lesson-roach-pass = Pass it to someone who has not seen it. If they guess right, you take it.
lesson-roach-last = Everyone else has seen this card, so you cannot peek and pass it on.
lesson-roach-royal = A 👑 royal counts as its creature too. Taking one costs an extra penalty card.
lesson-roach-penalty = When a royal's penalty card is a royal too, you take another.
lesson-roach-special = The 🃏 joker is any creature, the ⬜ blank none. Take one, and you lay 1 or 2 cards from your hand.
lesson-roach-forfeit = You can offer that joker or blank later. The cards that you lay count toward your { $count }.
lesson-roach-empty-hand = You also lose if you must offer or lay a card and have none left.
lesson-roach-lead = Whoever takes a card makes the next offer.
lesson-roach-deck = There are 9 of each creature. The more of them you can see, the likelier a lie.
lesson-roach-penalty-special = A joker or blank taken as a penalty card just goes into your hand.
