"""The sentences of a statement, each with its place: before the task, in it, or after it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.classroom.problems.typed import numbering, shapes
from bot.classroom.problems.typed.numbering import PartMark
from bot.classroom.problems.typed.pieces import StyledText
from bot.classroom.problems.vocabulary import has, opens


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence of the statement, without its part's mark, and what stands around it."""

    text: str
    earlier: str
    """The statement before it."""
    keys: Sequence[str]
    """The answers that were read from headings."""
    is_afterword: bool
    """It follows the task, and is none itself."""
    is_last: bool
    """No task follows it."""
    is_spoiler: bool

    @property
    def gives_key(self) -> bool:
        return any(_holds(self.text, key) and not _holds(self.earlier, key) for key in self.keys)

    def may_be_key(self, value: str) -> bool:
        return not self.keys or any(_holds(value, key) for key in self.keys)

    @property
    def is_further_step(self) -> bool:
        """Whether it is an equation in the one unknown of an earlier equation."""
        letters = shapes.unknowns(self.text)
        is_equation = shapes.is_mathematics(self.text) and shapes.is_relation(self.text)
        known = shapes.is_relation(self.earlier) and letters <= shapes.unknowns(self.earlier)
        return bool(is_equation and known and len(letters) == 1)


def spans_in(line: str) -> list[tuple[int, int]]:
    """Sentences, which are also cut at the marks of parts but never just after one."""
    marks = [m for m in (numbering.opening_mark(line), *numbering.run_in(line).values()) if m]
    starts = {start for start, _ in shapes.sentences(line)} - {mark.end for mark in marks}
    colon = line.find(": ") + 1
    starts |= {colon} if colon and shapes.is_about_deadline(line[:colon]) else set()
    starts |= {len(line[: mark.start].rstrip()) for mark in marks if not mark.starts_line}
    return list(zip(sorted(starts), [*sorted(starts)[1:], len(line)], strict=True))


def in_context(typed: Sequence[StyledText], keys: Sequence[str]) -> Iterator[Sentence]:
    marks = _part_marks([each.text for each in typed])
    texts = [t.text[m.end if m else 0 :].strip() for t, m in zip(typed, marks, strict=True)]
    tasks = [shapes.is_task(text) for text in texts]
    if tasks and not any(tasks):
        tasks[0] = True
    earlier, asked = "", False
    for n, (text, mark) in enumerate(zip(texts, marks, strict=True)):
        next_part = next((m for m in range(n + 1, len(marks)) if marks[m]), len(marks))
        is_task = tasks[n] or mark is not None or _is_subject(text, earlier)
        is_spoiler = any(span.url is None for span in typed[n].styles)
        is_last = not any(tasks[n + 1 : next_part])
        yield Sentence(text, earlier, keys, asked and not is_task, is_last, is_spoiler)
        earlier, asked = f"{earlier}\n{text}", asked or tasks[n] or mark is not None


def _part_marks(sentences: Sequence[str]) -> list[PartMark | None]:
    """The mark of each sentence that starts a part. Labels that come round again are answers."""
    marks: list[PartMark | None] = []
    labels: list[str] = []
    for n, sentence in enumerate(sentences):
        mark = numbering.opening_mark(sentence)
        if mark and mark.label.isdigit() and shapes.has_finished_sum(sentence):
            # Numbered sums under a question are the steps of its solution.
            mark = None if any("?" in each for each in sentences[:n]) else mark
        is_new = mark and mark.label not in labels and sentence[mark.end :].strip(" .")
        if mark and is_new and _comes_next(mark.label, labels):
            labels.append(mark.label)
            marks.append(mark)
        else:
            marks.append(None)
    return marks


def _comes_next(label: str, labels: Sequence[str]) -> bool:
    return (
        not labels
        or numbering.place_of(label) == 0
        or any(numbering.follows(label, each) for each in labels)
    )


def _is_subject(text: str, earlier: str) -> bool:
    """Whether it is what the task is about, as the equation under "Solve the equation." is."""
    if earlier.rstrip().endswith((":", ",", ";")):
        return True
    if not shapes.has_mathematics(earlier):
        is_answer = shapes.is_bare_value(text) and earlier.rstrip().endswith(("?", "."))
        return shapes.has_mathematics(text) and not is_answer and not opens(text, "manner")
    pair = (text, earlier.rpartition("\n")[2])
    is_solved, was_solved = (re.search(r"(?:^|[^-+\w] )\w\s*=", each) is not None for each in pair)
    is_in_system = all(map(shapes.is_relation, pair)) and len(shapes.unknowns(text)) > 1
    is_answer = shapes.is_bare_value(text) or (is_solved and not was_solved)
    return (
        is_in_system and has(earlier, "solving") and shapes.is_mathematics(text) and not is_answer
    )


def _holds(text: str, key: str) -> bool:
    """Whether the key stands in the text as a whole, however it is spaced."""
    spaced = r"\s*".join(map(re.escape, "".join(key.split())))
    return re.search(rf"(?<![\w.,/]){spaced}(?![\w/]|[.,]\d)", text, re.IGNORECASE) is not None
