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

-- A club is known by the id of its own table, whose number is 0.
ALTER TABLE tables ADD COLUMN club_id INTEGER REFERENCES tables;
ALTER TABLE tables ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET club_id = id;
CREATE UNIQUE INDEX tables_by_club ON tables (club_id, number);
-- What the room is, beside its table: a club, or a further table of one. Null is a new club.
ALTER TABLE tables ADD COLUMN venue TEXT;
-- These four are read off the documents, as `game` is.
ALTER TABLE tables ADD COLUMN closed INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE tables ADD COLUMN summary TEXT;
ALTER TABLE tables ADD COLUMN awaits TEXT;
CREATE INDEX tables_by_awaited ON tables (awaits) WHERE awaits IS NOT NULL;
ALTER TABLE tables ADD COLUMN reviewing INTEGER NOT NULL DEFAULT FALSE;

-- One row a finished game.
CREATE TABLE results (
    club_id INTEGER NOT NULL REFERENCES tables,
    number INTEGER NOT NULL,
    game TEXT NOT NULL UNIQUE REFERENCES games,
    result TEXT NOT NULL,
    -- False for a game that the careers' opening balances already hold.
    counts INTEGER NOT NULL,
    PRIMARY KEY (club_id, number)
) WITHOUT ROWID;

CREATE TABLE finishes (
    club_id INTEGER NOT NULL,
    player TEXT NOT NULL,
    number INTEGER NOT NULL,
    place INTEGER NOT NULL,
    -- After the game, if it was rated.
    rating INTEGER,
    PRIMARY KEY (club_id, player, number)
) WITHOUT ROWID;

CREATE TABLE careers (
    club_id INTEGER NOT NULL REFERENCES tables,
    player TEXT NOT NULL,
    -- What it was before results were kept.
    opening TEXT,
    -- That, with every result that counts.
    career TEXT NOT NULL,
    PRIMARY KEY (club_id, player)
) WITHOUT ROWID;

-- What one room's actor has to tell another's.
CREATE TABLE memos (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables,
    body TEXT NOT NULL
);
CREATE INDEX memos_by_table ON memos (table_id);

-- What is owed beside messages: rooms to make, invites, and rooms to leave.
CREATE TABLE chores (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables,
    body TEXT NOT NULL,
    -- The time of an attempt that may have worked.
    tried INTEGER,
    -- Whether the people have been told that it is slow.
    told INTEGER NOT NULL DEFAULT FALSE
);

-- By the game's rules and moves, with no names. Any may be dropped: it comes out the same again.
CREATE TABLE reviews (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL UNIQUE,
    report TEXT NOT NULL
);

-- The games that a club was sent as files, for its analysis board.
CREATE TABLE uploads (
    club_id INTEGER NOT NULL REFERENCES tables,
    number INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (club_id, number)
);

-- Days count from 1970, in UTC.
CREATE TABLE problems (
    club_id INTEGER NOT NULL REFERENCES tables,
    day INTEGER NOT NULL,
    problem TEXT NOT NULL,
    -- Whether its day is over, and any solution that was owed is on its way.
    closed INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (club_id, day)
);
CREATE INDEX open_problems ON problems (day) WHERE NOT closed;

CREATE TABLE answers (
    club_id INTEGER NOT NULL REFERENCES tables,
    player TEXT NOT NULL,
    day INTEGER NOT NULL,
    name TEXT NOT NULL,
    action TEXT NOT NULL,
    is_best INTEGER NOT NULL,
    PRIMARY KEY (club_id, player, day)
) WITHOUT ROWID;

-- In a club that has its problem posted unasked: the last day for which it was.
ALTER TABLE tables ADD COLUMN problem_posted INTEGER;
CREATE INDEX tables_by_problem ON tables (problem_posted) WHERE problem_posted IS NOT NULL;
