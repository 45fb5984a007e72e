CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player TEXT NOT NULL,
    track TEXT NOT NULL,
    mode TEXT NOT NULL,
    lang TEXT NOT NULL,
    lives INTEGER NOT NULL,
    answer TEXT NOT NULL,
    clue TEXT,
    category TEXT,
    started_at REAL NOT NULL,
    deck TEXT,
    lap INTEGER NOT NULL,
    moves TEXT NOT NULL,
    hints TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('playing', 'won', 'lost', 'abandoned')),
    misses INTEGER NOT NULL,
    finished_at REAL
);
CREATE INDEX rounds_by_track ON rounds (track, player, id);
CREATE INDEX rounds_by_deck ON rounds (player, deck, lap);
CREATE INDEX rounds_counted ON rounds (player, finished_at, status, misses, category, mode)
    WHERE status IN ('won', 'lost') AND mode != 'duel';
CREATE TABLE cards (
    player TEXT NOT NULL,
    lang TEXT NOT NULL,
    word TEXT NOT NULL,
    clue TEXT,
    category TEXT,
    state INTEGER NOT NULL,
    step INTEGER,
    stability REAL,
    difficulty REAL,
    reviewed_at REAL NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (player, lang, word)
);
CREATE TABLE settings (
    player TEXT PRIMARY KEY,
    json TEXT NOT NULL
);
CREATE TABLE lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    lang TEXT NOT NULL,
    size INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    entries TEXT NOT NULL
);
CREATE INDEX lists_by_player ON lists (player);
CREATE TABLE class_sets (
    code TEXT PRIMARY KEY,
    teacher_key TEXT NOT NULL UNIQUE,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    lang TEXT NOT NULL,
    lives TEXT NOT NULL,
    hints TEXT NOT NULL,
    theme TEXT NOT NULL,
    entries TEXT NOT NULL
);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    player TEXT NOT NULL,
    nickname TEXT NOT NULL,
    UNIQUE (code, player)
);
