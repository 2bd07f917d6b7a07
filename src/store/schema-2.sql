-- Released migrations are never edited: add a file instead.

-- Whether the room was upgraded. Its deadlines and its letters wait for the table to move.
ALTER TABLE tables ADD COLUMN replaced INTEGER NOT NULL DEFAULT FALSE;

-- The user whose command a letter answers, so that a rate limit is shared between people.
ALTER TABLE outbox ADD COLUMN asker TEXT;
-- How the letter is made plainer, once the server has refused it.
ALTER TABLE outbox ADD COLUMN form TEXT;

ALTER TABLE sent ADD COLUMN thread TEXT;
ALTER TABLE sent ADD COLUMN attached INTEGER NOT NULL DEFAULT TRUE;
-- The network's note of where its echo stood.
ALTER TABLE sent ADD COLUMN mark TEXT;
UPDATE sent SET thread = (SELECT thread FROM tables WHERE tables.id = table_id);

-- The latest commands that left the turn as it was, and that their senders may try to edit.
CREATE TABLE asked (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables,
    event TEXT NOT NULL,
    thread TEXT,
    stamp INTEGER NOT NULL
);
CREATE INDEX asked_by_table ON asked (table_id);
