-- Homework, and what a teacher may type beside a problem's key.

CREATE TABLE homework (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id    INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    title       TEXT NOT NULL,
    deadline    REAL,                           -- each of its problems has the same
    post_at     REAL NOT NULL,                  -- when it was posted, or is to be
    pending     TEXT,                           -- JSON: its problems, until they are posted
    author_id   INTEGER REFERENCES people ON DELETE SET NULL,
    reminded    INTEGER NOT NULL DEFAULT 0,
    summed_up   REAL                            -- the deadline whose summary has been sent
) STRICT;
CREATE INDEX homework_by_class ON homework (class_id);
CREATE INDEX homework_by_author ON homework (author_id);

ALTER TABLE problems ADD COLUMN homework_id INTEGER REFERENCES homework ON DELETE SET NULL;
CREATE INDEX problems_by_homework ON problems (homework_id);

ALTER TABLE problems ADD COLUMN points REAL NOT NULL DEFAULT 1;
ALTER TABLE problems ADD COLUMN topic TEXT;
ALTER TABLE problems ADD COLUMN hints TEXT NOT NULL DEFAULT '[]';          -- JSON, in order
ALTER TABLE problems ADD COLUMN wrong_answers TEXT NOT NULL DEFAULT '[]';  -- JSON
ALTER TABLE problems ADD COLUMN rubric TEXT NOT NULL DEFAULT '[]';         -- JSON: text and points
ALTER TABLE problems ADD COLUMN styles TEXT NOT NULL DEFAULT '[]';         -- JSON: spoilers, links
-- What the bot makes of a formal statement, where the key is missing or disagrees.
ALTER TABLE problems ADD COLUMN own_answer TEXT;

-- The teacher's message that a problem was read from, so that an edit of it can be followed.
CREATE TABLE problem_messages (
    problem_id INTEGER PRIMARY KEY REFERENCES problems ON DELETE CASCADE,
    chat_id    INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    position   INTEGER NOT NULL,                -- among the message's problems and parts, from 0
    among      INTEGER NOT NULL,                -- how many of those it had
    text       TEXT NOT NULL,                   -- the whole message, as last seen
    as_read    TEXT NOT NULL                    -- JSON: what was last taken from it for this one
) STRICT;
CREATE INDEX problems_by_message ON problem_messages (chat_id, message_id);

-- The cards of a problem that teachers have open, whose counts are kept true.
CREATE TABLE problem_cards (
    id         INTEGER PRIMARY KEY,
    problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    chat_id    INTEGER NOT NULL,
    key        TEXT NOT NULL,                   -- of its message
    news       TEXT NOT NULL,                   -- the HTML at its top
    UNIQUE (problem_id, chat_id, key)
) STRICT;
