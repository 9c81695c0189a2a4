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
