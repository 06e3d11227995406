-- In each of these, `kept_from` is the Unix time from which PARLOR_KEEP_DAYS counts.

CREATE TABLE nights (
    id         INTEGER PRIMARY KEY,  -- the id of the interaction that opened it
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    drawn      INTEGER NOT NULL,     -- whether Discord is up to date
    kept_from  REAL,                 -- NULL while open
    data       TEXT NOT NULL,        -- JSON: people, rounds and points
    shown      TEXT NOT NULL         -- JSON: what Discord shows
);
CREATE UNIQUE INDEX one_night_per_channel ON nights (channel_id) WHERE kept_from IS NULL;
CREATE INDEX nights_by_age ON nights (kept_from);

CREATE TABLE night_mentions (
    user_id  INTEGER NOT NULL,
    night_id INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    PRIMARY KEY (user_id, night_id)
) WITHOUT ROWID;
CREATE INDEX night_mentions_by_night ON night_mentions (night_id);

-- What a person has turned off: `invitations` or `notices`.
CREATE TABLE opt_outs (user_id INTEGER NOT NULL, kind TEXT NOT NULL, PRIMARY KEY (user_id, kind)) WITHOUT ROWID;

CREATE TABLE subscriptions (
    guild_id  INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    game      TEXT,                  -- `any` for all; NULL once stopped
    pinged_at REAL NOT NULL,
    kept_from REAL NOT NULL,
    UNIQUE (guild_id, user_id)
);
CREATE INDEX subscriptions_by_user ON subscriptions (user_id);
CREATE INDEX subscriptions_by_age ON subscriptions (kept_from);

-- Those that have not been taken up, so that no one can be pestered.
CREATE TABLE invitations (
    guild_id   INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,     -- or a role's id
    inviter_id INTEGER,
    kept_from  REAL NOT NULL
);
CREATE INDEX invitations_by_user ON invitations (user_id);
CREATE INDEX invitations_by_inviter ON invitations (inviter_id);
CREATE INDEX invitations_by_age ON invitations (kept_from);

CREATE TABLE months (
    guild_id  INTEGER NOT NULL,
    game      TEXT NOT NULL,
    month     TEXT NOT NULL,         -- such as 2026-12, in UTC
    user_id   INTEGER NOT NULL,
    name      TEXT NOT NULL,
    games     INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    kept_from REAL NOT NULL,
    UNIQUE (guild_id, game, month, user_id)
);
CREATE INDEX months_by_user ON months (user_id);
CREATE INDEX months_by_age ON months (kept_from);

CREATE TABLE night_champions (
    guild_id  INTEGER NOT NULL,
    game      TEXT NOT NULL,
    won_at    REAL NOT NULL,
    user_id   INTEGER NOT NULL,
    name      TEXT NOT NULL,
    kept_from REAL NOT NULL
);
CREATE INDEX night_champions_by_server ON night_champions (guild_id, game, won_at);
CREATE INDEX night_champions_by_user ON night_champions (user_id);
CREATE INDEX night_champions_by_age ON night_champions (kept_from);

-- Games against the computer, in any server or none.
CREATE TABLE ladders (
    user_id INTEGER NOT NULL,
    game    TEXT NOT NULL,
    counts  TEXT NOT NULL,           -- JSON: games and wins by level, with and without hints
    PRIMARY KEY (user_id, game)
) WITHOUT ROWID;

CREATE TABLE dailies (
    day       INTEGER NOT NULL,      -- days since 1970, in UTC
    game      TEXT NOT NULL,
    mark      TEXT NOT NULL,         -- a hash of day and user, so that deleting one's data gives no second try
    user_id   INTEGER,
    guild_id  INTEGER NOT NULL,      -- whose board it is on; 0 for none
    table_id  INTEGER,
    name      TEXT NOT NULL,
    streak    INTEGER NOT NULL,
    won       INTEGER,               -- NULL until it is finished
    margin    INTEGER,
    kept_from REAL NOT NULL,
    UNIQUE (day, game, mark)
);
CREATE INDEX dailies_by_user ON dailies (user_id, game, day);
CREATE INDEX dailies_by_board ON dailies (guild_id, game, day);
CREATE INDEX dailies_by_age ON dailies (kept_from);
