-- Imported chat history. Its problems and solutions live in the ordinary tables.

CREATE TABLE archive (
    problem_id INTEGER PRIMARY KEY REFERENCES problems ON DELETE CASCADE,
    gist       TEXT NOT NULL                    -- the statement's numbers, to look it up by
) STRICT;
CREATE INDEX archive_by_gist ON archive (gist);

-- A posted problem learns from the labels of the archived problems with the same statement.
CREATE TABLE inheritances (
    problem_id  INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    archived_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    PRIMARY KEY (problem_id, archived_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX inheritances_by_archived ON inheritances (archived_id);

-- A stored evaluator holds the texts that it learnt from, so it must go when they do.
CREATE TRIGGER disinherit AFTER DELETE ON inheritances BEGIN
    DELETE FROM evaluators WHERE problem_id = OLD.problem_id;
    UPDATE problems SET revision = revision + 1 WHERE id = OLD.problem_id;
END;

-- Each class with itself, and with every class that one of its teachers also teaches.
CREATE VIEW related_classes (class_id, other_id) AS
    SELECT id, id FROM classes
    UNION ALL
    SELECT here.class_id, there.class_id FROM members AS here JOIN members AS there USING (person_id)
    WHERE here.role = 'teacher' AND there.role = 'teacher' AND here.class_id != there.class_id;
