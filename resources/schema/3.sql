-- Version 3 of the workspace. The program then gives the older notes and images their subjects, and seals the file.

-- `patient_id` is as their first record wrote it, and with `hospital` and `namesake` makes their pseudonym. `key` is a
-- keyed hash of it. An id that only a DICOM file gave is a keyed hash in both.
CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    hospital INTEGER NOT NULL REFERENCES hospitals,
    patient_id TEXT NOT NULL,
    key TEXT NOT NULL,
    namesake INTEGER NOT NULL,
    is_opted_out INTEGER NOT NULL DEFAULT 0,
    UNIQUE (key, hospital, namesake)
);

-- Each different thing that records say of whom they are about. `facts` has keyed hashes of the ids, name and birth date.
-- One outlasts its records if it is the word of an import that two ids are one patient's, or if its person has opted out.
-- Its `main_id` is then empty, and so is the `patient_id` of a person who has no record left.
CREATE TABLE subjects (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    hospital INTEGER NOT NULL REFERENCES hospitals,
    facts TEXT NOT NULL,
    main_id TEXT NOT NULL,
    person INTEGER,
    merged_by INTEGER REFERENCES imports ON DELETE SET NULL,
    is_opted_out INTEGER NOT NULL DEFAULT 0,
    UNIQUE (facts, hospital)
);
CREATE INDEX subjects_by_person ON subjects (person);
CREATE TABLE subject_ids (
    key TEXT,
    subject INTEGER REFERENCES subjects ON DELETE CASCADE,
    position INTEGER,
    authority TEXT NOT NULL,
    is_worldwide INTEGER NOT NULL,
    PRIMARY KEY (subject, position)
) WITHOUT ROWID;
CREATE INDEX subject_ids_by_key ON subject_ids (key);

-- Null for a record without a patient id
ALTER TABLE notes ADD COLUMN subject INTEGER;
ALTER TABLE images ADD COLUMN subject INTEGER;
CREATE INDEX notes_by_subject ON notes (subject);
CREATE INDEX images_by_subject ON images (subject);
DROP INDEX notes_by_patient;
DROP INDEX images_by_patient;
DROP INDEX images_by_dicom_patient;

ALTER TABLE notes ADD COLUMN is_restricted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE notes ADD COLUMN is_from_ocr INTEGER NOT NULL DEFAULT 0;
-- A keyed hash of the HL7 order and test that the note reports
ALTER TABLE notes ADD COLUMN order_hash TEXT NOT NULL DEFAULT '';

-- By folded name. A label that a record has is known, whatever stands here.
CREATE TABLE note_outcomes (
    note INTEGER REFERENCES notes ON DELETE CASCADE,
    label TEXT,
    is_known INTEGER NOT NULL,
    PRIMARY KEY (note, label)
) WITHOUT ROWID;
CREATE TABLE unknown_findings (image INTEGER REFERENCES images ON DELETE CASCADE, label TEXT, PRIMARY KEY (image, label)) WITHOUT ROWID;

-- Keyed hashes of the notes that were withdrawn, of the withdrawals that have been carried out, and of the orders whose
-- reports from before `until` no longer stand.
CREATE TABLE withdrawn (
    hash BLOB,
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    until TEXT NOT NULL,
    PRIMARY KEY (hash, until)
) WITHOUT ROWID;

-- The marks that are only of an id, which another hospital may have given to another person.
CREATE TABLE id_marks (mark INTEGER PRIMARY KEY);
ALTER TABLE shared_patients ADD COLUMN is_by_id_alone INTEGER NOT NULL DEFAULT 0;
-- Without the pairs that the officer has said are of other people.
CREATE VIEW same_patients AS
SELECT hospital, other FROM shared_patients s WHERE NOT is_by_id_alone OR 2 > (
    SELECT count(*) FROM hospitals WHERE uid IN (s.hospital, s.other)
    AND id <= (SELECT value FROM settings WHERE key = 'separate_budgets_until'));
