"""Read a statement as a story: what each number counts, and what is asked."""
