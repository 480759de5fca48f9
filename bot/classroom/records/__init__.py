"""Import, export and erase a class's records."""
