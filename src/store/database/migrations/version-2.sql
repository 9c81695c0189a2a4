-- The moment up to which a rating's deviation allows for absence, in seconds since 1970. For an
-- existing rating, that is the member's last game against another member on that board.
ALTER TABLE ratings ADD COLUMN as_of INTEGER NOT NULL DEFAULT 0;

UPDATE ratings SET as_of = coalesce(
    (
        SELECT max(time) FROM games
        WHERE (first_member = ratings.member OR second_member = ratings.member)
            AND first_member IS NOT NULL AND second_member IS NOT NULL
            AND games.board = ratings.board
    ),
    unixepoch()
);

-- A code that version 1 let somebody use as a name. It works until its member uses their new one.
ALTER TABLE members ADD COLUMN leaked_code TEXT;

-- When a guest became a member, version 1 copied their games between people, names and all. Each
-- copy now gives its member the guest's seat in the original, which was stored within the same few
-- seconds, and is then deleted.
CREATE TEMPORARY TABLE copies AS
    SELECT id, time, board, moves, first_mark, first_member AS member
    FROM games
    WHERE place = 'alone' AND opponent = 'friend';

CREATE INDEX temp.copies_by_moves ON copies (moves);

UPDATE games SET first_member = copies.member, first_guest = NULL
FROM copies
WHERE games.place <> 'alone' AND games.first_guest NOTNULL
    AND games.moves = copies.moves AND games.board = copies.board
    AND games.first_mark = copies.first_mark AND abs(games.time - copies.time) <= 10;

UPDATE games SET second_member = copies.member, second_guest = NULL
FROM copies
WHERE games.place <> 'alone' AND games.second_guest NOTNULL
    AND games.moves = copies.moves AND games.board = copies.board
    AND games.first_mark <> copies.first_mark AND abs(games.time - copies.time) <= 10;

DELETE FROM games WHERE id IN (SELECT id FROM copies);

DROP TABLE copies;
