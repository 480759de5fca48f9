"""Where tests and benchmarks find the public data that the repository does not include."""

import os
from pathlib import Path

VARIABLE = "MATHMARK_DATA"


def outside_data(*parts: str) -> Path:
    """A path under the folder that `MATHMARK_DATA` names. Without the variable, it is absent."""
    return Path(os.environ.get(VARIABLE) or f"{VARIABLE}-is-not-set", *parts).absolute()
