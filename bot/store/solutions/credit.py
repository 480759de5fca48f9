"""The part of a problem's worth that a teacher gave, as queries over submissions read it."""

Ticks = tuple[bool | None, ...]
"""For each item of a rubric, whether it is met. None where nobody has said."""

COLUMNS = "credit.share, credit.ticks"
JOIN = """
    LEFT JOIN labels AS credit ON credit.id = CASE s.marked_by
        WHEN 'teacher' THEN (
            SELECT max(id) FROM labels WHERE submission_id = s.id AND undone_at IS NULL)
        WHEN 'twin' THEN (
            SELECT max(labels.id) FROM submissions AS twin JOIN labels ON submission_id = twin.id
            WHERE twin.problem_id = s.problem_id AND twin.fingerprint = s.fingerprint
                AND twin.marked_by = 'teacher' AND undone_at IS NULL)
        END
"""
"""Joins `submissions AS s` to its own label, or to the label on the text that it repeats."""
