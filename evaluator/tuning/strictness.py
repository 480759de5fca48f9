"""How far one teacher's strictness may carry from some problems to others."""

STRICTNESS_VARIANCE = 1.0
"""How far teachers differ in what they ask of a right answer, in log-odds squared. Chosen."""

STRICTNESS_RANGE = (-1.0, 3.0)
"""The bounds of strictness. Leniency shows mostly on sound work, so it excuses little. Chosen."""
