-- From format 2 to format 3, whose entries may hold events that release 2 does not know.

-- One row, whose random key decides the secret of each day.
CREATE TABLE daily (key TEXT NOT NULL) STRICT;

INSERT INTO daily VALUES (hex(randomblob(16)));

PRAGMA user_version = 3;
