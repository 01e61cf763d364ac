-- Version 5 of the workspace.

-- The public knowledge of studies on other computers, so that their models can be read whatever is installed meanwhile
CREATE TABLE model_knowledge (digest TEXT PRIMARY KEY, bytes BLOB NOT NULL);
