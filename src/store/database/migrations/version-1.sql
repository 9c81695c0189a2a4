-- A club's database. Boards, marks, moves, openings and causes are spelt as in record.txt.

CREATE TABLE members (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,             -- as it is shown, such as "ann" or "ann (2)"
    key TEXT,                       -- the fingerprint of an SSH key
    code TEXT,                      -- for a member who has no key
    CHECK ((key IS NULL) <> (code IS NULL))
) STRICT;

-- `club remove` leaves the member's id here, for a server that has them in memory.
CREATE TABLE removals (
    member INTEGER PRIMARY KEY
) STRICT;

CREATE TABLE ratings (
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    board TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    PRIMARY KEY (member, board)
) STRICT, WITHOUT ROWID;

-- A member's settings.txt, ladder.txt, game.txt and puzzles.txt, in the formats of those files.
CREATE TABLE documents (
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (member, name)
) STRICT, WITHOUT ROWID;

-- The finished games, in the order in which they ended. A seat names a member or a guest, or
-- neither if it was a CPU's or its member has been removed.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    time INTEGER NOT NULL,          -- seconds since 1970, in UTC
    place TEXT NOT NULL,            -- a "listed" or a "private" table, or a member "alone"
    board TEXT NOT NULL,
    opponent TEXT NOT NULL,         -- who had the second seat: "friend", "two-player" or a CPU
    first_mark TEXT NOT NULL,
    moves TEXT NOT NULL,
    opening TEXT,                   -- for a game that is opened by Swap2
    assisted INTEGER NOT NULL,
    winner TEXT,
    cause TEXT,
    first_member INTEGER REFERENCES members ON DELETE SET NULL,
    first_guest TEXT,
    second_member INTEGER REFERENCES members ON DELETE SET NULL,
    second_guest TEXT
) STRICT;

CREATE INDEX games_by_place ON games (place);
CREATE INDEX games_by_first_member ON games (first_member);
CREATE INDEX games_by_second_member ON games (second_member);

CREATE VIEW named_games AS
SELECT
    games.*,
    coalesce((SELECT name FROM members WHERE id = first_member), first_guest) AS first_name,
    coalesce((SELECT name FROM members WHERE id = second_member), second_guest) AS second_name
FROM games;

-- The open tables. A seat that has a holder has a code.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    code TEXT,                      -- for a private table
    in_tournament INTEGER NOT NULL,
    board TEXT NOT NULL,
    opponent TEXT NOT NULL,
    first_mark TEXT NOT NULL,
    moves TEXT NOT NULL,
    opening TEXT,                   -- for a game that is opened by Swap2
    assisted INTEGER NOT NULL,
    winner TEXT,
    cause TEXT,
    counted INTEGER NOT NULL,       -- whether the game has ended once already
    clock TEXT,
    x_milliseconds INTEGER,
    o_milliseconds INTEGER,
    wins INTEGER NOT NULL,          -- the score, as the first seat would give it
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    first_name TEXT NOT NULL,
    first_member INTEGER REFERENCES members ON DELETE CASCADE,
    first_key TEXT,
    first_code TEXT NOT NULL,
    second_name TEXT,
    second_member INTEGER REFERENCES members ON DELETE CASCADE,
    second_key TEXT,
    second_code TEXT
) STRICT;

-- The tournament that is running, or else the last one.
CREATE TABLE tournament (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    board TEXT NOT NULL,
    opening TEXT NOT NULL,          -- "free" or "swap2"
    clock TEXT NOT NULL,
    milliseconds INTEGER NOT NULL,
    milliseconds_left INTEGER NOT NULL
) STRICT;

CREATE TABLE entrants (
    member INTEGER PRIMARY KEY REFERENCES members ON DELETE CASCADE,
    is_in INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    games_as_x INTEGER NOT NULL,
    last_opponent INTEGER
) STRICT;
