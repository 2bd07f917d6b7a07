-- Released migrations are never edited: add a file instead.

-- The id of the event that an entry stands for, so that paging can put it in its place.
ALTER TABLE inbox ADD COLUMN event TEXT;
-- On the bot's running clock.
ALTER TABLE inbox ADD COLUMN received INTEGER NOT NULL DEFAULT 0;
UPDATE inbox SET received = (SELECT clock FROM progress);

-- What the room has lately refused to take.
ALTER TABLE tables ADD COLUMN limits TEXT;

-- The latest reactions that took a seat or cast a vote, and that their senders may remove.
CREATE TABLE reactions (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables,
    event TEXT NOT NULL,
    user TEXT NOT NULL,
    topic TEXT NOT NULL,
    stamp INTEGER NOT NULL
);
CREATE INDEX reactions_by_table ON reactions (table_id);

-- The tiles on the board of each game that may not be analysed. It is filled at every start.
CREATE TABLE guarded_boards (
    table_id INTEGER PRIMARY KEY REFERENCES tables,
    tiles TEXT NOT NULL
);

-- A finished game's record now gives the places that its result has.
UPDATE games SET record = json_set(record, '$.ties', 'starter_loses')
WHERE json_valid(record) AND id IN (
    SELECT game FROM results WHERE iif(json_valid(result), result ->> 'fixture', NULL) IS NOT NULL
);
UPDATE games SET record = json_set(record, '$.forfeits', json((
    SELECT json_group_array(json_set(value, '$.shared', json('true')))
    FROM json_each(record, '$.forfeits')
)))
WHERE result IS NOT NULL AND iif(json_valid(record), json_array_length(record, '$.forfeits') > 1, FALSE);

-- A game that is given against a player has a cause.
UPDATE memos SET body = json_set(
    body, '$.call[1].lose.cause', iif(body ->> '$.call[1].lose.is_rated', 'resigned', 'ruling')
)
WHERE iif(json_valid(body), body -> '$.call[1].lose', NULL) IS NOT NULL;
