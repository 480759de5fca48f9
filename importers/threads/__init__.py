"""Follow a chat: which messages are problems, which are solutions, and what the teacher said."""
