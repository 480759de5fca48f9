-- What a pupil has said about their own work, what was last drawn for it, and the hints they had.

-- 0 while the pupil may still be working: it marks no answer, and they have not said it is done.
ALTER TABLE submissions ADD COLUMN concluded INTEGER NOT NULL DEFAULT 1;
UPDATE submissions SET concluded = 0 WHERE mark = 'unfinished';
-- 0 for what was left to the teacher before pupils were asked what they meant.
ALTER TABLE submissions ADD COLUMN meant INTEGER NOT NULL DEFAULT 1;
UPDATE submissions SET meant = 0 WHERE mark = 'waiting' AND readable AND files = '[]';
-- The first message of the channel's comment thread that it was sent in.
ALTER TABLE submissions ADD COLUMN thread_id INTEGER;
-- A digest of what the chats were last told, so that a redraw edits only what has changed.
ALTER TABLE submissions ADD COLUMN drawn TEXT;

-- 1 for a later message that could be another guess, and so cost an attempt of its own.
ALTER TABLE submission_messages ADD COLUMN attempt INTEGER NOT NULL DEFAULT 0;

-- Each hint that a pupil was given.
CREATE TABLE hints_given (
    problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    position   INTEGER NOT NULL,                -- among the problem's hints, from 0
    given_at   REAL NOT NULL,
    PRIMARY KEY (problem_id, person_id, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX hints_given_by_person ON hints_given (person_id);
