-- A database of version 2, which every later version must open.
PRAGMA application_id = 1399811177;
PRAGMA user_version = 2;
CREATE TABLE bests (
    player BLOB NOT NULL,
    board TEXT NOT NULL,
    day TEXT NOT NULL,
    score INTEGER NOT NULL,
    cards_home INTEGER,
    PRIMARY KEY (player, board, day)
) WITHOUT ROWID;
-- The player whose cookie is 0123456789abcdef0123456789abcdef.
INSERT INTO bests VALUES
    (X'3eb1bd439947eb762998e566ccc2e099', 'spider-1', '', 1164, NULL),
    (X'3eb1bd439947eb762998e566ccc2e099', 'spider-2', '', 540, 39),
    (X'3eb1bd439947eb762998e566ccc2e099', 'spider-2', '2030-01-31', 561, 13),
    (X'3eb1bd439947eb762998e566ccc2e099', 'vegas-3', '', 208, NULL);
