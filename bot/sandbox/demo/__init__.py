"""`mathmark demo`: the unchanged bot on the sandbox, with a chat page and a made-up class."""
