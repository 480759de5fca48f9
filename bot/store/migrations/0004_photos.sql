-- What was read from pictures, and what an outside model thought.

-- The server that a teacher let this class's work go to. Another server needs a new yes.
ALTER TABLE classes ADD COLUMN outside_server TEXT;

CREATE TABLE readings (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    state         TEXT NOT NULL,
    transcript    TEXT,                    -- versioned JSON: the text, and where each word stands
    refusal       TEXT,                    -- why the pictures were refused
    drawing       TEXT                     -- JSON: the marked pages that the pupil has
) STRICT;

CREATE TABLE opinions (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    edition       INTEGER NOT NULL,        -- of the submission
    basis         TEXT NOT NULL,           -- a digest of the problem and the solution
    model         TEXT NOT NULL,
    correct       INTEGER NOT NULL,
    reason        TEXT NOT NULL,
    key_points    TEXT NOT NULL            -- JSON
) STRICT;
