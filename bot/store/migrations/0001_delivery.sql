-- Update ids restart at random after an idle week, so duplicates are found by lookup,
-- not by a high-water mark.
CREATE TABLE seen_updates (
    update_id   INTEGER PRIMARY KEY,
    received_at REAL NOT NULL
);

-- Work not yet done: Telegram's updates as received, and the bot's own jobs.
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
CREATE INDEX inbox_by_lane ON inbox (lane, id) WHERE set_aside_at IS NULL;
CREATE INDEX inbox_by_due ON inbox (due_at) WHERE set_aside_at IS NULL;

-- What chats are still owed.
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id  INTEGER NOT NULL,
    key      TEXT,
    is_paced INTEGER NOT NULL,
    action   TEXT NOT NULL,
    doubts   INTEGER NOT NULL DEFAULT 0  -- tries that may have been delivered
);
CREATE INDEX outbox_by_chat ON outbox (chat_id);
CREATE UNIQUE INDEX outbox_by_key ON outbox (key, chat_id);

-- Which Telegram message shows each key. Verdicts that share a message each keep their brief.
CREATE TABLE shown (
    key        TEXT NOT NULL,
    chat_id    INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    file       TEXT,
    brief      TEXT,
    PRIMARY KEY (key, chat_id)
) WITHOUT ROWID;
CREATE INDEX shown_by_message ON shown (chat_id, message_id);
