"""Open the files of an export, whether plain, in a folder or zipped."""
