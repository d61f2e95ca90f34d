-- Format 1. Times are milliseconds since the Unix epoch.

-- Every entry of every room, in the order of their commits. `previous` is the id of the same
-- room's entry before this one, or 0, so a room is read by walking back from its newest row.
CREATE TABLE log (
    id       INTEGER PRIMARY KEY,
    room     TEXT    NOT NULL,
    seq      INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    previous INTEGER NOT NULL,
    events   TEXT    NOT NULL
) STRICT;

-- Each room's newest row among those up to `meta.indexed_to`. Later rows are found by a scan.
CREATE TABLE heads (
    room TEXT    PRIMARY KEY,
    id   INTEGER NOT NULL,
    seq  INTEGER NOT NULL,
    at   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE outages (
    ended INTEGER PRIMARY KEY,
    began INTEGER NOT NULL
) STRICT;

CREATE TABLE meta (
    indexed_to INTEGER NOT NULL,
    alive_at   INTEGER
) STRICT;

INSERT INTO meta VALUES (0, NULL);

PRAGMA user_version = 1;
