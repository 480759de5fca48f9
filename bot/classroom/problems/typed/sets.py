"""Finding the numbered problems of a homework in one message, and its title and deadline."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.classroom.problems import deadline_text
from bot.classroom.problems.assignment import MOST_PROBLEMS
from bot.classroom.problems.typed import assembling, numbering, shapes, splitting
from bot.classroom.problems.typed.pieces import Piece, PieceRole, StyledText, shown_text
from bot.classroom.problems.vocabulary import has, opens, pattern
from bot.classroom.refusal import Refusal

_ITEM = re.compile(
    rf"""^[^\w\n#№(]*
        (?: (?P<word>(?:{pattern("statement")}\.?[ ]?[#№]?|[#№])[ ]?)
            (?P<named>\d{{1,4}})(?![\d,]|\.\d)[.):]?
          | (?P<number>\d{{1,4}})(?P<sign>\)|\.(?!\d)) )[*_]*[ \t]*""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_HIDDEN = ("answer", "solution", "hint", "rubric", "wrong")
OF_THE_SET = (PieceRole.DEADLINE, PieceRole.POST_AT, PieceRole.TITLE)
_DUE_IN_TITLE = re.compile(rf"[\s,(–—-]*{pattern('handing_in', 'time_filler')}", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class TypedSet:
    head: tuple[Piece, ...]
    """What holds for all its problems."""
    problems: tuple[tuple[Piece, ...], ...]


def split(typed: StyledText, *, is_homework: bool = False) -> TypedSet | None:
    """None if the text is one problem, whose numbers are at most its parts."""
    items = _items(typed.text)
    opening = typed.cut(0, items[0].start()) if items else StyledText()
    if not items or not (is_homework or _are_problems(opening.text, items)):
        return None
    if len(items) > MOST_PROBLEMS:
        raise Refusal("sheet-too-long", limit=MOST_PROBLEMS)
    ends = [*(item.start() for item in items[1:]), len(typed.text)]
    texts = [typed.cut(item.end(), end) for item, end in zip(items, ends, strict=True)]
    problems = [splitting.split(text) for text in texts]
    _share_out_keys(problems, [item["named"] or item["number"] for item in items])
    return gathered(read_head(opening), problems)


def gathered(head: Sequence[Piece], problems: Sequence[Sequence[Piece]]) -> TypedSet:
    """Move the title and the times to the head, wherever they were typed."""
    moved = [piece for pieces in problems for piece in pieces if piece.role in OF_THE_SET]
    kept = (tuple(p for p in pieces if p.role not in OF_THE_SET) for pieces in problems)
    return TypedSet((*head, *moved), tuple(kept))


def read_head(opening: StyledText) -> list[Piece]:
    """Read the lines above the problems. The first is the title, unless it sets a task."""
    first = re.match(r"\s*[^\n]*", opening.text)
    line = opening.cut(0, first.end() if first else 0)
    [piece, *others] = splitting.split(line) or [Piece.of(PieceRole.LEFT_OUT, "")]
    is_title = piece.role is PieceRole.STATEMENT or has(piece.typed.text, "homework")
    if not is_title or (shapes.is_task(piece.value) and not has(piece.value, "homework")):
        return splitting.split(opening)
    rest = splitting.split(opening.cut(len(line.text)))
    return [*_title_and_day(piece.typed.text.strip(" \n:*")), *others, *rest]


def _title_and_day(title: str) -> list[Piece]:
    """Split "Fractions, due Friday". A day that is not surely the deadline is asked about."""
    for found in _DUE_IN_TITLE.finditer(title):
        when = re.sub(rf"(?i)^\W*{pattern('handing_in')}\W*", "", title[found.start() :])
        if deadline_text.is_moment(when) and deadline_text.names_a_day(when):
            is_sure = has(found[0], "handing_in") or has(title, "homework")
            deadline = replace(
                Piece.of(PieceRole.DEADLINE, when.strip(" ,()")), doubtful=not is_sure
            )
            return [Piece.of(PieceRole.TITLE, title[: found.start()]), deadline]
    return [Piece.of(PieceRole.TITLE, title)]


def _items(text: str) -> list[re.Match[str]]:
    """The marks that start problems. A list of steps, parts or answers inside one has none."""
    items: list[re.Match[str]] = []
    inner: tuple[object, int] | None = None
    for found in _ITEM.finditer(text):
        number, style = int(found["named"] or found["number"]), _style(found)
        line = text[found.end() :].partition("\n")[0]
        above = text[items[-1].end() if items else 0 : found.start()]
        if not items:
            is_hidden = any(opens(each, *_HIDDEN) for each in above.splitlines())
            items += [] if is_hidden and shapes.is_task(above) else [found]
        elif inner == (style, number - 1) and not (
            _is_next(found, items[-1]) and _is_new(line, above)
        ):
            inner = (style, number)
        elif _is_next(found, items[-1]) and not _ends_in_open_list(above, number):
            items, inner = [*items, found], None
        elif number == 1:
            inner = (style, number)
    return items if len(items) > 1 else []


def _style(item: re.Match[str]) -> str:
    return item["sign"] or "named"


def _is_next(found: re.Match[str], last: re.Match[str]) -> bool:
    """Exercises that keep a textbook's numbers may skip some."""
    number, earlier = (int(each["named"] or each["number"]) for each in (found, last))
    skips = number > earlier and (found["word"] is not None or earlier > 20)
    return _style(found) == _style(last) and (number == earlier + 1 or skips)


def _is_new(line: str, above: str) -> bool:
    """Whether a line that could continue an inner list starts the next problem."""
    return shapes.is_task(line) or opens(above.strip().rpartition("\n")[2], "answer")


def _ends_in_open_list(above: str, number: int) -> bool:
    """Whether the line above is "Solution: 1) …", so that this "2)" is its second step."""
    last = above.strip().rpartition("\n")[2]
    marks = numbering.marks_in(last)
    return opens(last, *_HIDDEN) and bool(marks) and marks[-1].label == str(number - 1)


def _are_problems(opening: str, items: Sequence[re.Match[str]]) -> bool:
    """Whether numbered lines are problems of their own, rather than the parts of one."""
    if has(opening, "homework") or items[0]["word"]:
        return True
    text = items[0].string
    lines = [text[item.end() :].partition("\n")[0] for item in items]
    story = shown_text(splitting.split(StyledText(opening))).text
    is_title = not re.search(r"[\d.?:]", story) and not shapes.is_task(story)
    return (
        is_title
        and len(story) < 60
        and all(map(shapes.is_task, lines))
        and (bool(story) or items[0]["sign"] == ".")
    )


def _share_out_keys(problems: list[list[Piece]], numbers: Sequence[str]) -> None:
    """Give each problem its own line of a list of answers, or solutions, at the very end."""
    last = problems[-1]
    if "1" in numbering.run_in(shown_text(last).text):
        return
    taken: set[int] = set()
    for hidden in assembling.fields_of(last):
        shares = _by_number(hidden, numbers)
        is_own = any(piece.role is hidden.role for pieces in problems[:-1] for piece in pieces)
        is_whole = len(shares) == len(numbers) or (hidden.role is PieceRole.ANSWER and shares)
        if (
            is_whole
            and not is_own
            and hidden.role in (PieceRole.ANSWER, PieceRole.SOLUTION, PieceRole.HINT)
        ):
            taken.add(hidden.piece)
            for number, value in shares.items():
                problems[numbers.index(number)].append(Piece.of(hidden.role, value))
        elif hidden.role is PieceRole.ANSWER and not is_own and not hidden.label:
            # One key under the last problem, and none under the others, may be meant for all.
            is_list = len(assembling.in_order(hidden.value)) == len(numbers)
            last[hidden.piece] = replace(last[hidden.piece], doubtful=is_list)
    problems[-1] = _without(last, taken)


def _by_number(hidden: assembling.Field, numbers: Sequence[str]) -> dict[str, str]:
    if hidden.label in numbers:
        return {hidden.label: hidden.value}
    marks = re.finditer(
        r"(?<![^\s;,])[#№]?(\d+)(?:\)|\.(?!\d)|:(?=\s)|\s[-–—](?=\s))", hidden.value
    )
    found: dict[str, re.Match[str]] = {}
    for mark in marks:
        is_later = mark[1] in numbers and all(int(mark[1]) > int(each) for each in found)
        if is_later and not re.search(r"[(\[][^()\[\]]*$", hidden.value[: mark.start()]):
            found[mark[1]] = mark
    if not found or next(iter(found.values())).start():
        return {}
    ends = [*(mark.start() for mark in found.values()), len(hidden.value)][1:]
    return {
        number: hidden.value[mark.end() : end].strip().rstrip(";,")
        for (number, mark), end in zip(found.items(), ends, strict=True)
    }


def _without(pieces: Sequence[Piece], firsts: set[int]) -> list[Piece]:
    """The pieces without those at these places, and without their further lines."""
    kept, is_taken = [], False
    for n, piece in enumerate(pieces):
        is_taken = n in firsts or (is_taken and piece.continues)
        kept += [] if is_taken else [piece]
    return kept
