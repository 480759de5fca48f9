"""Tell formatting that was meant from pairs of signs that an app took for Markdown."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from evaluator.reading.telegram_apps.model import Entity, Repair, Typed, repair_for

_CONTEXT = 20
_LETTER = r"[^\W\d_]"
_GAP = "\x00"
"""Stands where the pair of signs would have been."""
_SHORT_NAME = rf"(?<!{_LETTER}){_LETTER}{{1,2}}"
_OPERAND = rf"(?:[\d)\]|]|{_SHORT_NAME})"
_EXPONENT = rf"-?(?:[\d(]|{_LETTER}(?!{_LETTER}))"
_POWER = re.compile(rf"{_OPERAND} *{_GAP} *{_EXPONENT}|{_LETTER}{_GAP}\d")
_BETWEEN_NAMES = re.compile(rf"{_SHORT_NAME}\d? *{_GAP} *{_LETTER}{{1,2}}(?!{_LETTER})")
_BEFORE_NUMBER = re.compile(rf"{_OPERAND} *{_GAP} *-?\d")
_SIGN = r"[-−+*/×·÷:=<>,]"
_HOLE = re.compile(rf"{_SIGN} *{_GAP} *(?:{_SIGN}|[.?]?$)|^ *{_GAP} *{_SIGN}", re.MULTILINE)
_INSIDE_TOKEN = re.compile(rf"\S{_GAP}\S|  {_GAP}| {_GAP} |{_GAP}  ")
"""Signs that had a space on each side leave two spaces behind."""
_FIRST_BAR_CLOSES = re.compile(r"[^|]*[\w)]\| ?(?:[-−+*/=<>≤≥]|$)")
_LEFT_OPEN = re.compile(r"[-−+*/=<>≤≥] ?(?:\|[^|]+)?$")


@dataclass(frozen=True, slots=True)
class _Piece:
    """A formatted piece, and the text round each of its ends with `_GAP` at the end itself."""

    text: str
    edges: tuple[str, str]

    def both_edges(self, pattern: re.Pattern[str]) -> bool:
        return all(pattern.search(edge) for edge in self.edges)

    @property
    def splits_a_token(self) -> bool:
        return any(_INSIDE_TOKEN.search(edge) for edge in self.edges)


def _powers(piece: _Piece) -> Typed:
    """Bold that begins or ends inside a token was two powers, or a digit picked out of a number."""
    if not (piece.splits_a_token and piece.both_edges(_POWER)):
        return Typed.NO
    in_number = piece.text.isdigit() and piece.both_edges(re.compile(rf"\d{_GAP}\d"))
    return Typed.PROBABLY if in_number else Typed.YES


def _blanks(piece: _Piece) -> Typed:
    """Italics that begin and end where a number is missing were two blanks to fill in."""
    return Typed.YES if piece.both_edges(_HOLE) else Typed.NO


def _approximations(piece: _Piece) -> Typed:
    """Struck text was taken back, unless it runs from one `x~~3.1` to the next."""
    spans_a_gap = re.search(r"[\s;]", piece.text.strip())
    is_between = piece.splits_a_token and piece.both_edges(_BEFORE_NUMBER)
    return Typed.PROBABLY if spans_a_gap and is_between else Typed.NO


def _bars(piece: _Piece) -> Typed:
    """A spoiler was nested moduli if its own bars are inside out, or else two parallel signs."""
    is_unfinished = piece.text.count("|") % 2 or _LEFT_OPEN.search(piece.text)
    if _FIRST_BAR_CLOSES.match(piece.text) and is_unfinished:
        return Typed.YES
    is_parallel = piece.both_edges(_INSIDE_TOKEN) and piece.both_edges(_BETWEEN_NAMES)
    return Typed.YES if is_parallel else Typed.NO


_PAIRS: dict[str, tuple[str, Callable[[_Piece], Typed]]] = {
    "bold": ("**", _powers),
    "italic": ("__", _blanks),
    "strikethrough": ("~~", _approximations),
    "spoiler": ("||", _bars),
}


def markdown_repair(text: str, entity: Entity) -> Repair:
    """The repair for one formatted piece. It has no edits if the formatting was meant."""
    if entity.kind not in _PAIRS:
        return Repair(())
    (start, end), (signs, judge) = entity.span, _PAIRS[entity.kind]
    typed = judge(_Piece(text[start:end], (_round(text, start), _round(text, end))))
    taken_back = ((start, end, ""),) if entity.kind == "strikethrough" else ()
    return repair_for(typed, ((start, start, signs), (end, end, signs)), taken_back)


def _round(text: str, position: int) -> str:
    return text[max(0, position - _CONTEXT) : position] + _GAP + text[position:][:_CONTEXT]
