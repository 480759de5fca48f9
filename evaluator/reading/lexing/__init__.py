"""Cut a text into lexemes: numbers, signs, letters, units and words."""
