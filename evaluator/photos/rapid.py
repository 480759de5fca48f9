"""RapidOCR's networks: where the writing is, and a reading that is good at digits and signs."""

import string
from importlib.resources import files
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import onnxruntime
from numpy.typing import NDArray
from rapidocr import RapidOCR

from evaluator.errors import InputError
from evaluator.photos.cleanup import PAPER, Grey
from evaluator.photos.glyphs import Glyph, is_cyrillic
from evaluator.photos.layout import STRIP_HEIGHT, Quad
from evaluator.photos.spacing import with_missed_spaces
from evaluator.tuning.photos import FAINT_SPACE

_DETECTION_SIDE = 960
_DETECTION_MARGIN = 32  # the detector misses writing that touches the edge
_PIECE_WIDTH = 4 * STRIP_HEIGHT
_VOTERS = 16
_HALF_GLYPH = STRIP_HEIGHT / 5
# The bundled recogniser knows 18,000 characters, and would read + − = as the Chinese 十 一 二.
_SCHOOL_CHARACTERS = frozenset(
    string.ascii_letters
    + string.digits
    + string.punctuation
    + " £€₴₽¢°№’“”«»–—…±×÷·∙⋅−≈≠≤≥√∞∠△⊥∥∈∪∩⇒→⇔½¼¾⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ₀₁₂₃αβγπ"
)


class Rapid:
    """Models come from `folder` or else from RapidOCR's wheel, and are never downloaded."""

    def __init__(self, folder: Path | None = None) -> None:
        if folder and not (_find(folder, "*det*.onnx") or _find(folder, "*rec*.onnx")):
            raise InputError(
                f"{folder} holds no *det*.onnx or *rec*.onnx model: put one there, "
                "or leave the folder unset to use the bundled models."
            )
        detector, classifier, recogniser = (_model(folder, task) for task in ("det", "cls", "rec"))
        self._engine = _open_engine(detector, classifier)
        self._recogniser = _open_session(recogniser)
        alphabet = _alphabet(self._recogniser, recogniser)
        self._classes = [
            index
            for index, char in enumerate(alphabet)
            if not char or char in _SCHOOL_CHARACTERS or is_cyrillic(char)
        ]
        self._characters = [alphabet[index] for index in self._classes]
        self.reads_cyrillic = "ж" in alphabet

    def detect(self, page: Grey) -> list[Quad]:
        scale = min(_DETECTION_SIDE / max(page.shape), 1.5)
        size = [max(round(side * scale), 1) for side in page.shape[::-1]]
        small = cv2.resize(page, size, interpolation=cv2.INTER_AREA)
        framed = np.pad(small, _DETECTION_MARGIN, constant_values=PAPER)
        found = self._engine(framed, use_det=True, use_cls=False)
        boxes = () if found.boxes is None else found.boxes
        return [((box - _DETECTION_MARGIN) / scale).astype(np.float32) for box in boxes]

    def is_upside_down(self, strips: list[Grey]) -> bool:
        """Whether most pieces of the longest lines read better upside down."""
        pieces = (
            strip[:, start : start + _PIECE_WIDTH]
            for strip in sorted(strips, key=lambda strip: -strip.shape[1])
            for start in range(0, max(strip.shape[1] - _PIECE_WIDTH, 0) + 1, _PIECE_WIDTH)
        )
        votes = []
        for piece in islice(pieces, _VOTERS):
            [(angle, chance)] = self._engine(piece, use_det=False, use_cls=True).cls_res
            votes.append(chance if angle == "180" else 1 - chance)
        # Most pictures are the right way up, so that side starts with a vote.
        return bool(sum(votes) > (len(votes) + 1) / 2)

    def read(self, strip: Grey) -> list[Glyph]:
        """Read a strip of writing into glyphs.

        Decoded here because RapidOCR can neither limit its alphabet nor place its spaces.
        """
        width = strip.shape[1]
        padded = np.pad(strip, ((0, 0), (0, STRIP_HEIGHT // 2)), constant_values=PAPER)
        pixels = np.tile(padded.astype(np.float32) / (PAPER / 2) - 1, (1, 3, 1, 1))
        [output] = self._recogniser.run(None, {self._recogniser.get_inputs()[0].name: pixels})
        chances = output[0][:, self._classes]
        step = padded.shape[1] / len(chances)
        best = self._with_faint_spaces(chances.argmax(axis=1), chances[:, -1])
        # A character is a run of columns with one class; class 0 is the gap between characters.
        starts = np.flatnonzero(np.diff(best, prepend=-1))
        glyphs = [
            Glyph(
                self._characters[best[start]],
                max((start + end) / 2 * step - _HALF_GLYPH, 0) / width,
                min((start + end) / 2 * step + _HALF_GLYPH, width) / width,
                float(chances[start:end].max()),
            )
            for start, end in zip(starts.tolist(), [*starts[1:].tolist(), len(best)], strict=True)
            if best[start]
        ]
        return with_missed_spaces(strip, glyphs)

    def _with_faint_spaces(
        self, best: NDArray[np.intp], space_chances: NDArray[np.float32]
    ) -> NDArray[np.intp]:
        """The network runs words together. Numbers are left alone: a space would split one."""
        for before, after in pairwise(np.flatnonzero(best)):
            pair = self._characters[best[before]] + self._characters[best[after]]
            gap = space_chances[before + 1 : after]
            if pair.isalnum() and not pair.isdigit() and gap.size and gap.max() > FAINT_SPACE:
                best[before + 1 + gap.argmax()] = len(self._characters) - 1
        return best


def _find(folder: Path, pattern: str) -> Path | None:
    return max(folder.glob(pattern), default=None)


def _model(folder: Path | None, task: str) -> Path:
    bundled = Path(str(files("rapidocr"))) / "models"
    for place in filter(None, (folder, bundled)):
        if found := _find(place, f"*{task}*.onnx"):
            return found
    raise InputError(f"RapidOCR came without a *{task}*.onnx model: install it again.")


def _open_session(model: Path) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the other cores are for typed solutions
    options.enable_cpu_mem_arena = False
    options.log_severity_level = 4
    try:
        return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise InputError(f"{model} is not a usable ONNX model: download it again.") from error


def _open_engine(detector: Path, classifier: Path) -> Any:
    for model in (detector, classifier):
        _open_session(model)  # RapidOCR would find a broken file only at the first picture
    settings = {
        "Det.model_path": str(detector),
        "Cls.model_path": str(classifier),
        "Det.limit_type": "max",
        "Det.limit_side_len": _DETECTION_SIDE + 2 * _DETECTION_MARGIN,
        "Global.use_preprocess_img": False,
        "Global.use_vertical_padding": False,
        "Global.use_rec": False,
        "Global.log_level": "error",
        "EngineConfig.onnxruntime.intra_op_num_threads": 1,
    }
    return RapidOCR(params=settings)


def _alphabet(session: Any, model: Path) -> list[str]:
    """The recogniser's classes: a blank, the characters listed in or beside it, and a space."""
    listed = session.get_modelmeta().custom_metadata_map.get("character")
    beside = model.with_suffix(".txt")
    if listed is None and beside.exists():
        listed = beside.read_text("utf-8-sig", errors="replace")
    alphabet = ["", *(listed or "").splitlines(), " "]
    if listed is None or session.get_outputs()[0].shape[-1] != len(alphabet):
        raise InputError(f"{model} needs its own characters, one a line, in {beside.name}.")
    return alphabet
