-- Times are milliseconds since 1970. Columns that hold JSON are marked.

CREATE TABLE runs (
    id       TEXT PRIMARY KEY,
    system   TEXT NOT NULL,
    version  TEXT,
    metadata TEXT NOT NULL, -- JSON
    started  INTEGER NOT NULL,
    size     INTEGER NOT NULL
);

-- What a run owes, with each case as it stood when the run began.
CREATE TABLE items (
    run      TEXT NOT NULL REFERENCES runs,
    position INTEGER NOT NULL,
    id       TEXT NOT NULL,
    sample   TEXT,
    input    TEXT NOT NULL, -- JSON
    expected TEXT NOT NULL, -- JSON
    metadata TEXT NOT NULL, -- JSON
    media    TEXT NOT NULL, -- JSON
    smoke    INTEGER NOT NULL,
    PRIMARY KEY (run, position)
);

CREATE TABLE outputs (
    run      TEXT NOT NULL REFERENCES runs,
    position INTEGER NOT NULL,
    output   TEXT NOT NULL, -- JSON
    PRIMARY KEY (run, position)
);

CREATE TABLE evaluations (
    run      TEXT NOT NULL REFERENCES runs,
    number   INTEGER NOT NULL,
    started  INTEGER NOT NULL,
    criteria TEXT NOT NULL, -- JSON
    status   TEXT NOT NULL DEFAULT 'running',
    problem  TEXT,
    notes    TEXT NOT NULL DEFAULT '[]', -- JSON
    reached  INTEGER NOT NULL DEFAULT 0,
    seconds  REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (run, number)
);

-- An evaluation takes the expected values of its day, so they and the item's digest are kept with its verdicts.
CREATE TABLE results (
    run        TEXT NOT NULL REFERENCES runs,
    evaluation INTEGER NOT NULL,
    position   INTEGER NOT NULL,
    expected   TEXT NOT NULL, -- JSON
    digest     TEXT NOT NULL,
    verdicts   TEXT NOT NULL, -- JSON
    PRIMARY KEY (run, evaluation, position)
);

CREATE TABLE cache (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE moved (
    sha256 TEXT PRIMARY KEY,
    path   TEXT NOT NULL
);

-- Labels find their items by digest, in whichever runs have them.
CREATE INDEX results_by_digest ON results (digest);

-- Rows are never changed or deleted: a correction or an undo is a later row.
CREATE TABLE labels (
    id           TEXT PRIMARY KEY,
    criterion    TEXT NOT NULL,
    question_key TEXT NOT NULL,
    case_id      TEXT NOT NULL,
    digest       TEXT NOT NULL,
    question     TEXT NOT NULL,
    answer       TEXT NOT NULL,
    reason       TEXT NOT NULL,
    bookmarked   INTEGER NOT NULL,
    author       TEXT NOT NULL,
    source       TEXT NOT NULL,
    blind        INTEGER NOT NULL,
    time         INTEGER NOT NULL
);

CREATE INDEX labels_by_target ON labels (criterion, question_key, case_id);

CREATE TABLE samples (
    id     TEXT PRIMARY KEY,
    drawn  INTEGER NOT NULL,
    sample TEXT NOT NULL -- JSON
);

CREATE TABLE decisions (
    number INTEGER PRIMARY KEY,
    run    TEXT NOT NULL REFERENCES runs,
    record TEXT NOT NULL -- JSON
);

-- The runs that came in a bundle. Only these are ever replaced, by a fuller copy.
CREATE TABLE imports (
    run    TEXT PRIMARY KEY REFERENCES runs,
    origin TEXT NOT NULL -- JSON
);
