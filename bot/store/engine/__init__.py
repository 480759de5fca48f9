"""The SQLite file itself: connections, migrations, locks and backups."""
