-- Version 1 of a hub's store. A released file is never edited. Times are Unix times.

CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- One row for each name that has been invited. `fingerprint` is of the key that took the invitation up.
CREATE TABLE members (
    folded_name TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    country TEXT NOT NULL,
    invitation_hash TEXT NOT NULL UNIQUE,
    invited_until INTEGER NOT NULL,
    fingerprint TEXT NOT NULL DEFAULT '',
    is_revoked INTEGER NOT NULL DEFAULT 0,
    profile TEXT NOT NULL DEFAULT ''
) WITHOUT ROWID;

-- Only these very certificates are let in.
CREATE TABLE certificates (hash TEXT PRIMARY KEY, member TEXT NOT NULL, expires INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX certificates_by_member ON certificates (member);

-- `status` is JSON. An open run has a snapshot and its awaited requests; one that has ended has a result.
CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, is_open INTEGER NOT NULL, offer TEXT NOT NULL, limits TEXT NOT NULL, status TEXT NOT NULL);
CREATE TABLE stances (run INTEGER, site INTEGER, stance TEXT NOT NULL, PRIMARY KEY (run, site)) WITHOUT ROWID;
CREATE TABLE snapshots (run INTEGER PRIMARY KEY, state BLOB NOT NULL);
CREATE TABLE requests (run INTEGER, sequence INTEGER, request BLOB NOT NULL, PRIMARY KEY (run, sequence));
CREATE TABLE results (run INTEGER PRIMARY KEY, result TEXT NOT NULL);
CREATE TABLE updates (
    id INTEGER PRIMARY KEY,
    run INTEGER NOT NULL,
    site INTEGER NOT NULL,
    round INTEGER NOT NULL,
    staleness INTEGER NOT NULL,
    weight REAL NOT NULL,
    asked_at REAL NOT NULL,
    arrived_at REAL NOT NULL,
    bytes INTEGER NOT NULL,
    outcome INTEGER NOT NULL
);
CREATE INDEX updates_by_run ON updates (run);
