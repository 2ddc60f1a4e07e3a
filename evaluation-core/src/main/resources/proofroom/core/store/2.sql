-- An evaluation also takes the metadata and smoke flags of its day. Null means those in `items`.
ALTER TABLE results ADD metadata TEXT; -- JSON
ALTER TABLE results ADD smoke INTEGER;

-- Other bytes that stood at one of a run's paths when it was relinked, and so are no sign that its file has changed.
CREATE TABLE replaced (
    run   TEXT NOT NULL,
    path  TEXT NOT NULL,
    found TEXT NOT NULL, -- Their SHA-256, or '' for any
    PRIMARY KEY (run, path, found)
);

-- Version 1 kept neither the time of a relink nor what it found. The first run that had a file was surely there by then.
INSERT OR IGNORE INTO replaced
SELECT run, path, ''
FROM (SELECT o.run, file.value ->> 'path' AS path, min(r.started)
      FROM outputs o
      JOIN runs r ON r.id = o.run
      JOIN json_each(o.output, '$.media') file
      WHERE EXISTS (SELECT 1 FROM moved) AND file.value ->> 'sha256' IN (SELECT sha256 FROM moved)
      GROUP BY file.value ->> 'sha256', 2);

-- The outputs that imported scores are for.
CREATE TABLE scored_outputs (
    scores TEXT NOT NULL, -- A digest of a system's name and its scores
    item   TEXT NOT NULL, -- JSON: the case's id and the sample
    output TEXT NOT NULL, -- A digest
    PRIMARY KEY (scores, item, output)
) WITHOUT ROWID;

-- Labels of version 1 recorded a review's question without the rubric under it. This is the rubric that they count for.
CREATE TABLE first_rubrics (
    criterion    TEXT NOT NULL,
    question_key TEXT NOT NULL,
    rubric       TEXT NOT NULL,
    PRIMARY KEY (criterion, question_key)
);
