# Every word that players see. To add a language, copy this file to <Discord locale>.ftl and translate it.
# Names arrive escaped and marked; cards arrive with their emoji.
# A continued line cannot begin with an asterisk, so it is written {"*"}.

language-name = English
list-separator = {", "}

## Games

game-roach = Cockroach Poker Royal
game-jackal = Jackal & High
blurb-roach = Slide a card face down and say what it is, or lie. Whoever ends up with four of one creature loses. 2–6 players.
blurb-jackal = Roll three eight-sided dice and hit the cards' numbers exactly. Most paw prints wins. 2–5 players.

## Slash commands. Names: lower case, no spaces, 32 characters. Descriptions: 100.

command-play = play
command-play-about = Open a table in this channel
command-table = table
command-table-about = Bring this channel's table down to the bottom
command-hand = hand
command-hand-about = See your hand, privately
command-leave = leave
command-leave-about = Leave the table; in a game, the computer takes your seat
command-remove = remove
command-remove-about = Remove a player from the table (host or moderator)
command-end = end
command-end-about = End this channel's game with no winner (host or moderator)
command-rules = rules
command-rules-about = Learn a game in a few illustrated pages
command-help = help
command-help-about = What this bot can do
command-stats = stats
command-stats-about = Games, wins, rating and style in this server
command-leaderboard = leaderboard
command-leaderboard-about = This server's best-rated players
command-replay = replay
command-replay-about = Step through a finished game with all cards open
command-privacy = privacy
command-privacy-about = See what is stored about you, or delete it
command-settings = settings
command-settings-about = Language, pictures, threads and default options for this server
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
command-jackal = jackal
command-jackal-place = place
command-jackal-place-about = Put one or more of your dice on the cards
command-jackal-reroll = reroll
command-jackal-reroll-about = Roll your last die again
command-jackal-valley = valley
command-jackal-valley-about = Go to Vulture Valley, when no die fits
option-game = game
option-game-about = Which game
option-finished-about = Which finished game; the latest if left out
option-pace = pace
option-pace-about = How long each move may take
option-player = player
option-player-about = Whom to remove
option-user = user
option-user-about = Whose statistics; your own if left out
option-card = card
option-card-about = The card from your hand; only you see this
option-to = to
option-to-about = Who gets the card
option-claim = claim
option-claim-about = What you say it is
option-cards = cards
option-cards-about = The card or cards to lay face up
option-dice = dice
option-dice-about = Pick from the list, or type pairs such as: 5 on 13, 8 on 13

## The lobby

seats-taken = Players ({ $count } of { $most })
host = host
wins-so-far = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
lobby-waiting = Press **Join** to sit down. On your own? **Add computer**.
lobby-ready = Press **Join** to sit down. The host presses **Start** when everyone is in.
dm-consent = If you play, your hand comes by DM. With DMs closed, *My hand* shows it here.
lobby-closes = Closes { $when } if nothing happens
pace-live = Live: 90 seconds a move
pace-slow = Slow: 24 hours a move
join = Join
leave = Leave
start = Start
add-computer = Add computer
remove-computer = Remove computer
how-to-play = How to play
choose-level = Change a computer's level
choose-terms = Table options: standard rules
level-easy = easy
level-normal = normal
level-hard = hard
level-easy-note = Makes a beginner's mistakes
level-normal-note = Plays soundly
level-hard-note = Plays to win
computer-name-0 = Mothilda
computer-name-1 = Sir Slug
computer-name-2 = Dr. Weevil
computer-name-3 = Newton
computer-name-4 = Miss Mantis
computer-name-5 = Old Possum
term-leftovers = Spare cards under the pile
term-leftovers-note = Cards left over from the deal go under the penalty pile, not back in the box
term-empty_hand = Empty hand loses at once
term-empty_hand-note = You lose as soon as your last card is gone, not when you next have to lead
term-long_duel = Long duel
term-long_duel-note = Two players only: a penalty pile of 16, and five of a creature to lose
term-last_die_rolls = Three rolls for the last die
term-last_die_rolls-note = A single die is rolled three times in all, not four
term-slow = Slow pace
term-slow-note = 24 hours a move, with a ping when it is your turn
term-no_aids = No aids
term-no_aids-note = No warnings before a losing move, and no odds
term-no_pictures = No pictures
term-no_pictures-note = Tables, hands and rules as text alone
term-threads = A thread for each game
term-threads-note = The bot needs the Create Public Threads permission
opened-in-thread = **{ $who }** opened a table of { $game }. Join in { $thread }

## Any table

thinking = The computer is thinking…
time-left = ⏳ { $who }'s time is up { $when }
my-hand = My hand
skip = Skip ⏭
rematch = Rematch
replay = Replay
take-seat = Play as { $who }
former-player = Former player
seat-computer = ({ $level })
seat-missed = (⏰ missed a move)
seat-away = (💤 away: the computer plays)
seat-left = (🚪 left: the computer plays)
paused = ⏸️ Paused: no one is playing
paused-advice = Take a seat to go on. Otherwise the table closes { $when }.
closed-ended = This table was ended early.
closed-expired = This lobby closed after a long wait. Use `/play` to open another.
closed-empty = Everyone left this lobby. Use `/play` to open another.
closed-abandoned = This game closed because no one was playing.
closed-locked-out = This game closed because the bot could not post here.
closed-gone = This game closed because its channel could not be reached.
series = 📊 **After { $games } games:** { $scores }
ping = { $mention }, it's your move. [Go to the table](<{ $link }>)
dms-closed = I can't send you DMs, so press **My hand** on the table, or use `/hand`, to see your cards.
no-pictures-here = This table is text only, because I lack the { $permission } permission here.
done = Done.
move-made = Done. The table shows your move.
table-below = The table is at the bottom of the channel.
joined-rematch = You have joined the rematch.
left-lobby = You have left the lobby.
left-game = You have left, and the computer plays your seat. It counts as a loss unless you take the seat back.
removed = { $who } has been removed from the table.
ended = The table is closed.

## Refusals: one sentence that says why, and what to do instead

no-table = There is no table in this channel; open one with `/play`.
channel-busy = This channel already has a table; bring it down with `/table`, or play in another channel or thread.
servers-only = Games are played in a server's channel, not in DMs.
server-limit = This server already has { $limit } open tables, so one must finish first.
host-limit = You already host { $limit } open tables, so finish or `/end` one first.
missing-permissions = I lack these permissions in this channel, so ask a moderator to grant them: { $permissions }.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-attach_files = Attach Files
permission-create_public_threads = Create Public Threads
thread-failed = Discord would not open a thread here; try again, or use `/play` inside a thread.
table-unknown = That table no longer exists; open a new one with `/play`.
table-damaged = That game could not be read back and has been set aside; open a new one with `/play`.
table-finished = That table is finished; press Rematch or use `/play`.
not-started = The game has not started yet.
already-started = The game has already started.
already-seated = You are already at this table.
table-full = This table is full.
too-few-players = It takes two to play, so wait for a friend or press Add computer.
no-computer = There is no computer player to remove.
host-only = Only the host or a moderator can do that.
host-starts = The host starts the game; anyone seated may once the lobby has been quiet for two minutes.
managers-only = Only someone with the Manage Server permission can change the settings.
terms-long-duel-needs-two = The long duel is for two players only, so the host must turn it off or play with two.
not-seated = You are not playing at this table, but you can join the next game or take a seat that is given up.
they-are-not-seated = That person is not at this table.
you-left = You have left this game; press your seat's **Play as** button to come back.
you-are-away = The computer is holding your seat; press its **Play as** button to take it back.
you-were-removed = You were removed from this game, so you cannot play in it.
one-seat-each = You have already had another seat in this game, so you cannot take this one.
seat-taken = Someone is playing that seat.
seat-sealed = Seats in this game can no longer be taken over.
leave-by-command = The game has started, so use `/leave` if you want to give up your seat.
not-your-turn = It is not your move; the top of the table says whose it is.
stale = The table has moved on since then, so look at it again.
other-game = This table is playing { $game }, so that command does not apply.
no-hands = This game has no hidden hands; everything is on the table.
pick-from-list = Pick one choice from each list.
placement-form = Pick from the list, or type each die and its card like this: `5 on 13, 8 on 13`.
which-twin = Two cards show { $card }, so write `{ $card }L` for the left one or `{ $card }R` for the right.
no-replay = There is no such finished game that you can see.
unknown-control = That control is out of date; use `/table` or `/help`.
press-again = That took too long to open, so press the button on the table again.
restarting = The bot is restarting, so try again in a moment; your game is safe.
too-fast = You are pressing too fast, so wait a moment.
store-unavailable = That could not be saved, so nothing has changed; try again in a moment.
bug = Something went wrong on my side; if it happens again, give the bot's operator the reference `{ $reference }`.

## Illegal moves

illegal-malformed = That move has no valid “{ $key }”.
illegal-game-over = The game is over.
illegal-out-of-turn = It is not that player's move.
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
illegal-place-one = At least one die must be placed.
illegal-die-not-rolled = The roll has no { $die } left to place.
illegal-no-such-pile = That card is not on the table.
illegal-over-the-number = Your dice on that card would total more than { $number }.
illegal-no-rerolls-left = There are no re-rolls left.
illegal-reroll-needs-last-die = Only a turn that starts with one die allows re-rolls.
illegal-a-die-fits = A die still fits on a card, so the valley is not allowed.

## Bad records

bad-not-json = This is not valid JSON (line { $line }, column { $column }).
bad-encoding = This is not UTF-8 or UTF-16 text.
bad-too-large = A record may be at most { $limit } bytes.
bad-too-deep = A record may be nested at most { $limit } deep.
bad-empty = There is no record here.
bad-not-an-object = A record must be a JSON object.
bad-missing-key = The key “{ $key }” is missing.
bad-mistyped-key = The key “{ $key }” must be { $kind ->
    [int] a whole number
    [str] a string
    [list] a list
    [dict] an object
   *[names] a list of strings
}.
bad-unknown-format = The key “format” must be 1.
bad-unknown-game = The key “game” must be one of: { $known }.
bad-player-count = The key “players” must list { $least } to { $most } names.
bad-unknown-option = The key “options” has an unknown option “{ $option }”.
bad-bad-option-value = In “options”, “{ $option }” has a value that the game does not know.
bad-long-duel-needs-two = In “options”, “long_duel” is for two players only.
bad-bad-first = The key “first” must be one of the seats, counted from 0.
bad-wrong-deck = The key “deck” must list each of the game's { $size } cards exactly once.
bad-bad-die = In “dice”, entry { $index } is not a whole number from 1 to 8.
bad-too-few-dice = The key “dice” has too few results for these moves.
bad-finished = The game is over, so there is no move to suggest.
bad-move = Move { $index }: { $reason }
story-heading = { $game }: { $players }
story-unfinished = The record stops here, with { $who } to move.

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
prompt-pass = { $who } has peeked
advice-pass = Now pass it to someone who has not seen it, with any claim.
prompt-forfeit = { $who }, pay a forfeit
advice-forfeit = Lay one { $claim } from your hand, or any two cards if you have none.
danger-believe = 🚨 A wrong **Believe** can lose the game.
danger-doubt = 🚨 A wrong **Doubt** can lose the game.
danger-either = 🚨 A wrong call, either way, can lose the game.
danger-sending = 🚨 Sending this can lose you the game
danger-laying = 🚨 Laying this can lose you the game
button-offer = Offer a card
button-believe = Believe
button-doubt = Doubt
button-peek = Peek and pass
button-pass = Pass it on
button-forfeit = Pay the forfeit
field-card = Your card
field-card-prompt = Only you see this
field-to = Slide it to
field-to-prompt = Pick a player
field-claim = Say it is a…
field-claim-prompt = The truth, or a lie
field-forfeit = { $count ->
    [one] Lay one card
   *[other] Lay two cards
}
only-card = Your card: **{ $card }**
only-target = It goes to { $who } ({ $cards })
second-copy = a second { $card }
forfeit-one = The claim was { $claim }, and you hold a match, so lay it face up.
forfeit-any-two = The claim was { $claim }, and you hold no match, so lay any two cards face up.
note-joker = True as any creature, never as “royal”
note-blank = Never true
note-royal = True of any crowned card
note-true = The truth.
note-lie = A lie.
peeked-card = It's a { $card }
peeked-true = { $who } told the truth: { $claim }.
peeked-lie = { $who } said { $claim }, and lied.
now-pass = Now pass it on with `/roach pass`, or with the button on the table.
chain-first = { $who }: “a { $claim }”
chain-agrees = { $who } peeked: “yes, a { $claim }”
chain-differs = { $who } peeked: “no, a { $claim }”
chain-holder = { $who }?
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
winners = 🏆 { $who } { $count ->
    [one] wins!
   *[other] win!
}
hand-size = ✋{ $count }
nothing-face-up = nothing face up
penalty-pile = **Penalty pile** ({ $count }): { $card } on top
penalty-empty = **Penalty pile**: empty
roach-legend = ✋ in hand · { $limit } of a kind loses
your-hand = Your hand ({ $count })
hand-empty = No cards
card-in-play = The card on its way is a { $card }.
hand-kept-current = { $game } in { $channel }. This message always shows your current hand.
to-the-table = Go to the table
open-hand = ✋ { $who }: { $cards }
recap-bluff = 🎭 **Boldest bluff:** { $sender } sold { $caller } a { $card } as a { $claim }.
recap-call = 🎯 **Best call:** { $caller } rightly { $call ->
    [believe] believed
   *[doubt] doubted
} { $sender }, and dodged a { $card }.
habit-lies = Lies { $percent }% of the time (claims: { $count })
habit-calls = Calls rightly { $percent }% of the time (calls: { $count })
alt-roach-table = The table, with each player's face-up cards.
alt-hand = Your hand: { $cards }

## Jackal & High

paws = 🐾{ $count }
prompt-roll = { $who } rolled 🎲 { $dice }
prompt-last-die = { $who }, last die: 🎲 { $dice }
advice-place = Place at least one die. Hit a number exactly to win the card; the rest are rolled again next turn.
advice-last-die = Place it, or roll it again. Dice that fall short go to the valley 🦅.
advice-last-roll = No re-rolls are left, so place it.
advice-nothing-fits-yet = It fits nowhere. Roll again, or go to the valley.
advice-nothing-fits = Nothing fits, so the roll goes to the valley.
earlier-rolls = Rolls so far: { $dice }
odds-reroll = Re-rolls give you { $percent }% to hit exactly, with { $dice }.
odds-finish = { $percent }% to finish { $card }
odds-none = { $card } will be out of reach
dice-kept = { $count ->
    [one] 1 die left
   *[other] { $count } dice left
}
choose-placement = Place your dice: { $dice }
choice-exact = ✅ { $dice } on { $card }: exact, { $count ->
    [one] 1 paw
   *[other] { $count } paws
}
choice-lucky8 = ✅ { $dice } on { $card }: exact
choice-to-go = { $dice } on { $card }: { $room } to go
choice-short = { $dice } on { $card }: { $room } short 🦅
twin-l = { $card } (left)
twin-r = { $card } (right)
button-reroll = 🎲 Re-roll ({ $count } left)
button-valley = 🦅 Go to the valley
button-split = Place die by die
split-advice = Choose a card for at least one die. Your dice on a card may not total more than its number.
field-die = Your { $die }
keep-die = Keep it, and roll it next turn
too-much-with = Too much together with your { $dice }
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
deck-ran-out = The deck could not fill the table again, so the game is over.
beat-tumbling = { $who } rolls the last die again… 🎲
beat-scoring = All dice are down. Scoring!
beat-hits = ✅ Exact hits
beat-roll-off = Roll-off!
beat-sweep = 🍀 The Lucky8 sweeps the table!
beat-valley = Into Vulture Valley…
recap-hit = 🍀 **Luckiest throw:** { $who } hit { $card } with { $dice }, a { $percent }% chance.
recap-roll-off = 🍀 **Luckiest throw:** { $who } won the roll-off for { $card } with { $dice }, a { $percent }% chance.
recap-sweep = 🧹 **Biggest sweep:** { $who } took 🐾{ $count } with one Lucky8.
habit-hits = { $average } exact hits a round ({ $count } in all)
habit-valley = Valley luck: 🐾{ $won } won, 🐾{ $lost } lost
alt-jackal-table = The table. Cards: { $cards }. Paw prints: { $scores }.

## Rules pages

which-rules = Which game would you like to learn?
back = ◀ Back
next = Next ▶
rules-roach-cards-title = Don't collect the critters
rules-roach-cards =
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
rules-jackal-cards-title = Hunt for paw prints
rules-jackal-cards =
    Win cards by making their numbers **exactly** with your three eight-sided dice. Most paw prints 🐾 wins.
    - **1–7** are worth 1 paw, **9–16** are worth 2, and **17–21** are worth 3.
    - A **Take2** lies under the next card, and goes to whoever wins it. *Ruling:* it is worth 2 paws, and is never lost.

    Each round, the table is filled to one more card than there are players. When the deck cannot fill it, the game ends. *Ruling:* equal scores share the win.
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
    - **No aids:** choices show no odds. The odds assume that you aim at that card alone, and can put any die you don't want elsewhere.

    Jackal & High is by Andreas Schmidt. *Rulings* are this bot's answers where the rules we could read are silent.
alt-jackal-cover = A jackal, with cards and eight-sided dice.

## Help, privacy and settings

help =
    ## Critter Parlor
    `/play` opens a table. Friends press **Join**, or you add computer players. Everything after that is buttons.

    {"*"}*At a table**
    `/table` brings it down to the bottom · `/hand` shows your cards
    `/leave` gives your seat to the computer
    `/remove` and `/end` are for the host or a moderator
    `/roach` and `/jackal` make any move by typing

    If your time runs out, the computer moves for you. After twice in a row it keeps your seat until you take it back.

    {"*"}*Afterwards**
    `/stats` · `/leaderboard` · `/replay`

    {"*"}*More**
    `/rules` · `/privacy` · `/settings` for server managers
credits = An unofficial fan project. Cockroach Poker Royal is by Jacques Zeimet, and Jackal & High is by Andreas Schmidt.
contact = Questions and problems: { $contact }
privacy =
    ## What this bot stores
    - For each game that you join: your Discord ID, display name and language, the server and channel, and the moves. It is deleted { $days } days after the game ends.
    - The ID of your DM channel, while any of those games is kept.
    - Your statistics and rating in each server, until you delete them, or until { $days } days after that server removes the bot.

    It never reads or stores what you write in chat.
delete-my-data = Delete my data
delete-warning = This takes you out of every open game, erases your name from past ones, and deletes your statistics and ratings in every server. Messages already posted in Discord stay. It cannot be undone.
delete-for-good = Delete it for good
keep-my-data = Keep it
deleted = Your data has been deleted.
settings-intro =
    ## Server settings
    Changes are saved at once. Language and pictures also apply to open tables.
settings-language = Language of public messages
language-auto = Follow the server's language
settings-tables = Every table
settings-game = Default options for { $game }
settings-standard = Standard

## Statistics and replays

stats-title = Statistics: { $who }
stats-rated = Rating **{ $rating }** · won { $wins } of { $games } rated
stats-casual = With computers or as a substitute: won { $wins } of { $games }
stats-none = No games yet.
leaderboard-title = 🏆 Leaderboard
leaderboard-row = { $place } **{ $who }** · { $rating } · won { $wins } of { $games }
leaderboard-empty = No rated games yet.
leaderboard-note = Only games among people are rated. Leaving counts as a loss.
replay-position = Replay · { $game } · move { $turn } of { $last }
replay-deal = The cards are dealt.
far-back = ⏪ 10
far-on = 10 ⏩
to-the-deal = ⏮ Start
to-the-end = End ⏭
record-file = Get the record
record-note = The whole game, in a file that `parlor replay` reads.
