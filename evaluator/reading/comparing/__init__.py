"""Compare a pupil's answer with the key, in value, unit and form."""
