## Moves and reasons

do-offer = Offer your { $card } to { $who } as “a { $claim }”
do-pass = Pass it to { $who } as “a { $claim }”
do-forfeit = Pay with { $cards }
why-roach-mix-answers = No one answer is right. Good play mixes, and picks this about { $odds }% of the time.
why-roach-mix-lies = No one claim is right. Good play mixes, and lies here about { $odds }% of the time.
why-roach-mix-moves = Good play mixes this with other moves, to stay hard to read.
why-roach-surely-false = You can see every card that makes “{ $claim }” true, so it is a lie.
why-roach-peek = After a peek you pass it on, and take it only if your own claim is called rightly.
why-roach-doubt-fatal = You have { $claim } ×{ $count } face up. Doubting this can lose you the game.
why-roach-doubt-risky = A wrong Doubt can lose you the game.
why-roach-believe-risky = A wrong Believe can lose you the game.
why-roach-count = You can see { $seen } of the { $total } { $claim } cards.
why-roach-record = { $who } lied in { $lies } of the { $total } claims shown so far.
why-roach-sending-risky = If it comes back, it can lose you the game.
why-roach-threat = { $who } has { $claim } ×{ $count } face up, so this claim is frightening to doubt.
why-roach-special = Whoever takes the { $card } must pay a forfeit from hand.
why-roach-finishes = { $who } has { $card } ×{ $count } face up, and loses by taking this.
why-roach-hurts = { $who } already has { $card } ×{ $count } face up.
why-roach-costly = You have { $card } ×{ $count } face up, so it hurts if it comes back.
why-roach-cheap = If it comes back, it is only your first { $card }.
why-roach-truth = It is the truth: { $who } takes it by doubting.
why-roach-bluff = It is a bluff: { $who } takes it by believing.
why-roach-forfeit-risky = Laying this can lose you the game.
why-roach-forfeit = That makes { $card } ×{ $count } in front of you.
why-roach-penalty = A royal also brings you the top penalty card: { $card }.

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

lesson-roach-goal = Avoid taking cards. Whoever gets { $count } of one creature face up loses, and everyone else wins.
lesson-roach-offer = Slide any card face down to another player, and name a creature or “royal”. You may lie.
lesson-roach-call = Believe or doubt the claim. If you are right, the sender takes the card. If you are wrong, you do.
lesson-roach-peek = With three or more players, you may peek instead of calling. Then you must pass the card on.
lesson-roach-pass = A peeked card goes to someone who has not seen it, with any claim. The passer is now its sender.
lesson-roach-last = When everyone else has seen the card, its receiver cannot peek and must call.
lesson-roach-lead = Whoever takes the card lays it face up, and makes the next offer.
lesson-roach-deck = Each of the seven creatures has nine cards, one a royal. Count those you can see to judge a claim.
lesson-roach-royal = A 👑 royal counts as its creature. Both that creature and “royal” are true of it.
lesson-roach-penalty = Whoever lays a royal also lays the top penalty card, and again if that is a royal.
lesson-roach-joker = The 🃏 joker is true as any creature, but never as “royal”.
lesson-roach-blank = The ⬜ blank is a lie, whatever is claimed.
lesson-roach-forfeit = Take the joker or blank, and it goes in your hand. You lay one card matching the claim, or any two if you have none.
lesson-roach-penalty-special = A joker or blank from the penalty pile just goes in your hand, with no forfeit.
lesson-roach-empty-hand = You also lose if you must offer with an empty hand, or cannot pay a forfeit.
