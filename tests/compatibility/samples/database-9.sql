PRAGMA application_id = 1299018347;
PRAGMA user_version = 9;
BEGIN TRANSACTION;
CREATE TABLE archive (
    problem_id INTEGER PRIMARY KEY REFERENCES problems ON DELETE CASCADE,
    gist       TEXT NOT NULL                    -- the statement's numbers, to look it up by
) STRICT;
CREATE TABLE cards (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher_id    INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    submission_id INTEGER,                      -- NULL once the queue is empty
    alike         TEXT NOT NULL DEFAULT '[]',   -- JSON: [id, edition] of those shown with it
    skipped       TEXT NOT NULL DEFAULT '[]',   -- JSON: submission ids
    last_labels   TEXT NOT NULL DEFAULT '[]'    -- JSON: the label ids that Undo takes back
, ticks TEXT, seen_label INTEGER, seen_edition INTEGER, pinned INTEGER) STRICT;
INSERT INTO "cards" VALUES(1,111,5,'[]','[]','[]',NULL,NULL,1,NULL);
CREATE TABLE class_chats (
    chat_id  INTEGER PRIMARY KEY,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE
) STRICT;
INSERT INTO "class_chats" VALUES(-1002000000001,1);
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
, outside_server TEXT, scale TEXT NOT NULL DEFAULT 'points', thresholds TEXT, reminders INTEGER NOT NULL DEFAULT 0, missed_items_shown INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "classes" VALUES(1,-1002000000001,'5-B maths',1772442003.0,1,NULL,NULL,'en','UTC','chat',1,5,0.97,0,NULL,'points',NULL,0,0);
CREATE TABLE drafts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    body       TEXT NOT NULL,
    created_at REAL NOT NULL
) STRICT;
CREATE TABLE erased_attempts (
    digest  TEXT NOT NULL,                      -- of the problem's id and the pupil's
    sent_at REAL NOT NULL
) STRICT;
CREATE TABLE evaluators (
    problem_id INTEGER PRIMARY KEY REFERENCES problems ON DELETE CASCADE,
    revision   INTEGER NOT NULL,
    version    TEXT NOT NULL,
    body       TEXT NOT NULL
) STRICT;
INSERT INTO "evaluators" VALUES(1,2,'bf46bea2db69','{
 "format": "mathmark-evaluator",
 "format_version": 2,
 "version": "bf46bea2db69",
 "learnt": {
  "answer": "19",
  "key_conflict": null,
  "phrases": [
   {
    "key": "19",
    "text": "19",
    "sign": 1,
    "f1": 1.0,
    "muted": false
   },
   {
    "key": "34",
    "text": "34",
    "sign": -1,
    "f1": 1.0,
    "muted": false
   },
   {
    "key": "+",
    "text": "+",
    "sign": -1,
    "f1": 1.0,
    "muted": false
   }
  ],
  "item_phrases": []
 },
 "method": "hybrid",
 "problem": {
  "statement": "A baker made 48 rolls and 15 pies. She sold 29 of the rolls. How many rolls are left?",
  "answer": "19",
  "reference": "48 - 29 = 19",
  "id": "1",
  "rubric": []
 },
 "options": {
  "target_agreement": 0.97,
  "working_required": true,
  "strictness": 0.0,
  "muted_phrases": [],
  "head_start": {
   "wrong_steps": [],
   "irrelevant": []
  },
  "embeddings": null
 },
 "labels": [
  {
   "solution": "48 - 29 = 19, so 19 rolls are left",
   "correct": true,
   "met": null
  },
  {
   "solution": "48 + 15 - 29 = 34, so 34 rolls are left",
   "correct": false,
   "met": null
  }
 ]
}
');
INSERT INTO "evaluators" VALUES(2,1,'925e600eeb7a','{
 "format": "mathmark-evaluator",
 "format_version": 2,
 "version": "925e600eeb7a",
 "learnt": {
  "answer": null,
  "key_conflict": null,
  "phrases": [
   {
    "key": "утворю",
    "text": "утворюють",
    "sign": 1,
    "f1": 1.0,
    "muted": false
   },
   {
    "key": "зайв",
    "text": "зайві",
    "sign": 1,
    "f1": 1.0,
    "muted": false
   },
   {
    "key": "кожн",
    "text": "Кожне",
    "sign": 1,
    "f1": 1.0,
    "muted": false
   },
   {
    "key": "кіль",
    "text": "кілька",
    "sign": 1,
    "f1": 1.0,
    "muted": false
   },
   {
    "key": "пар",
    "text": "пар",
    "sign": 1,
    "f1": 1.0,
    "muted": false
   },
   {
    "key": "чис",
    "text": "число",
    "sign": 1,
    "f1": 1.0,
    "muted": false
   },
   {
    "key": "це",
    "text": "це",
    "sign": 1,
    "f1": 1.0,
    "muted": false
   },
   {
    "key": "ще",
    "text": "ще",
    "sign": 1,
    "f1": 1.0,
    "muted": false
   },
   {
    "key": "1",
    "text": "один",
    "sign": 1,
    "f1": 1.0,
    "muted": false
   },
   {
    "key": "а",
    "text": "а",
    "sign": 1,
    "f1": 1.0,
    "muted": false
   },
   {
    "key": "і",
    "text": "і",
    "sign": 1,
    "f1": 1.0,
    "muted": false
   }
  ],
  "item_phrases": []
 },
 "method": "hybrid",
 "problem": {
  "statement": "Поясни, чому сума двох непарних чисел парна.",
  "answer": null,
  "reference": null,
  "id": "2",
  "rubric": []
 },
 "options": {
  "target_agreement": 0.97,
  "working_required": true,
  "strictness": 0.0,
  "muted_phrases": [],
  "head_start": {
   "wrong_steps": [],
   "irrelevant": []
  },
  "embeddings": null
 },
 "labels": [
  {
   "solution": "Кожне непарне число — це кілька пар і ще один, а два зайві утворюють пару.",
   "correct": true,
   "met": null
  }
 ]
}
');
CREATE TABLE extensions (
    problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    deadline   REAL NOT NULL,
    PRIMARY KEY (problem_id, person_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE hints_given (
    problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    position   INTEGER NOT NULL,                -- among the problem's hints, from 0
    given_at   REAL NOT NULL,
    PRIMARY KEY (problem_id, person_id, position)
) STRICT, WITHOUT ROWID;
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
CREATE TABLE inbox (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    lane         TEXT NOT NULL,
    job_kind     TEXT,           -- NULL for an update
    job_key      TEXT UNIQUE,
    payload      TEXT NOT NULL,
    due_at       REAL NOT NULL DEFAULT 0,
    failures     INTEGER NOT NULL DEFAULT 0,
    set_aside_at REAL
);
INSERT INTO "inbox" VALUES(12,'strictness','strictness','strictness:111','{"teacher": 111}',1772442066.0,0,NULL);
INSERT INTO "inbox" VALUES(13,'recount:1','recount','recount:1','{"class": 1}',1772442066.0,0,NULL);
INSERT INTO "inbox" VALUES(20,'digest:1','digest','digest:1','{"class": 1}',1772442129.0,0,NULL);
CREATE TABLE inheritances (
    problem_id  INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    archived_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    PRIMARY KEY (problem_id, archived_id)
) STRICT, WITHOUT ROWID;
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
, share REAL, ticks TEXT, flipped INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "labels" VALUES(1,1,111,'correct','button','correct','correct','bot',NULL,1,1772442006.0,NULL,NULL,NULL,0);
INSERT INTO "labels" VALUES(2,2,111,'incorrect','button','incorrect','incorrect','bot',NULL,2,1772442008.0,NULL,NULL,NULL,0);
INSERT INTO "labels" VALUES(3,4,111,'correct','button',NULL,'waiting','bot',20,1,1772442012.0,NULL,NULL,NULL,0);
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
INSERT INTO "members" VALUES(1,111,'administrator',0);
INSERT INTO "members" VALUES(1,1001,'member',0);
INSERT INTO "members" VALUES(1,1002,'member',0);
INSERT INTO "members" VALUES(1,1003,'member',0);
CREATE TABLE opinions (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    edition       INTEGER NOT NULL,        -- of the submission
    basis         TEXT NOT NULL,           -- a digest of the problem and the solution
    model         TEXT NOT NULL,
    correct       INTEGER NOT NULL,
    reason        TEXT NOT NULL,
    key_points    TEXT NOT NULL            -- JSON
, met TEXT NOT NULL DEFAULT '[]') STRICT;
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id  INTEGER NOT NULL,
    key      TEXT,
    is_paced INTEGER NOT NULL,
    action   TEXT NOT NULL,
    doubts   INTEGER NOT NULL DEFAULT 0  -- tries that may have been delivered
);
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
INSERT INTO "people" VALUES(111,'Olivia Hart',NULL,'en',1,0,0.0,2,NULL,0.0,0.0);
INSERT INTO "people" VALUES(1001,'Ann Lee',NULL,'en',0,0,0.0,0,NULL,0.0,0.0);
INSERT INTO "people" VALUES(1002,'Ben Okafor',NULL,'en',0,0,0.0,0,NULL,0.0,0.0);
INSERT INTO "people" VALUES(1003,'Cleo Marsh',NULL,'en',0,0,0.0,0,NULL,0.0,0.0);
CREATE TABLE problem_cards (
    id         INTEGER PRIMARY KEY,
    problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    chat_id    INTEGER NOT NULL,
    key        TEXT NOT NULL,                   -- of its message
    news       TEXT NOT NULL,                   -- the HTML at its top
    UNIQUE (problem_id, chat_id, key)
) STRICT;
CREATE TABLE problem_messages (
    problem_id INTEGER PRIMARY KEY REFERENCES problems ON DELETE CASCADE,
    chat_id    INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    position   INTEGER NOT NULL,                -- among the message's problems and parts, from 0
    among      INTEGER NOT NULL,                -- how many of those it had
    text       TEXT NOT NULL,                   -- the whole message, as last seen
    as_read    TEXT NOT NULL                    -- JSON: what was last taken from it for this one
) STRICT;
INSERT INTO "problem_messages" VALUES(1,111,3,0,1,'A baker made 48 rolls and 15 pies. She sold 29 of the rolls. How many rolls are left?
Answer: 19
Solution: 48 - 29 = 19','{"statement": "A baker made 48 rolls and 15 pies. She sold 29 of the rolls. How many rolls are left?", "answer": "19", "reference": "48 - 29 = 19", "points": null, "topic": null, "hints": [], "wrong_answers": [], "rubric": [], "styles": []}');
INSERT INTO "problem_messages" VALUES(2,111,5,0,1,'Поясни, чому сума двох непарних чисел парна.','{"statement": "\u041f\u043e\u044f\u0441\u043d\u0438, \u0447\u043e\u043c\u0443 \u0441\u0443\u043c\u0430 \u0434\u0432\u043e\u0445 \u043d\u0435\u043f\u0430\u0440\u043d\u0438\u0445 \u0447\u0438\u0441\u0435\u043b \u043f\u0430\u0440\u043d\u0430.", "answer": null, "reference": null, "points": null, "topic": null, "hints": [], "wrong_answers": [], "rubric": [], "styles": []}');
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
    misses        INTEGER NOT NULL DEFAULT 0, homework_id INTEGER REFERENCES homework ON DELETE SET NULL, points REAL NOT NULL DEFAULT 1, topic TEXT, hints TEXT NOT NULL DEFAULT '[]', wrong_answers TEXT NOT NULL DEFAULT '[]', rubric TEXT NOT NULL DEFAULT '[]', styles TEXT NOT NULL DEFAULT '[]', own_answer TEXT,   -- recent sure verdicts that a teacher overruled
    UNIQUE (class_id, number, part)
) STRICT;
INSERT INTO "problems" VALUES(1,1,1,'','A baker made 48 rolls and 15 pies. She sold 29 of the rolls. How many rolls are left?','19','48 - 29 = 19',NULL,'open',NULL,NULL,111,1772442004.0,2,NULL,0,0.0,'[]',NULL,0,NULL,1.0,NULL,'[]','[]','[]','[]',NULL);
INSERT INTO "problems" VALUES(2,1,2,'','Поясни, чому сума двох непарних чисел парна.',NULL,NULL,NULL,'open',NULL,NULL,111,1772442010.0,1,NULL,0,0.0,'[]',NULL,0,NULL,1.0,NULL,'[]','[]','[]','[]',NULL);
CREATE TABLE prompts (
    person_id  INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    name       TEXT NOT NULL,
    argument   TEXT NOT NULL,
    expires_at REAL NOT NULL
) STRICT;
CREATE TABLE published_sources (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    correct INTEGER NOT NULL
) STRICT;
CREATE TABLE queue (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    class_id      INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    reason        INTEGER NOT NULL,             -- lower is more urgent
    claimed_by    INTEGER,                      -- the teacher who has it on a card
    claimed_until REAL NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "queue" VALUES(3,1,20,NULL,0.0);
INSERT INTO "queue" VALUES(5,1,20,111,1772442315.0);
CREATE TABLE readings (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    state         TEXT NOT NULL,
    transcript    TEXT,                    -- versioned JSON: the text, and where each word stands
    refusal       TEXT,                    -- why the pictures were refused
    drawing       TEXT                     -- JSON: the marked pages that the pupil has
) STRICT;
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
INSERT INTO "remarks" VALUES(1,5,2,'comment','One example is not enough.','38f98a4853316a88','5',1772442015.0);
CREATE TABLE retention_clock (
    id         INTEGER PRIMARY KEY CHECK (id = 1),
    trusted_at REAL NOT NULL
) STRICT;
CREATE TABLE seen_updates (
    update_id   INTEGER PRIMARY KEY,
    received_at REAL NOT NULL
);
INSERT INTO "seen_updates" VALUES(1000,1772442001.0);
INSERT INTO "seen_updates" VALUES(1001,1772442001.0);
INSERT INTO "seen_updates" VALUES(1002,1772442002.0);
INSERT INTO "seen_updates" VALUES(1003,1772442003.0);
INSERT INTO "seen_updates" VALUES(1004,1772442004.0);
INSERT INTO "seen_updates" VALUES(1005,1772442005.0);
INSERT INTO "seen_updates" VALUES(1006,1772442006.0);
INSERT INTO "seen_updates" VALUES(1007,1772442007.0);
INSERT INTO "seen_updates" VALUES(1008,1772442008.0);
INSERT INTO "seen_updates" VALUES(1009,1772442009.0);
INSERT INTO "seen_updates" VALUES(1010,1772442010.0);
INSERT INTO "seen_updates" VALUES(1011,1772442011.0);
INSERT INTO "seen_updates" VALUES(1012,1772442012.0);
INSERT INTO "seen_updates" VALUES(1013,1772442013.0);
INSERT INTO "seen_updates" VALUES(1014,1772442014.0);
INSERT INTO "seen_updates" VALUES(1015,1772442015.0);
CREATE TABLE shown (
    key        TEXT NOT NULL,
    chat_id    INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    file       TEXT,
    brief      TEXT,
    PRIMARY KEY (key, chat_id)
) WITHOUT ROWID;
INSERT INTO "shown" VALUES('card:1',111,8,NULL,NULL);
INSERT INTO "shown" VALUES('comment:5:1',-1002000000001,19,NULL,NULL);
INSERT INTO "shown" VALUES('key:1',111,4,NULL,NULL);
INSERT INTO "shown" VALUES('key:2',111,6,NULL,NULL);
INSERT INTO "shown" VALUES('post:1',-1002000000001,7,NULL,NULL);
INSERT INTO "shown" VALUES('post:2',-1002000000001,14,NULL,NULL);
INSERT INTO "shown" VALUES('verdict:1',-1002000000001,9,NULL,NULL);
INSERT INTO "shown" VALUES('verdict:2',-1002000000001,11,NULL,NULL);
INSERT INTO "shown" VALUES('verdict:3',-1002000000001,13,NULL,NULL);
INSERT INTO "shown" VALUES('verdict:4',-1002000000001,16,NULL,NULL);
INSERT INTO "shown" VALUES('verdict:5',-1002000000001,18,NULL,NULL);
CREATE TABLE submission_messages (
    submission_id INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
    chat_id       INTEGER NOT NULL,
    message_id    INTEGER NOT NULL,
    text          TEXT NOT NULL,
    sent_at       REAL NOT NULL, attempt INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (submission_id, chat_id, message_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "submission_messages" VALUES(1,-1002000000001,8,'48 - 29 = 19, so 19 rolls are left',1772442005.0,0);
INSERT INTO "submission_messages" VALUES(2,-1002000000001,10,'48 + 15 - 29 = 34, so 34 rolls are left',1772442007.0,0);
INSERT INTO "submission_messages" VALUES(3,-1002000000001,12,'48-20=28, 28-9=19. Answer: 19',1772442009.0,0);
INSERT INTO "submission_messages" VALUES(4,-1002000000001,15,'Кожне непарне число — це кілька пар і ще один, а два зайві утворюють пару.',1772442011.0,0);
INSERT INTO "submission_messages" VALUES(5,-1002000000001,17,'Бо 3 і 5 разом дають вісім, і так буде завжди.',1772442013.0,0);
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
, concluded INTEGER NOT NULL DEFAULT 1, meant INTEGER NOT NULL DEFAULT 1, thread_id INTEGER, drawn TEXT) STRICT;
INSERT INTO "submissions" VALUES(1,1,1001,NULL,'48 - 29 = 19, so 19 rolls are left','7f3946f5267866c3321959c82d8108a6','[]',NULL,1,1,1,-1002000000001,8,NULL,1772442005.0,'correct','teacher',0,0,0,1,NULL,'abefd6f4a7aa2faa');
INSERT INTO "submissions" VALUES(2,1,1002,NULL,'48 + 15 - 29 = 34, so 34 rolls are left','cf01433938299832d04b73ba87745569','[]',NULL,1,1,1,-1002000000001,10,NULL,1772442007.0,'incorrect','teacher',0,0,0,1,NULL,'e464738eb7c5ac1a');
INSERT INTO "submissions" VALUES(3,1,1003,NULL,'48-20=28, 28-9=19. Answer: 19','b63af5da347c499da2b4cdeffcf5aa58','[]',NULL,1,1,1,-1002000000001,12,NULL,1772442009.0,'waiting','bot',0,0,1,1,NULL,'5f55595ee592eacd');
INSERT INTO "submissions" VALUES(4,2,1001,NULL,'Кожне непарне число — це кілька пар і ще один, а два зайві утворюють пару.','a9b858840af32261ee647535d5e05e18','[]',NULL,1,1,1,-1002000000001,15,NULL,1772442011.0,'correct','teacher',0,0,0,1,NULL,'7f99450957419c44');
INSERT INTO "submissions" VALUES(5,2,1002,NULL,'Бо 3 і 5 разом дають вісім, і так буде завжди.','c7f96e79bd0041954bc1e88e9e43046e','[]',NULL,1,1,1,-1002000000001,17,NULL,1772442013.0,'waiting','bot',0,0,0,1,NULL,'2070f249acaab750');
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
INSERT INTO "verdicts" VALUES(1,1,'b8960da5a3a2',0,1,0.99,1,'{"score":1,"p_correct":0.99,"sure":true,"key_points":[{"span":[0,12],"text":"48 - 29 = 19","sign":1,"weight":0.529,"kind":"right_step"},{"span":[17,19],"text":"19","sign":1,"weight":0.471,"kind":"right_answer"}],"method":"8.15439e-03"}',1772442005.0);
INSERT INTO "verdicts" VALUES(2,2,'6133c4bc2783',1,0,1.44677574395291053122e-03,1,'{"score":0,"p_correct":0.0014467757439529105,"sure":true,"key_points":[{"span":[22,24],"text":"34","sign":-1,"weight":0.764,"kind":"wrong_answer"},{"span":[5,7],"text":"15","sign":-1,"weight":0.236,"kind":"irrelevant_quantity"}],"mistake":[0,17],"diagnosis":"irrelevant_quantity","method":"7.96335e-03"}',1772442007.0);
INSERT INTO "verdicts" VALUES(3,3,'bf46bea2db69',2,0,2.32144171936778220821e-01,0,'{"score":0,"p_correct":0.23214417193677822,"sure":false,"key_points":[{"span":[3,5],"text":"20","sign":-1,"weight":1.0,"kind":"unsupported"}],"mistake":[0,8],"unsure_because":"new_method","method":"3.67473e-02","marks_answer":true}',1772442009.0);
INSERT INTO "verdicts" VALUES(4,4,'f92c78497375',0,1,0.532006923163906,0,'{"score":1,"p_correct":0.532006923163906,"sure":false,"unsure_because":"no_key"}',1772442011.0);
INSERT INTO "verdicts" VALUES(5,5,'925e600eeb7a',1,1,6.51929065821531095181e-01,0,'{"score":1,"p_correct":0.6519290658215311,"sure":false,"unsure_because":"wording","method":"0.00000e+00"}',1772442013.0);
CREATE INDEX inbox_by_lane ON inbox (lane, id) WHERE set_aside_at IS NULL;
CREATE INDEX inbox_by_due ON inbox (due_at) WHERE set_aside_at IS NULL;
CREATE INDEX outbox_by_chat ON outbox (chat_id);
CREATE UNIQUE INDEX outbox_by_key ON outbox (key, chat_id);
CREATE INDEX shown_by_message ON shown (chat_id, message_id);
CREATE INDEX people_by_problem ON people (solving_id) WHERE solving_id IS NOT NULL;
CREATE INDEX owners ON people (id) WHERE owner;
CREATE INDEX drafts_by_person ON drafts (person_id);
CREATE INDEX classes_by_channel ON classes (channel_id) WHERE channel_id IS NOT NULL;
CREATE INDEX class_chats_by_class ON class_chats (class_id);
CREATE INDEX members_by_person ON members (person_id);
CREATE INDEX problems_by_author ON problems (author_id);
CREATE INDEX extensions_by_person ON extensions (person_id);
CREATE INDEX submissions_by_problem ON submissions (problem_id, person_id);
CREATE INDEX submissions_by_person ON submissions (person_id, sent_at) WHERE person_id IS NOT NULL;
CREATE INDEX submissions_by_time ON submissions (sent_at);
CREATE INDEX labelled_submissions ON submissions (problem_id, fingerprint)
    WHERE marked_by = 'teacher';
CREATE INDEX erased_attempts_by_digest ON erased_attempts (digest);
CREATE INDEX submissions_by_message ON submission_messages (chat_id, message_id);
CREATE INDEX verdicts_by_submission ON verdicts (submission_id);
CREATE INDEX labels_by_submission ON labels (submission_id);
CREATE INDEX labels_by_teacher ON labels (teacher_id) WHERE teacher_id IS NOT NULL;
CREATE INDEX queue_by_class ON queue (class_id, reason);
CREATE INDEX cards_by_teacher ON cards (teacher_id);
CREATE INDEX remarks_by_submission ON remarks (submission_id);
CREATE INDEX remarks_by_problem ON remarks (problem_id);
CREATE INDEX archive_by_gist ON archive (gist);
CREATE INDEX inheritances_by_archived ON inheritances (archived_id);
CREATE TRIGGER disinherit AFTER DELETE ON inheritances BEGIN
    DELETE FROM evaluators WHERE problem_id = OLD.problem_id;
    UPDATE problems SET revision = revision + 1 WHERE id = OLD.problem_id;
END;
CREATE VIEW related_classes (class_id, other_id) AS
    SELECT id, id FROM classes
    UNION ALL
    SELECT here.class_id, there.class_id FROM members AS here JOIN members AS there USING (person_id)
    WHERE here.role = 'teacher' AND there.role = 'teacher' AND here.class_id != there.class_id;
CREATE INDEX hints_given_by_person ON hints_given (person_id);
CREATE INDEX homework_by_class ON homework (class_id);
CREATE INDEX homework_by_author ON homework (author_id);
CREATE INDEX problems_by_homework ON problems (homework_id);
CREATE INDEX problems_by_message ON problem_messages (chat_id, message_id);
CREATE INDEX published_sources_by_problem ON published_sources (problem_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',26);
INSERT INTO "sqlite_sequence" VALUES('inbox',35);
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('problems',2);
INSERT INTO "sqlite_sequence" VALUES('submissions',5);
INSERT INTO "sqlite_sequence" VALUES('labels',3);
INSERT INTO "sqlite_sequence" VALUES('cards',1);
INSERT INTO "sqlite_sequence" VALUES('remarks',1);
COMMIT;
