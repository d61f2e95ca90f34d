-- From format 2 to format 3, whose entries may hold events that release 2 does not know.

-- One row, whose random key decides the secret of each day.
CREATE TABLE adivina_daily (key text NOT NULL);

INSERT INTO adivina_daily VALUES (concat(random(), random(), clock_timestamp()));

UPDATE adivina_meta SET format = 3;
