"""The thresholds by which pictures are read."""

SURE_GLYPH = 0.9
"""The confidence at which one recogniser's glyph overrules the other's. Chosen."""

DOUBTFUL_GLYPH = 0.8
"""Below this confidence, a glyph that only Tesseract saw is not believed. Chosen."""

BELIEVED_WORD = 0.8
"""The confidence from which a word counts as legible. Chosen."""

SMUDGE = 0.35
"""A line read with less confidence than this is not writing. Chosen."""

PAPER_GRAIN = 0.12
"""The share of the ink's depth below which a mark is the paper's grain. Chosen."""

LONG_BOX = 2.0
"""A box this many times longer than high shows the direction of its line. Chosen."""

FULL_LINE = 0.6
"""The share of the page's width from which a line of prose runs on. Chosen."""

FAINT_SPACE = 0.05
"""The chance of a space from which the recogniser is taken to have seen one. Chosen."""

SPACE_BETWEEN_WORDS = 0.7
"""The share of the line's usual space that separates two words. Chosen."""

SPACE_INSIDE_A_NUMBER = 0.9
"""The same inside a number, where a narrow 1 stands far from a comma too. Chosen."""
