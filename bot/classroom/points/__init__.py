"""Points for a solution, rubrics, and grades on a class's scale."""
