-- Version 1 of the workspace. A released file is never edited: N.sql takes a workspace from version N - 1 to N.

CREATE TABLE settings (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;

-- A hospital outlives its notes, and `uid` outlives its name.
CREATE TABLE hospitals (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    note_count INTEGER NOT NULL DEFAULT 0,
    image_count INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time TEXT NOT NULL,
    user TEXT NOT NULL,
    source TEXT NOT NULL,
    is_synthetic INTEGER NOT NULL,
    holds_images INTEGER NOT NULL DEFAULT 0,
    added INTEGER NOT NULL DEFAULT 0,
    repeated INTEGER NOT NULL DEFAULT 0,
    skipped INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE skipped (import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE, origin TEXT NOT NULL, reason TEXT NOT NULL);

-- Texts and spans have tables of their own, so that filtering reads only these short rows.
CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    content_hash BLOB NOT NULL,
    hospital INTEGER NOT NULL REFERENCES hospitals,
    import INTEGER NOT NULL,
    note_id TEXT NOT NULL,
    patient_id TEXT NOT NULL,
    date TEXT NOT NULL,
    sex TEXT NOT NULL,
    age INTEGER,
    origin TEXT NOT NULL,
    status INTEGER NOT NULL,
    doubt INTEGER NOT NULL,
    UNIQUE (content_hash, hospital)
);
CREATE INDEX notes_by_hospital ON notes (hospital);
CREATE INDEX notes_by_status ON notes (status);
CREATE INDEX notes_by_doubt ON notes (status, doubt DESC);
CREATE INDEX notes_by_patient ON notes (patient_id);
CREATE INDEX notes_by_note_id ON notes (note_id);

CREATE TABLE texts (id INTEGER PRIMARY KEY REFERENCES notes ON DELETE CASCADE, identifiers TEXT NOT NULL, text TEXT NOT NULL);
CREATE VIRTUAL TABLE search USING fts5 (text, content = texts, content_rowid = id, columnsize = 0);

-- The automatic spans, packed. The setting `annotated_with` says which rules and vocabulary made them.
CREATE TABLE annotations (id INTEGER PRIMARY KEY REFERENCES notes ON DELETE CASCADE, spans BLOB NOT NULL);

CREATE TABLE labels (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    note_count INTEGER NOT NULL DEFAULT 0,
    image_count INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE note_labels (
    note INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
    label INTEGER NOT NULL REFERENCES labels,
    PRIMARY KEY (note, label)
) WITHOUT ROWID;
CREATE INDEX notes_by_label ON note_labels (label);

-- `patient` and `dicom_patient` are keyed hashes of ids, or empty. `patient_id` is only ever from the table of images.
CREATE TABLE images (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pixel_hash TEXT NOT NULL,
    hospital INTEGER NOT NULL REFERENCES hospitals,
    import INTEGER NOT NULL,
    patient_id TEXT NOT NULL,
    patient TEXT NOT NULL,
    dicom_patient TEXT NOT NULL,
    name TEXT NOT NULL,
    sex TEXT NOT NULL,
    age INTEGER,
    aspect REAL NOT NULL,
    file_bytes INTEGER NOT NULL,
    is_opted_out INTEGER NOT NULL DEFAULT 0,
    UNIQUE (pixel_hash, patient, hospital)
);
CREATE INDEX images_by_patient ON images (patient);
CREATE INDEX images_by_dicom_patient ON images (dicom_patient);
CREATE TABLE pixels (image INTEGER PRIMARY KEY REFERENCES images ON DELETE CASCADE, png BLOB NOT NULL);
CREATE TABLE image_labels (
    image INTEGER NOT NULL REFERENCES images ON DELETE CASCADE,
    label INTEGER NOT NULL REFERENCES labels,
    PRIMARY KEY (image, label)
) WITHOUT ROWID;
CREATE INDEX images_by_label ON image_labels (label);
CREATE TABLE image_features (
    image INTEGER NOT NULL REFERENCES images ON DELETE CASCADE,
    maker TEXT NOT NULL,
    features BLOB NOT NULL,
    PRIMARY KEY (image, maker)
);

CREATE TABLE opt_outs (patient TEXT PRIMARY KEY) WITHOUT ROWID;

-- Decisions name a concept by id and name, so that they outlast a change of vocabulary.
CREATE TABLE note_decisions (
    note INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
    first_byte INTEGER NOT NULL,
    end_byte INTEGER NOT NULL,
    decision TEXT NOT NULL,
    PRIMARY KEY (note, first_byte)
) WITHOUT ROWID;
CREATE TABLE term_decisions (wording TEXT PRIMARY KEY, decision TEXT NOT NULL) WITHOUT ROWID;

-- An approval counts only while the masked text still has `text_hash`.
CREATE TABLE verdicts (
    note INTEGER PRIMARY KEY REFERENCES notes ON DELETE CASCADE,
    is_approval INTEGER NOT NULL,
    user TEXT NOT NULL,
    time TEXT NOT NULL,
    level INTEGER NOT NULL,
    text_hash TEXT NOT NULL,
    is_from_sample INTEGER NOT NULL
);
CREATE TABLE read_sentences (
    hash INTEGER NOT NULL,
    note INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
    PRIMARY KEY (hash, note)
) WITHOUT ROWID;
CREATE INDEX read_sentences_by_note ON read_sentences (note);

-- The batch that is being signed off. A drawn note has the hash of its masked text when it was drawn.
CREATE TABLE batch (note INTEGER PRIMARY KEY REFERENCES notes ON DELETE CASCADE, drawn_hash TEXT);
CREATE INDEX batch_sample ON batch (note) WHERE drawn_hash IS NOT NULL;

CREATE TABLE studies (name TEXT PRIMARY KEY, toml TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, time TEXT NOT NULL, title TEXT NOT NULL, study TEXT NOT NULL, result TEXT NOT NULL);

CREATE TABLE trials (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    json TEXT NOT NULL
);
-- A choice about a patient is kept with each note that they had at the time, so erasing the notes erases it.
CREATE TABLE trial_choices (
    trial INTEGER NOT NULL REFERENCES trials ON DELETE CASCADE,
    note INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
    choice INTEGER NOT NULL,
    user TEXT NOT NULL,
    time TEXT NOT NULL,
    PRIMARY KEY (trial, note)
) WITHOUT ROWID;
CREATE INDEX trial_choices_by_note ON trial_choices (note);
CREATE TABLE trial_counts (id INTEGER PRIMARY KEY, trial INTEGER NOT NULL REFERENCES trials ON DELETE CASCADE, json TEXT NOT NULL);

-- Adaptive masking, by concept id. An empty `lifted_to` stands for the placeholder.
CREATE TABLE lifts (concept TEXT PRIMARY KEY, lifted_to TEXT NOT NULL) WITHOUT ROWID;

-- The ledger. `hospital` is a uid, and no foreign key: the anchor repeats the first four tables, and gives an older
-- workspace the rows of hospitals that it has never seen.
CREATE TABLE budgets (hospital TEXT PRIMARY KEY, epsilon REAL NOT NULL, delta REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE charges (
    id INTEGER PRIMARY KEY,
    position INTEGER NOT NULL,
    time TEXT NOT NULL,
    user TEXT NOT NULL,
    description TEXT NOT NULL,
    epsilon REAL NOT NULL,
    delta REAL NOT NULL,
    is_conditional INTEGER NOT NULL,
    was_approved INTEGER NOT NULL
);
CREATE TABLE charged_hospitals (charge INTEGER, hospital TEXT, name TEXT NOT NULL, PRIMARY KEY (charge, hospital)) WITHOUT ROWID;
CREATE TABLE patient_marks (mark INTEGER, hospital TEXT, PRIMARY KEY (mark, hospital)) WITHOUT ROWID;
CREATE TABLE shared_patients (hospital TEXT, other TEXT, PRIMARY KEY (hospital, other)) WITHOUT ROWID;
CREATE TABLE approvals (hospital TEXT, kind INTEGER, extent INTEGER NOT NULL, PRIMARY KEY (hospital, kind)) WITHOUT ROWID;
CREATE TABLE outbox (charge INTEGER REFERENCES charges, site TEXT, steps INTEGER NOT NULL, message BLOB NOT NULL, PRIMARY KEY (charge, site));

CREATE TABLE audit_log (
    id INTEGER PRIMARY KEY,
    time TEXT NOT NULL,
    user TEXT NOT NULL,
    event TEXT NOT NULL,
    details TEXT NOT NULL,
    hash TEXT NOT NULL
);
CREATE TRIGGER audit_log_keeps_rows BEFORE DELETE ON audit_log BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
CREATE TRIGGER audit_log_keeps_values BEFORE UPDATE ON audit_log BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
