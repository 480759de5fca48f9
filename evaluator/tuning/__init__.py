"""Every weight and threshold that was set by hand or by a search, one module to a subject.

Each constant's docstring says what it is for, and ends with "Chosen." or "Fitted on ...".
The weights that `python -m benchmarks.prior` fits are in `evaluator/methods/hybrid/prior.json`.
"""
