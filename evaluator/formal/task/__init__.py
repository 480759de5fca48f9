"""Read a statement as a formal task, and solve it."""
