"""SQLite: the connection, numbered migrations, and queries grouped by subject."""
