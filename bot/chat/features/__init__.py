"""One module or package per feature. Each has a `FEATURE`, and is found by being here."""
