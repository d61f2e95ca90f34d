-- Format 1. Times in bigint are milliseconds since the Unix epoch, by the nodes' clocks.

CREATE TABLE adivina_meta (
    format   integer NOT NULL,
    alive_at bigint
);

INSERT INTO adivina_meta VALUES (1, NULL);

-- The primary key is what lets one writer win each version of a room.
CREATE TABLE adivina_entries (
    room   text COLLATE "C" NOT NULL,
    seq    bigint NOT NULL,
    at     bigint NOT NULL,
    events text   NOT NULL,
    PRIMARY KEY (room, seq)
);

CREATE INDEX adivina_rooms ON adivina_entries (room) WHERE seq = 1;

CREATE TABLE adivina_outages (
    ended bigint PRIMARY KEY,
    began bigint NOT NULL
);

-- The rest describes running nodes, which write it again if it is lost.

CREATE UNLOGGED TABLE adivina_nodes (
    node    text PRIMARY KEY,
    seen_at timestamptz NOT NULL
);

CREATE UNLOGGED TABLE adivina_attendance (
    room       text COLLATE "C" NOT NULL,
    node       text NOT NULL REFERENCES adivina_nodes ON DELETE CASCADE,
    attendance jsonb NOT NULL,
    offer      jsonb,
    PRIMARY KEY (room, node)
);

CREATE INDEX adivina_offers ON adivina_attendance (room) WHERE offer IS NOT NULL;
