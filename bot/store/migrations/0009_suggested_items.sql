-- JSON: for each item of the problem's rubric, whether the outside model thought it met.
ALTER TABLE opinions ADD COLUMN met TEXT NOT NULL DEFAULT '[]';

-- Direction marks in a name reorder the text after it. New names arrive without them.
WITH RECURSIVE cleaned (id, name, marks) AS (
    SELECT id, name, char(1564, 8206, 8207, 8234, 8235, 8236, 8237, 8238, 8294, 8295, 8296, 8297)
    FROM people
    UNION ALL
    SELECT id, replace(name, substr(marks, 1, 1), ''), substr(marks, 2) FROM cleaned
    WHERE marks != ''
)
UPDATE people SET name = cleaned.name FROM cleaned
WHERE cleaned.id = people.id AND marks = '' AND cleaned.name NOT IN (people.name, '');
