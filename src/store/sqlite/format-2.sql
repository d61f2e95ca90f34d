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

DROP TABLE IF EXISTS snapshots;

-- Rooms that are gone, and whose rows are being deleted from `id` back, a few at a time.
CREATE TABLE doomed (
    room TEXT    PRIMARY KEY,
    id   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Whether the file may still hold stray copies of deleted rows.
ALTER TABLE meta ADD COLUMN unwiped INTEGER NOT NULL DEFAULT 0;

PRAGMA user_version = 2;
