-- Classes, their problems and their pupils' work. Times are Unix seconds.
-- Deleting a class, a problem or a person takes everything under it along, so each foreign key
-- has an index. Ids that travel in buttons are AUTOINCREMENT: an old button must never come to
-- mean a new row.

CREATE TABLE people (
    id           INTEGER PRIMARY KEY,           -- Telegram's; a chat's id for one who writes as a chat
    name         TEXT NOT NULL,
    username     TEXT,
    language     TEXT,                          -- their Telegram setting
    reachable    INTEGER NOT NULL DEFAULT 0,    -- has opened a private chat with the bot
    owner        INTEGER NOT NULL DEFAULT 0,    -- by the first-run link; the config names others
    strictness   REAL NOT NULL DEFAULT 0,       -- as a teacher; derived from their labels
    digest_round INTEGER NOT NULL DEFAULT 0,    -- goes up when they act on a digest
    solving_id   INTEGER REFERENCES problems ON DELETE SET NULL,  -- what private messages answer
    solving_at   REAL NOT NULL DEFAULT 0,
    searched_at  REAL NOT NULL DEFAULT 0        -- when every class was last asked about them
) STRICT;
CREATE INDEX people_by_problem ON people (solving_id) WHERE solving_id IS NOT NULL;
CREATE INDEX owners ON people (id) WHERE owner;

-- What the bot asked a person to type next.
CREATE TABLE prompts (
    person_id  INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    name       TEXT NOT NULL,
    argument   TEXT NOT NULL,
    expires_at REAL NOT NULL
) STRICT;

-- What a person has sent and must still confirm or direct by button.
CREATE TABLE drafts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    body       TEXT NOT NULL,
    created_at REAL NOT NULL
) STRICT;
CREATE INDEX drafts_by_person ON drafts (person_id);

CREATE TABLE classes (
    id                INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id           INTEGER NOT NULL UNIQUE,
    title             TEXT NOT NULL,
    opened_at         REAL NOT NULL,
    active            INTEGER NOT NULL DEFAULT 1,  -- 0 while the bot is out of the group
    topic_id          INTEGER,                     -- the forum topic that problems are posted in
    channel_id        INTEGER,                     -- or the channel that the group discusses
    language          TEXT NOT NULL,
    time_zone         TEXT NOT NULL DEFAULT 'UTC',
    verdict_mode      TEXT NOT NULL DEFAULT 'chat',
    working_required  INTEGER NOT NULL DEFAULT 1,
    attempts_per_hour INTEGER NOT NULL DEFAULT 5,  -- on one problem; 0 is no cap
    target_agreement  REAL NOT NULL DEFAULT 0.97,
    reaction_labels   INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX classes_by_channel ON classes (channel_id) WHERE channel_id IS NOT NULL;

-- Every id the group has had: an upgrade to a supergroup gives it a new one.
CREATE TABLE class_chats (
    chat_id  INTEGER PRIMARY KEY,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE
) STRICT;
CREATE INDEX class_chats_by_class ON class_chats (class_id);

CREATE TABLE members (
    class_id  INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    standing  TEXT NOT NULL,                    -- administrator, member or gone, as last seen
    excluded  INTEGER NOT NULL DEFAULT 0,       -- an administrator who is no teacher
    role      TEXT GENERATED ALWAYS AS (CASE
        WHEN standing = 'gone' THEN NULL
        WHEN standing = 'administrator' AND NOT excluded THEN 'teacher'
        ELSE 'pupil' END),
    PRIMARY KEY (class_id, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_person ON members (person_id);

-- A lettered part is a problem of its own, with the same number as its siblings.
CREATE TABLE problems (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id      INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    number        INTEGER,                      -- NULL in the archive
    part          TEXT NOT NULL DEFAULT '',     -- its letter
    statement     TEXT NOT NULL,                -- whole: the shared opening, then this part
    answer        TEXT,
    reference     TEXT,
    picture       TEXT,                         -- Telegram's file id
    state         TEXT NOT NULL DEFAULT 'open', -- open, closed or archived
    deadline      REAL,
    closed_at     REAL,
    author_id     INTEGER REFERENCES people ON DELETE SET NULL,
    created_at    REAL NOT NULL,
    revision      INTEGER NOT NULL DEFAULT 0,   -- goes up with anything the evaluator is fitted on
    redo_from     INTEGER,                      -- verdicts from this revision on are to be redone
    keyed_from    INTEGER NOT NULL DEFAULT 0,   -- the first revision with today's key
    strictness    REAL NOT NULL DEFAULT 0,      -- its author's, as their other problems show it
    muted_phrases TEXT NOT NULL DEFAULT '[]',   -- JSON
    head_start    TEXT,                         -- JSON
    misses        INTEGER NOT NULL DEFAULT 0,   -- recent sure verdicts that a teacher overruled
    UNIQUE (class_id, number, part)
) STRICT;
CREATE INDEX problems_by_author ON problems (author_id);

CREATE TABLE extensions (
    problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    deadline   REAL NOT NULL,
    PRIMARY KEY (problem_id, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX extensions_by_person ON extensions (person_id);

-- Derived: fitted again from the labels when missing, corrupt or behind the problem's revision.
CREATE TABLE evaluators (
    problem_id INTEGER PRIMARY KEY REFERENCES problems ON DELETE CASCADE,
    revision   INTEGER NOT NULL,
    version    TEXT NOT NULL,
    body       TEXT NOT NULL
) STRICT;

CREATE TABLE submissions (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    problem_id  INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    person_id   INTEGER REFERENCES people ON DELETE CASCADE,  -- NULL in the archive
    pseudonym   TEXT,                           -- the author of an archive row
    text        TEXT NOT NULL,                  -- without the tag; continuations on new lines
    fingerprint TEXT NOT NULL,
    files       TEXT NOT NULL DEFAULT '[]',     -- JSON: photos and documents, by file id
    album_id    TEXT,
    readable    INTEGER NOT NULL DEFAULT 1,     -- 0 while the work is in a picture, not in `text`
    attempt     INTEGER NOT NULL DEFAULT 0,     -- counts towards the hourly cap
    edition     INTEGER NOT NULL DEFAULT 1,     -- goes up when the text grows or is read anew
    chat_id     INTEGER,                        -- where it was sent; NULL in the archive
    message_id  INTEGER,
    topic_id    INTEGER,
    sent_at     REAL NOT NULL,
    mark        TEXT NOT NULL,                  -- how it stands now
    marked_by   TEXT NOT NULL DEFAULT 'bot',    -- bot, twin or teacher
    private     INTEGER NOT NULL DEFAULT 0,     -- its verdict goes to the pupil alone
    held        INTEGER NOT NULL DEFAULT 0      -- its mark is kept from the pupil for now
) STRICT;
CREATE INDEX submissions_by_problem ON submissions (problem_id, person_id);
CREATE INDEX submissions_by_person ON submissions (person_id, sent_at) WHERE person_id IS NOT NULL;
CREATE INDEX submissions_by_time ON submissions (sent_at);
CREATE INDEX labelled_submissions ON submissions (problem_id, fingerprint)
    WHERE marked_by = 'teacher';

-- When erased attempts were made, kept until they stop counting towards the hourly cap.
CREATE TABLE erased_attempts (
    digest  TEXT NOT NULL,                      -- of the problem's id and the pupil's
    sent_at REAL NOT NULL
) STRICT;
CREATE INDEX erased_attempts_by_digest ON erased_attempts (digest);

-- The messages that a submission is made of, exactly as sent.
CREATE TABLE submission_messages (
    submission_id INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
    chat_id       INTEGER NOT NULL,
    message_id    INTEGER NOT NULL,
    text          TEXT NOT NULL,
    sent_at       REAL NOT NULL,
    PRIMARY KEY (submission_id, chat_id, message_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX submissions_by_message ON submission_messages (chat_id, message_id);

-- A submission's verdict is its latest.
CREATE TABLE verdicts (
    id                INTEGER PRIMARY KEY,
    submission_id     INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
    evaluator_version TEXT NOT NULL,
    revision          INTEGER NOT NULL,         -- of the problem, when that evaluator was fitted
    score             INTEGER NOT NULL,
    p_correct         REAL NOT NULL,
    sure              INTEGER NOT NULL,
    details           TEXT NOT NULL,            -- JSON: the whole verdict, with its key points
    given_at          REAL NOT NULL
) STRICT;
CREATE INDEX verdicts_by_submission ON verdicts (submission_id);

-- A submission's label is its latest that is not undone.
CREATE TABLE labels (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    submission_id INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
    teacher_id    INTEGER REFERENCES people ON DELETE SET NULL,  -- NULL: anonymous or imported
    mark          TEXT NOT NULL,                -- correct, incorrect or ignored
    source        TEXT NOT NULL,                -- button, card, group, reply, reaction or archive
    checked       TEXT,                         -- the mark that the bot was sure of, if any
    was_mark      TEXT NOT NULL,                -- these three are what an undo restores
    was_marked_by TEXT NOT NULL,
    was_reason    INTEGER,                      -- why it was in the queue, if it was
    revision      INTEGER NOT NULL,             -- the first of the problem's that knew of it
    given_at      REAL NOT NULL,
    undone_at     REAL
) STRICT;
CREATE INDEX labels_by_submission ON labels (submission_id);
CREATE INDEX labels_by_teacher ON labels (teacher_id) WHERE teacher_id IS NOT NULL;

-- What awaits a teacher.
CREATE TABLE queue (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    class_id      INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    reason        INTEGER NOT NULL,             -- lower is more urgent
    claimed_by    INTEGER,                      -- the teacher who has it on a card
    claimed_until REAL NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX queue_by_class ON queue (class_id, reason);

-- A review message, which moves from solution to solution in place.
CREATE TABLE cards (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher_id    INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    submission_id INTEGER,                      -- NULL once the queue is empty
    alike         TEXT NOT NULL DEFAULT '[]',   -- JSON: [id, edition] of those shown with it
    skipped       TEXT NOT NULL DEFAULT '[]',   -- JSON: submission ids
    last_labels   TEXT NOT NULL DEFAULT '[]'    -- JSON: the label ids that Undo takes back
) STRICT;
CREATE INDEX cards_by_teacher ON cards (teacher_id);

-- The exchange about a submission: appeals one way, comments the other.
CREATE TABLE remarks (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    submission_id INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
    problem_id    INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    kind          TEXT NOT NULL,                -- appeal or comment
    text          TEXT NOT NULL,
    mistake       TEXT,                         -- for a comment: the mistake that it answers,
    ending        TEXT,                         -- and the number that the solution ended in
    made_at       REAL NOT NULL
) STRICT;
CREATE INDEX remarks_by_submission ON remarks (submission_id);
CREATE INDEX remarks_by_problem ON remarks (problem_id);
