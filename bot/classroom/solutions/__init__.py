"""Work out what a pupil has handed in, and store it."""
