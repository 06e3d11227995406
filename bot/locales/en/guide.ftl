## Rules pages

which-rules = Which game would you like to learn?
back = ◀ Back
next = Next ▶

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
deleting = Deleting your data…
