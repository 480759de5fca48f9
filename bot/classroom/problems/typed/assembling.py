"""Building a problem and its parts from its pieces, and listing what must be asked first."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.classroom.points.rubrics import MOST_ITEMS
from bot.classroom.problems.assignment import Part
from bot.classroom.problems.typed import fields, numbering, shapes
from bot.classroom.problems.typed.numbering import PartMark
from bot.classroom.problems.typed.pieces import Piece, PieceRole, StyledText, shown_text
from bot.classroom.problems.typed.questions import DraftDoubt, Question
from bot.classroom.problems.vocabulary import has, pattern
from evaluator import RubricItem
from evaluator.reading import describe_key

_WHOLE = ""
"""The label of a problem that has no parts."""


@dataclass(frozen=True, slots=True)
class Field:
    """A hidden piece together with its further lines."""

    role: PieceRole
    value: str
    piece: int
    label: str = ""
    shown_before: int = 0
    """How much of the statement stands above it."""
    settled: bool = False


@dataclass(slots=True)
class Assembled:
    parts: list[Part] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)

    def ask(self, doubt: DraftDoubt, about: Field) -> None:
        self.questions.append(Question(doubt, about.piece))


_ByRole = Mapping[PieceRole, Sequence[Field]]


def fields_of(pieces: Sequence[Piece]) -> list[Field]:
    """The hidden pieces that are certain and not empty."""
    found: list[Field] = []
    for n, piece in enumerate(pieces):
        if piece.role in (PieceRole.STATEMENT, PieceRole.LEFT_OUT) or piece.doubtful:
            continue
        if piece.continues and found and found[-1].role is piece.role:
            found[-1] = replace(found[-1], value=f"{found[-1].value}\n{piece.value}".strip())
        else:
            above = len(shown_text(pieces[:n]).text)
            found.append(Field(piece.role, piece.value, n, piece.label, above, piece.settled))
    return [each for each in found if each.value]


def assemble(pieces: Sequence[Piece]) -> Assembled:
    """Build a new problem."""
    result = Assembled(questions=_doubtful(pieces))
    statement, hidden = shown_text(pieces), fields_of(pieces)
    run = numbering.run_in(statement.text)
    if not (run and _are_parts(statement.text, run, hidden, result)):
        result.parts.append(_part("", statement, _by_role(hidden), result))
        return result
    owned = _shared_out(hidden, [*run], [mark.start for mark in run.values()])
    opening = statement.cut(0, next(iter(run.values())).start).strip("-*•")
    letters = _letters([*run], statement.text)
    for letter, label, question in zip(letters, run, _questions(statement, run), strict=True):
        whole = (opening + StyledText(f"\n{letter}) ") + question).strip()
        result.parts.append(_part(letter, whole, _by_role(owned[label]), result))
    return result


def assemble_changes(pieces: Sequence[Piece], letters: Sequence[str], own: str) -> Assembled:
    """Build what an edit gives each of a posted problem's parts. What names none is for `own`."""
    result = Assembled(questions=_doubtful(pieces))
    owned: dict[str, list[Field]] = defaultdict(list)
    for each in fields_of(pieces):
        for label, value in (_labelled(each, letters) or {own: each.value}).items():
            owned[label].append(replace(each, value=value, label=""))
    for letter in letters:
        statement = shown_text(pieces) if letter == own else StyledText()
        result.parts.append(_part(letter, statement, _by_role(owned[letter]), result))
    return result


def in_order(key: str) -> list[str]:
    """The values of a key that may be one for each part: "5; 20", or one to a line."""
    for separator in (r"\n", r";", rf",\s|\s{pattern('or')}\s", r"\s"):
        values = [value.strip() for value in re.split(separator, key.strip(" .")) if value.strip()]
        if len(values) > 1:
            return values
    return [key]


def _doubtful(pieces: Sequence[Piece]) -> list[Question]:
    return [
        Question(DraftDoubt.ROLE if piece.doubtful else DraftDoubt.CELL, n)
        for n, piece in enumerate(pieces)
        if piece.doubtful or piece.other
    ]


def _questions(statement: StyledText, run: Mapping[str, PartMark]) -> list[StyledText]:
    ends = [*(mark.start for mark in run.values()), len(statement.text)][1:]
    return [
        statement.cut(mark.end, end).strip(";,")
        for mark, end in zip(run.values(), ends, strict=True)
    ]


def _letters(labels: Sequence[str], statement: str) -> Sequence[str]:
    """Parts go by letters, as in "#3a", even if they were typed with numbers."""
    if labels[0] not in ("1", "i"):
        return labels
    return (numbering.CYRILLIC if re.search("[а-я]{3}", statement) else numbering.LATIN)[
        : len(labels)
    ]


def _labelled(hidden: Field, labels: Sequence[str]) -> dict[str, str]:
    """What a field says for each part that it names."""
    if labels == [_WHOLE]:
        return {}
    if hidden.label:
        label = numbering.label_among(hidden.label, labels)
        return {label: hidden.value} if label else {}
    found = numbering.by_label(numbering.with_brackets(hidden.value), labels)
    # The steps of a solution, a list of hints and the items of a rubric are numbered too.
    is_list = hidden.role is not PieceRole.ANSWER and hidden.value.lstrip("( ")[0].isdigit()
    is_for_parts = labels[0] == "1" and hidden.role is PieceRole.POINTS
    is_for_parts |= labels[0] == "1" and len(numbering.run_in(hidden.value)) == len(labels)
    return {} if is_list and not is_for_parts else found


def _are_parts(
    statement: str, run: Mapping[str, PartMark], hidden: Sequence[Field], result: Assembled
) -> bool:
    """Whether the marks set parts apart, rather than options, conditions or brackets."""
    items = dict(zip(run, (q.text for q in _questions(StyledText(statement), run)), strict=True))
    marks, answers = [*run.values()], _by_role(hidden)[PieceRole.ANSWER]
    opening = statement[: marks[0].start].strip()
    if any(marks[0].start < each.shown_before <= marks[-1].start for each in answers):
        return True
    keyed = {k: v for each in answers for k, v in _labelled(each, [*run]).items()}
    if keyed:
        names_options = any(shapes.is_list_of_marks(each.value) for each in answers)
        return not names_options and _keyed_as_parts(keyed, items)
    if answers:
        if not answers[0].settled and _wants_several(opening, items, answers):
            result.ask(DraftDoubt.KEY_FOR_PARTS, answers[0])
        return False
    solutions = _by_role(hidden)[PieceRole.SOLUTION]
    is_solved_whole = solutions and not _solved_in_parts(solutions, run)
    return not is_solved_whole and _read_as_parts(opening, items, statement)


def _keyed_as_parts(keyed: Mapping[str, str], items: Mapping[str, str]) -> bool:
    """Whether a lettered key answers parts, and does not just repeat an option."""
    if all(_is_option(value, {label: items[label]}) for label, value in keyed.items()):
        return False
    return len(keyed) > 1 or any("?" in each for each in items.values())


def _solved_in_parts(solutions: Sequence[Field], run: Mapping[str, PartMark]) -> bool:
    last_start = [*run.values()][-1].start
    named = {label for each in solutions for label in _labelled(each, [*run])}
    return len(named) > 1 or any(each.shown_before <= last_start for each in solutions)


def _read_as_parts(opening: str, items: Mapping[str, str], statement: str) -> bool:
    """Whether the statement alone shows that its marks are parts."""
    if opening and opening[-1] not in ":.?!" and "\n" not in statement:
        return False
    if "1" in items:
        are_sums = all(map(shapes.is_mathematics, items.values())) and "?" not in opening
        return are_sums or all(map(shapes.is_task, items.values()))
    return not opening.endswith("?") or any("?" in each for each in items.values())


def _wants_several(opening: str, items: Mapping[str, str], answers: Sequence[Field]) -> bool:
    """Whether one unlettered key seems too few for the marks."""
    key = "\n".join(each.value for each in answers)
    if sum(map(shapes.is_task, items.values())) > 1:
        return True
    if all(_is_option(value, items) for value in in_order(key)):
        return False
    if _is_option(key, items) or has(opening, "question") or opening.endswith("?"):
        return False
    return "1" not in items or len(in_order(key)) == len(items)


def _is_option(key: str, items: Mapping[str, str]) -> bool:
    """Whether a key is an option's letter, or its text."""
    bare = key.strip(" .()").casefold()
    return any(
        numbering.is_same(bare, label) or bare == item.strip(" .;,").casefold()
        for label, item in items.items()
    )


def _shared_out(
    hidden: Sequence[Field], labels: Sequence[str], starts: Sequence[int]
) -> dict[str, list[Field]]:
    """Give each field to the parts that it names, to the one it stands under, or else to all."""
    owned: dict[str, list[Field]] = {label: [] for label in labels}
    under = {each.role for each in hidden if starts[0] < each.shown_before <= starts[-1]}
    under |= (
        {PieceRole.SOLUTION, PieceRole.WRONG, PieceRole.HINT}
        if PieceRole.ANSWER in under
        else set()
    )
    for each in hidden:
        place = sum(start < each.shown_before for start in starts) - 1
        is_own = each.role in under and place >= 0
        if is_own and not each.label and not _names_only(each, labels[place], labels):
            shares = {labels[place]: each.value}
        else:
            shares = _labelled(each, labels) or _for_every_part(each, labels)
        for label, value in shares.items():
            owned[label].append(replace(each, value=value, label=""))
    return owned


def _names_only(hidden: Field, label: str, labels: Sequence[str]) -> bool:
    """Whether a field under a part opens with a part's label, and is no list of steps."""
    named = _labelled(hidden, labels)
    return bool(named) and (hidden.role is PieceRole.ANSWER or [*named] == [label])


def _for_every_part(hidden: Field, labels: Sequence[str]) -> dict[str, str]:
    if hidden.role is PieceRole.POINTS and (total := fields.points(hidden.value)):
        share = total if has(hidden.value, "each") else total / len(labels)
        return dict.fromkeys(labels, f"{share:.12f}")
    if hidden.role is PieceRole.SOLUTION:
        # One solution for all would pass off the last part's result as every part's answer.
        return {}
    return dict.fromkeys(
        labels[-1:] if hidden.role in (PieceRole.RUBRIC, PieceRole.ANSWER) else labels, hidden.value
    )


def _by_role(hidden: Sequence[Field]) -> _ByRole:
    return {role: [each for each in hidden if each.role is role] for role in PieceRole}


def _part(letter: str, statement: StyledText, own: _ByRole, result: Assembled) -> Part:
    rubric = tuple(
        item for each in own[PieceRole.RUBRIC] for item in fields.rubric_items(each.value)
    )
    hints = tuple(hint for each in own[PieceRole.HINT] for hint in fields.hints(each.value))
    wrong = [(each, fields.wrong_answers(each.value)) for each in own[PieceRole.WRONG]]
    expected = tuple(answer for _, read in wrong for answer in read or ())
    for each in (each for each, read in wrong if read is None):
        result.ask(DraftDoubt.NO_MESSAGE, each)
    for role, items in (
        (PieceRole.RUBRIC, rubric),
        (PieceRole.HINT, hints),
        (PieceRole.WRONG, expected),
    ):
        if len(items) > MOST_ITEMS:
            result.ask(DraftDoubt.TOO_MANY, own[role][-1])
    return Part(
        letter,
        statement.text,
        answer=_answer(own[PieceRole.ANSWER], result),
        reference="\n".join(each.value for each in own[PieceRole.SOLUTION]) or None,
        points=_worth(own[PieceRole.POINTS], rubric, result),
        topic=next((each.value for each in reversed(own[PieceRole.TOPIC])), None),
        hints=hints,
        wrong_answers=expected,
        rubric=rubric,
        styles=statement.styles,
    )


def _answer(answers: Sequence[Field], result: Assembled) -> str | None:
    if not answers:
        return None
    first, *others = answers
    for other in others:
        if _as_read(other.value) != _as_read(first.value):
            result.ask(DraftDoubt.SECOND_ANSWER, other)
    marks = numbering.marks_in(first.value)
    has_parts = first.label or numbering.run_in(first.value) or any(_is_stray(m) for m in marks)
    if has_parts and not first.settled and not shapes.is_list_of_marks(first.value):
        result.ask(DraftDoubt.PARTS_OF_KEY, first)
    return re.sub(r"(?<=[\d)])\.$", "", first.value.rstrip(",;"))


def _is_stray(mark: PartMark) -> bool:
    """Whether it starts one more part's answer, as the "c)" of "20 c) 7" does."""
    return mark.start > 0 and not mark.dotted and bool(numbering.place_of(mark.label))


def _as_read(key: str) -> object:
    read = describe_key(key)
    return (read.text, read.alternatives) if read else key


def _worth(typed: Sequence[Field], rubric: Sequence[RubricItem], result: Assembled) -> float | None:
    """With a rubric, a problem is worth the sum of its items."""
    total = sum(item.points for item in rubric) or None
    if not typed:
        return total
    points = fields.points(typed[-1].value)
    if points is None:
        result.ask(DraftDoubt.POINTS, typed[-1])
    elif total and not math.isclose(points, total):
        result.ask(DraftDoubt.RUBRIC_TOTAL, typed[-1])
    return total or points
