-- ## Slow games

-- The time for which servers have run the club. Deadlines are in this time, so that none draws
-- nearer while no server runs.
CREATE TABLE club_time (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    seconds INTEGER NOT NULL
) STRICT;

INSERT INTO club_time VALUES (1, 0);

-- The games between two members with no clock. One that has ended is also in `games`, and stays
-- here until both players have seen how it ended.
CREATE TABLE slow_games (
    id INTEGER PRIMARY KEY,         -- no row of `tables` has the same id
    code TEXT,                      -- for a game that began at a private table
    board TEXT NOT NULL,
    opponent TEXT NOT NULL,
    first_mark TEXT NOT NULL,
    moves TEXT NOT NULL,
    opening TEXT,                   -- for a game that is opened by Swap2
    assisted INTEGER NOT NULL,
    winner TEXT,
    cause TEXT,
    counted INTEGER NOT NULL,       -- whether the game has ended once already
    wins INTEGER NOT NULL,          -- the score, as the first seat would give it
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    draw_offer TEXT,                -- the seat that offers a draw: "first" or "second"
    due INTEGER,                    -- the club time of the next move's deadline, while there is one
    first_member INTEGER REFERENCES members ON DELETE SET NULL,
    first_keeps INTEGER NOT NULL,   -- whether the game is still in this member's list
    second_member INTEGER REFERENCES members ON DELETE SET NULL,
    second_keeps INTEGER NOT NULL
) STRICT;

CREATE INDEX slow_games_by_code ON slow_games (code) WHERE code NOTNULL;
CREATE INDEX slow_games_by_due ON slow_games (due) WHERE due NOTNULL;
CREATE INDEX slow_games_by_first_member ON slow_games (first_member);
CREATE INDEX slow_games_by_second_member ON slow_games (second_member);

-- Removing a member calls their games off. Each stays until the opponent has seen that.
CREATE TRIGGER call_off_slow_games BEFORE DELETE ON members
BEGIN
    UPDATE slow_games SET due = NULL, first_keeps = 0 WHERE first_member = old.id;
    UPDATE slow_games SET due = NULL, second_keeps = 0 WHERE second_member = old.id;
    DELETE FROM slow_games
    WHERE (first_member = old.id OR second_member = old.id) AND NOT first_keeps AND NOT second_keeps;
END;

-- The open tables of such games become slow games, each with three days for its next move.
INSERT INTO slow_games
SELECT
    id, code, board, opponent, first_mark, moves, opening, assisted, winner, cause, counted,
    wins, losses, draws, NULL, iif(cause ISNULL, 3 * 24 * 60 * 60, NULL),
    first_member, 1, second_member, 1
FROM tables
WHERE clock ISNULL AND NOT in_tournament AND first_member NOTNULL AND second_member NOTNULL;

DELETE FROM tables WHERE id IN (SELECT id FROM slow_games);



-- ## Challenges

-- A challenge that has ended is kept until its sender has heard so, and may challenge again.
CREATE TABLE challenges (
    sender INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    recipient INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    board TEXT NOT NULL,
    opening TEXT NOT NULL,
    clock TEXT,
    stage TEXT NOT NULL,            -- open, accepted, declined, decline-heard, lapsed or withdrawn
    game INTEGER,                   -- the slow game that accepting began, which may have gone since
    since INTEGER NOT NULL,         -- when the stage began, in seconds of the club's time
    PRIMARY KEY (sender, recipient)
) STRICT, WITHOUT ROWID;

CREATE INDEX challenges_by_recipient ON challenges (recipient);



-- ## Keys, bans and the operator's orders

-- An operator's command leaves its order here, and a server deletes it on carrying it out.
CREATE TABLE orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    member INTEGER,                 -- who may have been removed, so this is no foreign key
    name TEXT,
    code TEXT,
    expires INTEGER,
    tournament INTEGER
) STRICT;

-- Only a server knows which guests are here. This is how it tells `club remove` that it found one.
CREATE TABLE guests_found (
    order_id INTEGER PRIMARY KEY
) STRICT;

INSERT INTO orders (kind, member) SELECT 'remove', member FROM removals;

DROP TABLE removals;

CREATE INDEX games_by_first_guest ON games (first_guest) WHERE first_guest NOTNULL;
CREATE INDEX games_by_second_guest ON games (second_guest) WHERE second_guest NOTNULL;

ALTER TABLE members ADD COLUMN is_banned INTEGER NOT NULL DEFAULT 0;

-- In seconds since 1970. An existing member was last here at their last game, if they have one.
ALTER TABLE members ADD COLUMN last_here INTEGER;

UPDATE members SET last_here = (
    SELECT max(time) FROM games WHERE id IN (
        (SELECT max(id) FROM games WHERE first_member = members.id),
        (SELECT max(id) FROM games WHERE second_member = members.id)
    )
);

-- A row of `members` has room for a code or one key. All the keys of a member who has a code, or
-- who has added a key, are here, the oldest first.
CREATE TABLE keys (
    id INTEGER PRIMARY KEY,
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    added INTEGER                   -- milliseconds since 1970, unless they joined with this key
) STRICT;

CREATE INDEX keys_by_member ON keys (member);

CREATE TABLE one_time_codes (
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    purpose TEXT NOT NULL,          -- "add-key" or "recovery"
    code TEXT NOT NULL,
    expires INTEGER NOT NULL,       -- seconds since 1970
    PRIMARY KEY (member, purpose)
) STRICT, WITHOUT ROWID;

CREATE TABLE former_names (
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (member, name)
) STRICT, WITHOUT ROWID;



-- ## Tournaments

-- Every tournament is kept. Only the one with the highest id can be running.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    time INTEGER,                   -- when it began, in seconds since 1970, if that is known
    board TEXT NOT NULL,
    opening TEXT NOT NULL,          -- "free" or "swap2"
    clock TEXT NOT NULL,
    milliseconds INTEGER NOT NULL,
    milliseconds_left INTEGER NOT NULL,
    cancelled INTEGER NOT NULL
) STRICT;
INSERT INTO tournaments
SELECT id, NULL, board, opening, clock, milliseconds, milliseconds_left, 0 FROM tournament;
DROP TABLE tournament;

-- A removed member's row stays, without them, so that the others keep their ranks.
ALTER TABLE entrants RENAME TO old_entrants;
CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    member INTEGER REFERENCES members ON DELETE SET NULL,
    is_in INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    games_as_x INTEGER NOT NULL,
    last_opponent INTEGER,
    UNIQUE (tournament, member)
) STRICT;
INSERT INTO entrants SELECT tournaments.id, old_entrants.* FROM tournaments, old_entrants;
DROP TABLE old_entrants;

-- Earlier versions did not say which games were a tournament's.
ALTER TABLE games ADD COLUMN tournament INTEGER;
CREATE INDEX games_by_tournament ON games (tournament) WHERE tournament NOTNULL;
