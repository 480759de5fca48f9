"""Pictures of written work: image -> text with boxes, and highlights drawn back on the image.

Only `reader` and the recognisers behind it need the `photos` extra.
"""

from importlib.util import find_spec

from evaluator.errors import InputError, how_to_install

_EXTRA_MODULES = ("cv2", "onnxruntime", "pypdfium2", "rapidocr")


def extra_installed() -> bool:
    return all(find_spec(module) for module in _EXTRA_MODULES)


def require_extra() -> None:
    if not extra_installed():
        raise InputError(f"Reading pictures needs the photos extra; {how_to_install('photos')}")
