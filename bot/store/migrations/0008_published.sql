-- The pupils' solutions that a published post rests on, each with the mark that it must keep.
CREATE TABLE published_sources (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    correct INTEGER NOT NULL
) STRICT;
CREATE INDEX published_sources_by_problem ON published_sources (problem_id);
