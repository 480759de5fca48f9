"""Judge each line of working: it follows by a known move, is false, or is unchecked."""
