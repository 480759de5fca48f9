"""Read what a text concludes as an answer to its task, and compare that with the truth."""
