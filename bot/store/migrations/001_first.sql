CREATE TABLE meta (key TEXT PRIMARY KEY, value) WITHOUT ROWID;

CREATE TABLE tables (
    id         INTEGER PRIMARY KEY,  -- the id of the interaction that opened it
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    host_id    INTEGER,
    status     TEXT NOT NULL,        -- lobby, playing, over, closed or damaged
    revision   INTEGER NOT NULL,
    brisk      INTEGER NOT NULL,
    due_at     REAL,                 -- on the parlor's clock
    redraw_at  REAL,                 -- NULL: Discord is up to date; 0: being drawn; else when to try
    ended_at   REAL,                 -- Unix time; NULL while open
    data       TEXT NOT NULL,        -- JSON: seats and terms
    shown      TEXT NOT NULL,        -- JSON: what Discord shows
    steps      TEXT NOT NULL         -- JSON lines: the deal, then each move with the dice that followed
);
CREATE UNIQUE INDEX one_table_per_channel ON tables (channel_id) WHERE ended_at IS NULL;
CREATE INDEX open_by_host ON tables (host_id) WHERE ended_at IS NULL;
CREATE INDEX by_server ON tables (guild_id, ended_at);
CREATE INDEX by_briskness ON tables (brisk) WHERE brisk;
CREATE INDEX by_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX by_redraw ON tables (redraw_at) WHERE redraw_at IS NOT NULL;
CREATE INDEX by_end ON tables (ended_at) WHERE ended_at IS NOT NULL;

-- Which tables know of whom, so that a person's data can be found and deleted.
CREATE TABLE mentions (
    user_id  INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX mentions_by_table ON mentions (table_id);

CREATE TABLE servers (
    guild_id   INTEGER PRIMARY KEY,
    settings   TEXT NOT NULL DEFAULT '{}',
    removed_at REAL                  -- Unix time at which the server removed the bot
);
CREATE INDEX by_removal ON servers (removed_at) WHERE removed_at IS NOT NULL;

CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    mu       REAL NOT NULL,
    sigma    REAL NOT NULL,
    counts   TEXT NOT NULL,          -- JSON: games, wins and habits
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX standings_by_user ON standings (user_id);

CREATE TABLE dm_channels (user_id INTEGER PRIMARY KEY, channel_id INTEGER NOT NULL);
