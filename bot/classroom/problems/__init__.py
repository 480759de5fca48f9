"""Read, post, change and schedule problems."""
