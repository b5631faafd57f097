CREATE TABLE taletable_format (version integer NOT NULL);
CREATE TABLE taletable_entries (
    room text NOT NULL,
    number integer NOT NULL,
    written timestamptz NOT NULL DEFAULT now(),
    body bytea NOT NULL,
    PRIMARY KEY (room, number)
);
CREATE INDEX taletable_rooms ON taletable_entries (room) WHERE number = 0;
INSERT INTO taletable_format VALUES (1);
