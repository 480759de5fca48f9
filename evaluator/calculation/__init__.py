"""A solution's method, as one calculation over the statement's numbers."""
