ALTER TABLE rounds ADD COLUMN token TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN accents TEXT NOT NULL DEFAULT 'loose';
ALTER TABLE rounds ADD COLUMN origin TEXT NOT NULL DEFAULT 'own';
ALTER TABLE rounds ADD COLUMN extras TEXT;
ALTER TABLE rounds ADD COLUMN counts INTEGER NOT NULL DEFAULT 1;
ALTER TABLE rounds ADD COLUMN dismissed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE cards ADD COLUMN origin TEXT NOT NULL DEFAULT 'own';
ALTER TABLE cards ADD COLUMN extras TEXT;
ALTER TABLE cards ADD COLUMN is_learned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE cards ADD COLUMN introduced_at REAL;
ALTER TABLE lists ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE class_sets ADD COLUMN accents TEXT NOT NULL DEFAULT 'loose';
ALTER TABLE class_sets ADD COLUMN hear_word INTEGER NOT NULL DEFAULT 0;
ALTER TABLE class_sets ADD COLUMN used_at REAL NOT NULL DEFAULT 0;
ALTER TABLE class_sets ADD COLUMN pupils_gone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pupils ADD COLUMN is_reminded INTEGER NOT NULL DEFAULT 1;
CREATE TABLE teacher_keys (
    player TEXT NOT NULL,
    teacher_key TEXT NOT NULL,
    PRIMARY KEY (player, teacher_key)
);
CREATE TABLE removed_pupils (
    code TEXT NOT NULL,
    player TEXT NOT NULL,
    PRIMARY KEY (code, player)
);
CREATE TABLE deleted_sets (code TEXT PRIMARY KEY);
CREATE TABLE homework (
    player TEXT NOT NULL,
    code TEXT NOT NULL,
    nickname TEXT NOT NULL,
    started_at REAL NOT NULL,
    link TEXT NOT NULL,
    PRIMARY KEY (player, code)
);
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player TEXT NOT NULL,
    kind TEXT NOT NULL,
    facts TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    changed_at REAL NOT NULL
);
CREATE INDEX matches_by_player ON matches (player, kind);
CREATE TABLE players (
    player TEXT PRIMARY KEY,
    seen_at REAL NOT NULL
);
CREATE TABLE devices (
    browser TEXT PRIMARY KEY,
    player TEXT NOT NULL
);
CREATE TABLE pairing_codes (
    player TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    expires_at REAL NOT NULL
);
CREATE TABLE bundles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    expires_at REAL
);
CREATE TABLE parts (
    player TEXT NOT NULL,
    bundle INTEGER NOT NULL,
    number INTEGER NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (bundle, number)
);
CREATE INDEX parts_by_player ON parts (player);
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player TEXT NOT NULL,
    list_id INTEGER,
    source INTEGER,
    pages INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    facts TEXT NOT NULL
);
CREATE INDEX drafts_by_player ON drafts (player);
CREATE TABLE dice (secret TEXT NOT NULL);
INSERT INTO dice VALUES (hex(randomblob(16)));
CREATE INDEX pupils_by_player ON pupils (player);
CREATE INDEX class_sets_by_player ON class_sets (player);
DROP INDEX rounds_counted;

UPDATE rounds SET token = id, counts = mode != 'duel', dismissed = status != 'playing';
UPDATE cards SET is_learned = state = 2;

-- Version 1 marked a built-in category with "@", which a teacher's own may start with too.
UPDATE rounds SET origin = 'pack', category = substr(category, 2)
    WHERE category LIKE '@%' AND (mode = 'daily' OR is_in_pack(lang, answer, clue, category));
UPDATE cards SET origin = 'pack', category = substr(category, 2)
    WHERE category LIKE '@%' AND is_in_pack(lang, word, clue, category);
UPDATE class_sets SET entries = with_origins(lang, entries);

-- A list's entries become a bundle of parts, and the list keeps an outline of them.
INSERT INTO bundles (id, player, bytes) SELECT id, player, bytes FROM lists;
INSERT INTO parts
    SELECT player, lists.id, key, CAST(value AS BLOB) FROM lists, json_each(list_parts(lang, entries));
UPDATE lists SET bytes = id, entries = list_outline(lang, entries);
ALTER TABLE lists RENAME COLUMN bytes TO bundle;
ALTER TABLE lists RENAME COLUMN entries TO outline;

-- The duels of each track become a match.
INSERT INTO matches (id, player, kind, facts, changed_at)
    SELECT max(id), player, 'duel', '{}', max(started_at) FROM rounds
    WHERE mode = 'duel' GROUP BY player, track;
UPDATE rounds SET lap = (
    SELECT max(id) FROM rounds AS other WHERE other.track = rounds.track AND other.player = rounds.player
) WHERE mode = 'duel';
UPDATE rounds SET track = 'duel' WHERE mode = 'duel';

-- "daily en 2026-12-25" becomes "daily en", with the day's number from the year 1 as its lap.
UPDATE rounds SET lap = julianday(substr(track, 10)) - julianday('0001-01-01') + 1,
    track = substr(track, 1, 8)
    WHERE mode = 'daily' AND julianday(substr(track, 10));

-- "normal 6 en ..." loses its lives, which no longer set a series apart.
UPDATE rounds
    SET track = mode || substr(track, length(mode) + 1 + instr(substr(track, length(mode) + 2), ' '))
    WHERE mode IN ('normal', 'evil', 'review', 'challenge');

-- Of a series' unfinished rounds, the older ones stay open only if they were really begun.
UPDATE rounds SET dismissed = 1
    WHERE NOT dismissed AND mode != 'duel' AND (mode = 'daily' OR (moves = '' AND hints = ''))
    AND id < (
        SELECT max(id) FROM rounds AS other
        WHERE other.track = rounds.track AND other.player = rounds.player
    );

-- A daily word that was only looked at must not stand in the way of a later day's.
UPDATE rounds SET dismissed = 1 WHERE mode = 'daily' AND moves = '' AND hints = '';

-- Version 1 kept no times for these, so they count as used now unless a round tells otherwise.
UPDATE class_sets SET used_at = strftime('%s', 'now')
    WHERE NOT EXISTS (SELECT 1 FROM rounds WHERE track = 'class ' || code);
INSERT INTO players
    SELECT player, strftime('%s', 'now') FROM (
        SELECT player FROM settings UNION SELECT player FROM lists
        UNION SELECT player FROM class_sets UNION SELECT player FROM pupils
        EXCEPT SELECT player FROM rounds
    );

CREATE INDEX rounds_counted
    ON rounds (player, finished_at, status, misses, category, origin, mode, counts)
    WHERE status IN ('won', 'lost') AND counts;
CREATE INDEX rounds_undismissed ON rounds (player, track) WHERE NOT dismissed;
