"""Stored state as messages. Showing a view again brings its message up to date."""
