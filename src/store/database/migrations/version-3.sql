-- ## Slow games



-- ## Challenges



-- ## Keys, bans and the operator's orders

-- An operator's command leaves its order here, and a server deletes it on carrying it out.
CREATE TABLE orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    member INTEGER                  -- who may have been removed, so this is no foreign key
) STRICT;

INSERT INTO orders (kind, member) SELECT 'remove', member FROM removals;

DROP TABLE removals;



-- ## Tournaments
