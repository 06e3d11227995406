hint = 💡 Hint
follow-hint = Play that move
unmet-rules = 📖 { $count ->
    [one] A rule that never came up
   *[other] { $count } rules that never came up
}
review = Review my play
practise = Practise
give-up = Give up…
next-level = Next level: { $level }
no-hints-here = Hints are for `/practice` games only.
daily-won = 🏆 **{ $who }** beat the daily { $game } of { $day }.
daily-lost = ✖️ **{ $who }** lost the daily { $game } of { $day }.
daily-gave-up = 🏳️ **{ $who }** gave up the daily { $game } of { $day }.
daily-streak = 🔥 { $count ->
    [one] 1 day
   *[other] { $count } days
} in a row
daily-board = In this server, best result first ({ $count } played):
daily-row-won = { $place } **{ $who }** won{ $count ->
    [1] { "" }
   *[other] { " " }· { $count }-day streak
}
daily-row-lost = { $place } **{ $who }** lost{ $count ->
    [1] { "" }
   *[other] { " " }· { $count }-day streak
}
daily-next = One try a day. The next begins { $when }.
daily-ready = A new challenge is ready: `/daily`.
daily-late = You finished after its day, so it counts for your streak but not for the board. A new one is ready: `/daily`.
daily-carried-over = This is your unfinished challenge of { $day }. It no longer goes on the board, but finishing it counts for your streak. Afterwards, `/daily` begins today's.
daily-post = Post my result
daily-try-it = The same deal awaits you with `/daily`.
daily-already-played = There is one try a day, and you have had today's. The next begins at midnight UTC.
daily-closed = Others can still play that challenge, so its replay opens at midnight UTC.
replay-tomorrow = Replay, once the day is over
fingerprint = 🔒 Anti-cheat code: { $fingerprint }
fingerprint-note = 🔒 Proof of a fair shuffle: `{ $fingerprint }`. It is the fingerprint of a secret key that fixed all of this game's luck before the first move. The finished record holds the key, and `parlor verify` checks it.
give-up-now = Give up, and lose
give-up-question = Giving up ends this practice game, and counts as a loss.
give-up-question-daily = Giving up uses your only try at this challenge, and ends your run of days.
hint-price = Win without hints to meet harder rivals.
hints-keep-level = You had hints this time. Win without one to meet harder rivals.
practice-unfinished = You have an unfinished practice game against { $count ->
    [one] one computer
   *[other] { $count } computers
} ({ $level }). Starting a new one gives it up, as a loss.
practice-anew = Start a new one ({ $level })
practice-go-on = Go on with it
