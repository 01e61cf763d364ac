-- Version 6 of the workspace.

-- The people of an encrypted workspace. `slot` is the number of their passphrase's, at the start of the file. A slot
-- that no row names lets nobody in. The recovery code has a row too, with an empty `folded_name`.
CREATE TABLE staff (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    role INTEGER NOT NULL,
    slot INTEGER NOT NULL
);

-- Later notes join the search index when it is next needed.
INSERT INTO settings SELECT 'searchable_until', ifnull(max(id), 0) FROM notes;
