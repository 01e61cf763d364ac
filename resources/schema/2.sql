-- Version 2 of the workspace.

-- What a charge adds when studies are composed. One without a row here is added as it stands. A second, settled row
-- replaces the first if less was released than planned. The anchor repeats this table.
CREATE TABLE charge_costs (
    charge INTEGER,
    is_settled INTEGER,
    epsilon REAL NOT NULL,
    mu_squared REAL NOT NULL,
    failure_chance REAL NOT NULL,
    PRIMARY KEY (charge, is_settled)
) WITHOUT ROWID;

-- It held a local run's last messages while that ran, and nothing ever read them.
DROP TABLE outbox;

-- Someone has typed or confirmed the hospital's name.
ALTER TABLE hospitals ADD COLUMN is_confirmed INTEGER NOT NULL DEFAULT 0;

-- Imports that gave a hospital records without a patient id, until someone confirms that each is of another patient.
CREATE TABLE unidentified (
    import INTEGER REFERENCES imports ON DELETE CASCADE,
    hospital INTEGER REFERENCES hospitals,
    PRIMARY KEY (import, hospital)
) WITHOUT ROWID;
INSERT INTO unidentified
SELECT import, hospital FROM notes WHERE import IN (SELECT id FROM imports) AND lower(trim(patient_id)) IN
    ('', 'unknown', 'unk', 'none', 'null', 'na', 'n/a', 'missing', 'anonymous', 'anonymized', 'anonymised', 'redacted',
     '[redacted]')
UNION SELECT import, hospital FROM images WHERE import IN (SELECT id FROM imports) AND patient = '';

-- What this workspace has offered to sites, as an operator's desk.
CREATE TABLE launched_offers (hash TEXT PRIMARY KEY, time TEXT NOT NULL, offer TEXT NOT NULL);

-- The concepts that have a column each in the models of a vocabulary and level, in order, with tabs between their ids.
CREATE TABLE model_columns (vocabulary TEXT, level INTEGER, ids TEXT NOT NULL, PRIMARY KEY (vocabulary, level));

INSERT INTO settings SELECT 'first_rehearsal', time FROM runs WHERE title LIKE '%Rehearsal, %' ORDER BY id LIMIT 1;
