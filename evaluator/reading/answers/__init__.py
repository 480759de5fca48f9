"""Find what a text gives as its answer."""
