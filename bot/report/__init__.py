"""One self-contained HTML page about a class, or about a file of rows."""
