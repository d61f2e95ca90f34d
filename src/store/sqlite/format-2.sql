-- From format 1 to format 2, whose entries may hold events that release 1 does not know.

-- What is quicker to keep than to work out again. It is no part of the format, and may be emptied
-- at any time. A blob is whole if its `parts` rows are there, all with one `stamp`.
CREATE TABLE cache (
    room  TEXT    NOT NULL,
    slot  INTEGER NOT NULL,
    part  INTEGER NOT NULL,
    parts INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    bytes BLOB    NOT NULL,
    PRIMARY KEY (room, slot, part)
) STRICT;

-- Rooms that are gone, and whose rows are being deleted from `id` back, a few at a time.
CREATE TABLE doomed (
    room TEXT    PRIMARY KEY,
    id   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

PRAGMA user_version = 2;
