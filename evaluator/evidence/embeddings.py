"""Phrase embeddings, from the `embeddings` extra."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evaluator.errors import InputError, how_to_install

Vectors = NDArray[np.float32]

_REMEMBERED_TEXTS = 20_000
# Every new label refits the evaluator, which asks again for all the earlier labels' vectors.
_remembered: OrderedDict[tuple[str, str], Vectors] = OrderedDict()
# The model's tokeniser cannot be used by two threads at once.
_lock = threading.Lock()


def embed(model: str, texts: Sequence[str]) -> Vectors:
    """One unit-length row for each text. `model` is a name on the model hub, or a folder."""
    with _lock:
        encoder = _load(model)
        new = [text for text in dict.fromkeys(texts) if (model, text) not in _remembered]
        if new:
            encodable = [text.encode(errors="replace").decode() for text in new]
            rows = encoder.encode(encodable, normalize_embeddings=True, show_progress_bar=False)
            _remembered.update(((model, text), row) for text, row in zip(new, rows, strict=True))
        vectors = np.array([_remembered[model, text] for text in texts], dtype=np.float32)
        while len(_remembered) > _REMEMBERED_TEXTS:
            _remembered.popitem(last=False)
    return vectors


@cache
def _load(model: str) -> Any:
    try:
        import torch
        from sentence_transformers import SentenceTransformer
    except ImportError as error:
        raise InputError(f"Embeddings need an extra; {how_to_install('embeddings')}") from error
    # PyTorch's threads spin while they wait for each other: ten times slower if a core is busy.
    torch.set_num_threads(1)
    try:
        return SentenceTransformer(model, device="cpu")
    except (OSError, ValueError) as error:
        raise InputError(
            f"The embedding model {model!r} could not be loaded; check its name or folder."
        ) from error
