-- The new tables. step_4/ fills them from those that they replace, and then drops those.
CREATE TABLE assignments (
    player TEXT NOT NULL,
    id TEXT NOT NULL,
    teacher_key TEXT UNIQUE,
    code TEXT UNIQUE,
    name TEXT NOT NULL,
    class_name TEXT NOT NULL DEFAULT '',
    due TEXT,
    lang TEXT NOT NULL,
    is_sealed INTEGER NOT NULL DEFAULT 0,
    has_clues INTEGER NOT NULL DEFAULT 1,
    has_link INTEGER NOT NULL DEFAULT 0,
    made_at REAL,
    used_at REAL NOT NULL,
    closed_at REAL,
    shown_at_url TEXT,
    rules TEXT NOT NULL,
    entries TEXT NOT NULL,
    PRIMARY KEY (player, id)
);
CREATE TABLE participants (
    player TEXT NOT NULL,
    assignment TEXT NOT NULL,
    id TEXT NOT NULL,
    device TEXT,
    name TEXT NOT NULL,
    earlier_names TEXT NOT NULL DEFAULT '[]',
    by_code INTEGER NOT NULL DEFAULT 0,
    is_reminded INTEGER NOT NULL DEFAULT 1,
    awaits_marks INTEGER NOT NULL DEFAULT 0,
    merged_into TEXT,
    joined_at REAL NOT NULL DEFAULT 0,
    active_at REAL NOT NULL DEFAULT 0,
    answers TEXT NOT NULL,
    PRIMARY KEY (player, assignment, id)
);
CREATE INDEX participants_by_device ON participants (device, active_at);

ALTER TABLE lists RENAME TO released_lists;
CREATE TABLE lists (
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    lang TEXT NOT NULL,
    size INTEGER NOT NULL,
    player TEXT NOT NULL,
    saved_at REAL,
    revision INTEGER NOT NULL DEFAULT 0,
    layout INTEGER NOT NULL DEFAULT 0,
    former_id INTEGER,
    is_draft INTEGER NOT NULL DEFAULT 0,
    expires_at REAL,
    is_corrected INTEGER NOT NULL DEFAULT 0,
    is_lang_guessed INTEGER NOT NULL DEFAULT 0,
    rows BLOB NOT NULL DEFAULT x'',
    PRIMARY KEY (player, id, is_draft)
);
CREATE INDEX lists_expiring ON lists (expires_at) WHERE expires_at IS NOT NULL;
CREATE TABLE list_files (
    player TEXT NOT NULL,
    id INTEGER NOT NULL,
    reading BLOB NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (player, id)
);

ALTER TABLE matches RENAME TO released_matches;
CREATE TABLE matches (
    player TEXT NOT NULL,
    id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    facts TEXT NOT NULL,
    revision INTEGER NOT NULL,
    changed_at REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (player, id)
);
CREATE INDEX matches_in_order ON matches (player, kind, changed_at, id);

ALTER TABLE dice ADD COLUMN file_id TEXT;
UPDATE dice SET file_id = hex(randomblob(8));

-- Cards no longer follow the edits of lists. One that was set aside waits for any list.
UPDATE cards SET home = 'list'
    WHERE status = 'unlisted' AND coalesce(home, '') NOT GLOB '* list:*';
UPDATE cards SET status = 'active' WHERE status = 'unlisted';
CREATE INDEX cards_by_player ON cards (player);
CREATE INDEX cards_by_clue ON cards (player, lang, clue COLLATE NOCASE);
CREATE INDEX cards_introduced ON cards (player, lang, introduced_at);

-- A list's unfinished test counts only at its end. One that counts already is taken as over.
UPDATE rounds SET counts = 0 WHERE (player, track, lap) IN (
    SELECT player, track, lap FROM released_lists AS list JOIN rounds AS test USING (player)
    WHERE track = printf('test %s list:%d * *', list.lang, list.id)
        AND lap = (SELECT max(lap) FROM rounds WHERE player = test.player AND track = test.track)
    GROUP BY list.id HAVING sum(status IN ('won', 'lost')) < size
);

-- Each index that a round enters makes a restore longer, so most take only some rounds.
DROP INDEX rounds_by_track;
DROP INDEX rounds_by_deck;
DROP INDEX rounds_counted;
CREATE INDEX rounds_by_track ON rounds (player, track);
CREATE INDEX rounds_by_deck ON rounds (player, deck, lap) WHERE deck NOT NULL;
CREATE INDEX rounds_by_bookmark ON rounds (player, track, lap) WHERE deck IS NULL;
CREATE INDEX rounds_of_learn ON rounds (player, track, started_at) WHERE mode = 'learn';
CREATE INDEX rounds_lost ON rounds (track, player, id) WHERE status = 'lost';
CREATE INDEX rounds_counted
    ON rounds (player, origin, lang, category, answer, status, ask, mode, finished_at, misses)
    WHERE status IN ('won', 'lost') AND counts;
CREATE INDEX rounds_of_games
    ON rounds (player, coalesce(finished_at, started_at), id, status, misses)
    WHERE counts AND ask = 'letters' AND mode != 'learn'
    AND status != 'playing' AND (status != 'abandoned' OR moves != '' OR hints != '');
CREATE INDEX rounds_written ON rounds (player, finished_at, status, misses, attempt)
    WHERE status IN ('won', 'lost') AND counts AND ask != 'letters';
