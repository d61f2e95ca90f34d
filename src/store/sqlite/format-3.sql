-- From format 2 to format 3, whose entries may hold events that release 2 does not know.

PRAGMA user_version = 3;
