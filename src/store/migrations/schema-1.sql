-- Released migrations are never edited: add a file instead.

PRAGMA application_id = 0x42617374;

CREATE TABLE progress (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    -- Milliseconds for which the bot has been running and connected.
    clock INTEGER NOT NULL,
    -- Everything that the homeserver said up to here is in the inbox, or was.
    cursor TEXT
);
INSERT INTO progress (id, clock) VALUES (1, 0);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    room TEXT NOT NULL UNIQUE,
    -- Whether the bot is in the room.
    present INTEGER NOT NULL DEFAULT FALSE,
    thread TEXT,
    -- Null until someone uses the table.
    document TEXT,
    -- These four are read off the document, so that a table can be found without loading it.
    game TEXT,
    web_key TEXT,
    deadline INTEGER,
    thinking INTEGER NOT NULL DEFAULT FALSE
);
CREATE INDEX tables_by_web_key ON tables (web_key) WHERE web_key IS NOT NULL;
CREATE INDEX tables_by_deadline ON tables (deadline) WHERE deadline IS NOT NULL AND present;

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables,
    -- With the whole deck.
    record TEXT NOT NULL,
    -- The final scores, once it is over.
    result TEXT
);

-- What could not be loaded, kept for repair.
CREATE TABLE damaged (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables,
    document TEXT,
    game TEXT,
    reason TEXT NOT NULL,
    found TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- What was heard and is not yet acted on.
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room TEXT NOT NULL,
    -- What fills a gap goes ahead of what was heard after the gap.
    ahead INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX inbox_by_room ON inbox (room, ahead DESC, id);

-- The latest events to have entered the inbox.
CREATE TABLE heard (
    id INTEGER PRIMARY KEY,
    event TEXT NOT NULL UNIQUE
);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables,
    urgency INTEGER NOT NULL,
    thread TEXT,
    body TEXT NOT NULL,
    -- Set before the first send. From then on the row is frozen.
    key TEXT
);
CREATE INDEX outbox_by_table ON outbox (table_id);

-- What our latest messages were about.
CREATE TABLE sent (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables,
    event TEXT NOT NULL UNIQUE,
    topic TEXT NOT NULL
);
CREATE INDEX sent_by_table ON sent (table_id);
