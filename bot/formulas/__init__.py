"""Making LaTeX in a statement readable: as Unicode, and as a picture where that is not clear."""
