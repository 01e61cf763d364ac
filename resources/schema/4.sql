-- Version 4 of the workspace.

CREATE TABLE fact_codes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind INTEGER NOT NULL,
    codes TEXT NOT NULL,
    text TEXT NOT NULL,
    unit TEXT NOT NULL,
    UNIQUE (codes, text, unit, kind)
);
-- Days are Julian, and the lowest 32-bit number stands for none. `value` is '' for none, as a key cannot be null.
CREATE TABLE facts (
    subject INTEGER,
    day INTEGER,
    second INTEGER,
    code INTEGER,
    value,
    later_days INTEGER NOT NULL,
    end_day INTEGER NOT NULL,
    status INTEGER NOT NULL,
    comparator INTEGER NOT NULL,
    is_restricted INTEGER NOT NULL,
    import INTEGER NOT NULL,
    recorded_after INTEGER NOT NULL,
    PRIMARY KEY (subject, day, second, code, value)
) WITHOUT ROWID;
ALTER TABLE subjects ADD COLUMN fact_count INTEGER NOT NULL DEFAULT 0;
ALTER TABLE hospitals ADD COLUMN fact_count INTEGER NOT NULL DEFAULT 0;
ALTER TABLE imports ADD COLUMN facts INTEGER NOT NULL DEFAULT 0;

-- Readable for as long as `main_id` is
ALTER TABLE subjects ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE subjects ADD COLUMN named_by INTEGER NOT NULL DEFAULT 0; -- An import

-- As trial_choices, for a patient's coded chart.
CREATE TABLE chart_choices (
    trial INTEGER NOT NULL REFERENCES trials ON DELETE CASCADE,
    subject INTEGER NOT NULL REFERENCES subjects ON DELETE CASCADE,
    choice INTEGER NOT NULL,
    user TEXT NOT NULL,
    time TEXT NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (trial, subject)
) WITHOUT ROWID;
CREATE INDEX chart_choices_by_subject ON chart_choices (subject);
ALTER TABLE trial_choices ADD COLUMN reason TEXT NOT NULL DEFAULT '';
-- Those whom later imports made candidates are new.
ALTER TABLE trials ADD COLUMN seen_import INTEGER NOT NULL DEFAULT 0;
UPDATE trials SET seen_import = (SELECT ifnull(max(id), 0) FROM imports);

-- Noised tables that were paid for
CREATE TABLE cohort_tables (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
