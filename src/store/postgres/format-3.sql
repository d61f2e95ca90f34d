-- From format 2 to format 3, whose entries may hold events that release 2 does not know.

UPDATE adivina_meta SET format = 3;
