-- From format 1 to format 2, whose entries may hold events that release 1 does not know. Nodes of
-- that release may be running, so all that they use stays as it is.

-- Logical replication refuses updates to a table with no key.
ALTER TABLE adivina_meta ADD PRIMARY KEY (format);

UPDATE adivina_meta SET format = 2;

-- What is quicker to keep than to work out again. It is no part of the format, and may be emptied
-- at any time.
CREATE UNLOGGED TABLE adivina_cache (
    room  text COLLATE "C" NOT NULL,
    slot  bigint NOT NULL,
    bytes bytea  NOT NULL,
    PRIMARY KEY (room, slot)
);

-- The cache goes with its room, whichever release deletes that. A foreign key would do the same,
-- at the price of a query for each entry.
CREATE FUNCTION adivina_uncache() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS
    $$ BEGIN DELETE FROM adivina_cache WHERE room = OLD.room; RETURN NULL; END $$;

CREATE TRIGGER adivina_uncache AFTER DELETE ON adivina_entries
    FOR EACH ROW WHEN (OLD.seq = 1) EXECUTE FUNCTION adivina_uncache();
