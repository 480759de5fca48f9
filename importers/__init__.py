"""Turn exported chat history into anonymised, labelled rows."""
