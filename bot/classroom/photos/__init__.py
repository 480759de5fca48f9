"""Solutions that arrive as pictures, and opinions from the outside model."""
