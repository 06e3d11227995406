language-name = English
list-separator = {", "}
all-of = { $others } and { $last }
two-sentences = { $first } { $then }


## The lobby

seats-taken = Players ({ $count } of { $most })
host = host
wins-so-far = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
lobby-waiting = Waiting for players
lobby-ready = Ready to start
dm-consent = Hands come by DM, or under *My hand* if yours are closed.
lobby-closes = closes { $when }
pace-live = Live: 90 seconds a move
pace-slow = Slow: 24 hours a move
join = Join
leave = Leave
start = Start
add-computer = Add computer
remove-computer = Remove computer
choose-level = Change a computer's level
choose-terms = Choose what to change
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
my-hand = My hand
skip = Skip animation
rematch = Rematch
replay = Watch replay
take-seat = Play for { $who }
former-player = Former player
seat-computer = ({ $level })
seat-missed = (⏰ missed a move)
seat-away = (💤 away: the computer plays)
seat-left = (🚪 left: the computer plays)
paused = ⏸️ Paused: no one is playing
paused-advice = Press the green button to go on, or the table closes { $when }.
closed-ended = This table was ended early.
closed-expired = This lobby closed after a long wait. Use `/play` to open another.
closed-empty = Everyone left this lobby. Use `/play` to open another.
closed-abandoned = This game closed because no one was playing.
closed-locked-out = This game closed because the bot could not post here.
closed-gone = This game closed because its channel could not be reached.
series = 📊 Wins in { $games } games: { $scores }
ping = { $mention }, it's your move. [Go to the table](<{ $link }>)
dms-closed = I can't send you DMs, so press **My hand** on the table, or use `/hand`, to see your cards.
no-pictures-here = This table is text only, because I lack the { $permission } permission here.
done = Done.
table-below = The table is at the bottom of the channel.
joined-rematch = You have joined [the rematch](<{ $link }>).
left-lobby = You have left the lobby.
left-game = You have left, and the computer plays for you. Press the green button on the table to come back.
removed = { $who } has been removed from the table.
ended = The table is closed.

## Refusals: one sentence that says why, and what to do instead

no-table = There is no table in this channel; open one with `/play`.
channel-busy = This channel already has a table; bring it down with `/table`, or play in another channel or thread.
servers-only = Open a table where your friends are; here you can `/practice`.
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
table-finished = That table is finished; open a new one with `/play`.
not-started = The game has not started yet.
already-started = The game has already started.
already-seated = You are already at this table.
table-full = This table is full.
too-few-players = It takes two to play, so wait for a friend or press Add computer.
no-computer = There is no computer player to remove.
host-only = Only the host or a moderator can do that.
host-starts = The host starts the game; anyone seated may once the lobby has been quiet for two minutes.
managers-only = Only someone with the Manage Server permission can change the settings.
not-seated = You are not playing at this table, but you can join the next game or take a seat that is given up.
they-are-not-seated = That person is not at this table.
you-left = You have left this game; press the green button on the table to take your seat back.
you-are-away = The computer is holding your seat; press the green button on the table to take it back.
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
no-replay = There is no such finished game that you can see.
unknown-control = That control is out of date; use `/table` or `/help`.
restarting = The bot is restarting, so try again in a moment; your game is safe.
too-fast = You are pressing too fast, so wait a moment.
store-unavailable = That could not be saved, so nothing has changed; try again in a moment.
bug = Something went wrong on my side; if it happens again, give the bot's operator the reference `{ $reference }`.

## Illegal moves

illegal-malformed = That move has no valid “{ $key }”.
illegal-game-over = The game is over.
illegal-out-of-turn = It is not that player's move.

## Hands and results

winners = 🏆 { $who } { $count ->
    [one] wins!
   *[other] win!
}
your-hand = Your hand ({ $count })
hand-kept-current = { $game } in { $channel }. This message is kept current while you play.
to-the-table = Go to the table
lobby-full = Full, and ready

## Options

pace-none = No clock
speed-normal = Normal
speed-fast = Fast
term-live = Live pace
term-live-note = 90 seconds a move, and then the computer makes it
term-no_clock = No clock
term-no_clock-note = Take as long as you like. The table closes after 7 idle days
term-fast = Fast
term-fast-note = Shorter pauses for computer moves and reveals
options = Options
options-intro = {"*"}*Table options.** Changes are saved at once.
too-many-computers = This game has room for at most { $most } computers beside you.

## In play

details = Details
rules-button = Rules
story-so-far = The story so far
computer-for = { $who } (auto-played)
clock-live = ⏳ 90 seconds to move. At { $when }, the computer does it.
clock-live-brief = ⏳ Move by { $when } (90 seconds)
clock-slow = ⏳ Time is up { $when }
clock-live-missed = ⏰ You missed a move. Play by { $when }
clock-slow-missed = ⏰ You missed a move. Time is up { $when }
clock-stopped = ⏸️ The clock is stopped
ping-deadline = Your time is up { $when }.
take-a-seat = Fill an empty seat
seat-removed = (🚫 removed: the computer plays)
skip-is-for-players = Only the people at the table can skip.
ratings = 📈 Ratings: { $changes }
no-winner = No one wins: the computer finished for someone who had left.
playing-in-thread = A game of { $game } is under way in { $thread }
ended-in-thread = { $game } in { $thread }: { $outcome }
hand-place = { $game } in { $channel }
hand-left = You left this game. Take your seat back at the table to see your hand again.
hand-taken = Someone else is now playing your seat.
hand-removed = You were removed from this game.
you-have-been-removed = You have been removed from the table of { $game } in { $channel }.
ambiguous = That could mean more than one thing, so pick one: { $choices }
answer-refused = Discord would not take that answer here; try again, or in another channel.
bot-not-in-server = My commands are installed here, but I am not in this server, so ask a manager to [invite me](<{ $link }>).
not-in-this-thread = I am not in this private thread; mention { $mention } here to add me, and try again.

## Ending early

end-question = This game is rated. You can end it as your own loss, or ask the others to end it with no result.
end-question-substitute = This game is rated for the others, so you can only ask them to end it with no result.
end-as-my-loss = End it as my loss
ask-the-others = Ask the others
keep-playing = Keep playing
remover-cannot-ask = You removed a rival from this game, so you cannot ask.
asks-to-end = 🏳️ { $who } asks to end with no result{ $count ->
    [one] {""}
   *[other] {" "}({ $count } agree)
}
agree-to-end = Agree to end it
play-on = Play on
already-agreed = You have already agreed to end the game, and the others have yet to.
closed-ended-by = { $who } ended this table early.
closed-agreed = { $who } asked to end this game, and all agreed: no result.
closed-conceded = { $who } ended this game as their own loss.
closed-idle = This game closed after 7 days with no move.
closed-idle-by = This game closed after 7 days with no move, as a loss for { $who }.
closed-too-long = This game reached the limit of 2,000 moves, and closed with no result.
too-long = That is longer than { $limit } characters, so pick from the list instead.
left-game-rated = You have left, and the computer plays for you. It counts as a loss unless you come back, by the green button on the table.
left-game-paused = You have left, so the game is paused. It closes unless someone presses the green button on the table.
too-many-threads = This server has as many open threads as Discord allows; close a few, or use `/play` inside one.
aside-left = 🚪 { $who } left; the computer fills in.
aside-removed = 🚫 { $who } was removed; the computer fills in.
aside-away = 💤 { $who } is away; the computer fills in.
aside-back = 👋 { $who } is back.
aside-took-over = 👋 { $who } took over an empty seat.
aside-plays-on = ▶️ { $who } wants to play on, so the game goes on.
walked-out = { $who } had left, and { $count ->
    [one] loses
   *[other] lose
}.
leave-game = Leave the game…
end-game = End the game…
leave-question = If you leave, the computer plays for you, and you cannot win unless you come back.
leave-question-alone = No one else is playing, so leaving pauses the game. It closes unless you come back.
leave-question-rated = If you leave, the computer plays for you. It counts as a rated loss unless you come back.
leave-now = Leave the game
end-question-for-all = This ends the game for everyone, with no winner, and cannot be undone.
end-for-all = End it for everyone
which-game = Which one do you mean?
which-server = The table here: { $game }
which-practice = My practice: { $game }
which-daily = My daily challenge: { $game }
which-night = The game night here
hand-line = Your hand: { $cards }
left-and-ended = You have left, and the others had all agreed to end the game.
which-chat = The table here: { $game }
computer-next = The computer moves next. If it does not, press any button.
bring-down = Move table to the bottom
my-data = My data
