-- Points, the ticks on a rubric's items, a class's scale, and the clock that retention goes by.

-- A label with neither of these gives all of the problem's worth or none, as its mark says.
ALTER TABLE labels ADD COLUMN share REAL;       -- of the worth, between 0 and 1
ALTER TABLE labels ADD COLUMN ticks TEXT;       -- JSON: true, false or null for each item
ALTER TABLE labels ADD COLUMN flipped INTEGER NOT NULL DEFAULT 0;  -- it changed a sure tick

ALTER TABLE cards ADD COLUMN ticks TEXT;        -- JSON: the items as the card shows them
ALTER TABLE cards ADD COLUMN seen_label INTEGER;  -- the label that stood when it was drawn
ALTER TABLE cards ADD COLUMN seen_edition INTEGER;  -- and the edition that it showed
ALTER TABLE cards ADD COLUMN pinned INTEGER;    -- the submission that it stays on, if opened from a list
UPDATE cards SET seen_label = (
    SELECT max(labels.id) FROM labels JOIN queue USING (submission_id)
    WHERE submission_id = cards.submission_id AND undone_at IS NULL);

ALTER TABLE classes ADD COLUMN scale TEXT NOT NULL DEFAULT 'points';
ALTER TABLE classes ADD COLUMN thresholds TEXT;   -- JSON: per cent; NULL for the scale's usual ones
ALTER TABLE classes ADD COLUMN reminders INTEGER NOT NULL DEFAULT 0;
ALTER TABLE classes ADD COLUMN missed_items_shown INTEGER NOT NULL DEFAULT 0;

-- One row: when old work was last erased. A clock far ahead of it waits for the owner.
CREATE TABLE retention_clock (
    id         INTEGER PRIMARY KEY CHECK (id = 1),
    trusted_at REAL NOT NULL
) STRICT;
