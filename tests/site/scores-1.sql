-- A database of version 1, which every later version must open.
PRAGMA application_id = 1399811177;
PRAGMA user_version = 1;
CREATE TABLE bests (
    player BLOB NOT NULL,
    board TEXT NOT NULL,
    day TEXT NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (player, board, day)
) WITHOUT ROWID;
-- The player whose cookie is 0123456789abcdef0123456789abcdef.
INSERT INTO bests VALUES
    (X'3eb1bd439947eb762998e566ccc2e099', 'klondike', '', 3021),
    (X'3eb1bd439947eb762998e566ccc2e099', 'vegas-1', '', -7),
    (X'3eb1bd439947eb762998e566ccc2e099', 'vegas-3', '', 208),
    (X'3eb1bd439947eb762998e566ccc2e099', 'vegas-3', '2030-01-31', 23);
