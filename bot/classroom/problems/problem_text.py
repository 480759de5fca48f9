"""What a teacher types for a problem: statement, lettered parts, answers and deadline."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import evaluator
from bot.classroom.problems import deadline_text
from bot.classroom.refusal import Refusal
from bot.delivery.outgoing import units_in

STATEMENT_LIMIT = 3500
"""In UTF-16 units, as Telegram counts. The rest of a message is for the title and deadline."""

_KEY_LINE = re.compile(
    r"""(?:^[^\w\n]*|(?<=[.?!])[ \t]+)
        (?: (?P<answer>(?:(?:correct|final|правильна|правильный)[ ])?
                       (?:answers?|ans|відповід[ьі]|відп|ответы?|отв))
          | solutions?|reference|розв\W?язання|розв\W?язок|рішення|решение )
        (?:[ ]+(?:(?:to|for|до|к)[ ])?(?:part[ ])?\(?(?P<part>[^\W\d])\)?)?
        [.*_]*[ \t]*[:：][*_]*""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_DUE_LINE = re.compile(
    r"""^[^\w\n]*(?:(?P<surely>deadline|due(?:[ ]date)?|дедлайн|[зс]дат[иь][ ]до)
                   |(?:термін|строк|срок)(?:[ ][зс]дач[іи])?)[ \t]*:(?P<when>.*)\n?""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_LETTER = re.compile(r"(?<![^\s;,])(\(?)([^\W\d_])\)")
_ALPHABETS = ("abcdefghijklmnop", "абвгдежзиклмнопр", "абвгдеєжзиіїйклм", "абвгґдеєжзиіїйкл")
_LOOK_ALIKES = str.maketrans("асе", "ace")


@dataclass(frozen=True, slots=True)
class Assignment:
    """What is posted under one number."""

    parts: tuple[tuple[str, evaluator.Problem], ...]
    """Each with its letter, which is empty where there is only one."""
    due: str | None = None
    """As typed: it is read in the time zone of the class."""
    picture: str | None = None


def read(text: str, picture: str | None = None) -> Assignment:
    due = None
    for found in _DUE_LINE.finditer(text):
        # "Срок: 3 года" belongs to a problem about a deposit.
        if found["surely"] or deadline_text.is_moment(found["when"]):
            due, text = found["when"].strip(), text[: found.start()] + text[found.end() :]
            break
    parts = _keyed_one_by_one(text) or in_parts(split_keys(text))
    for _, task in parts:
        check(task)
    return Assignment(parts, due, picture)


def split_keys(text: str) -> evaluator.Problem:
    """Split a text at its "Answer:" and "Solution:" lines, in either order."""
    marks = list(_KEY_LINE.finditer(text))
    ends = [*(mark.start() for mark in marks), len(text)]
    answers: list[str] = []
    references: list[str] = []
    for mark, end in zip(marks, ends[1:], strict=True):
        if key := text[mark.end() : end].strip():
            lettered = f"{mark['part']}) {key}" if mark["part"] else key
            (answers if mark["answer"] else references).append(lettered)
    answer = "\n".join(answers if all(map(_LETTER.match, answers)) else answers[:1])
    return evaluator.Problem(text[: ends[0]].strip(), answer or None, "\n".join(references) or None)


def check(task: evaluator.Problem) -> None:
    if not task.statement:
        raise Refusal("problem-empty")
    if units_in(task.statement) > STATEMENT_LIMIT:
        raise Refusal("problem-too-long", limit=STATEMENT_LIMIT)


def in_parts(task: evaluator.Problem) -> tuple[tuple[str, evaluator.Problem], ...]:
    """Its lettered parts. The options of a multiple choice are none."""
    opening, questions = _lettered(task.statement)
    if not questions or (opening and opening[-1] not in ":.?!" and "\n" not in task.statement):
        return (("", task),)
    answers, references = (
        _by_letter(key, list(questions)) for key in (task.answer, task.reference)
    )
    if task.answer:
        are_parts = len(answers) > 1 or any(
            answer and answer != questions[letter] and "?" in questions[letter]
            for letter, answer in answers.items()
        )
    elif task.reference:
        are_parts = len(references) > 1
    else:
        are_parts = not opening.endswith("?") or any("?" in each for each in questions.values())
    if not are_parts:
        return (("", task),)
    # One solution for all parts would pass off the last part's result as every part's answer.
    return tuple(
        part(opening, letter, question, answers.get(letter), references.get(letter))
        for letter, question in questions.items()
    )


def part(
    opening: str, letter: str, question: str, answer: str | None, reference: str | None
) -> tuple[str, evaluator.Problem]:
    statement = f"{opening}\n{letter}) {question}".strip()
    return letter, evaluator.Problem(statement, answer or None, reference or None)


def _keyed_one_by_one(text: str) -> tuple[tuple[str, evaluator.Problem], ...]:
    """Parts that each have their "Answer:" right under them."""
    opening, pieces = _lettered(text, whole_lines=True)
    tasks = {letter: split_keys(piece) for letter, piece in pieces.items()}
    if not tasks or _KEY_LINE.search(opening):
        return ()
    first, *others = tasks.values()
    # If the first key is lettered itself, the "b)" that follows may be the second answer.
    keys = [key for key in (first.answer, first.reference) if key]
    if not keys or (
        any(map(_LETTER.match, keys)) and not (others[0].answer or others[0].reference)
    ):
        return ()
    return tuple(
        part(opening, letter, task.statement, _bare(task.answer), _bare(task.reference))
        for letter, task in tasks.items()
    )


def _bare(key: str | None) -> str | None:
    found = _LETTER.match(key or "")
    return key[found.end() :].strip() if key and found else key


def _lettered(text: str, *, whole_lines: bool = False) -> tuple[str, dict[str, str]]:
    """The opening, and what follows "a)", "b)" and so on. Empty for fewer than two."""
    marks = [m for m in _marks(text) if not whole_lines or _starts_line(text, m)]
    runs = []
    for alphabet in _ALPHABETS:
        run: dict[str, re.Match[str]] = {}
        for mark in marks:
            if len(run) < len(alphabet) and _same_letter(mark[2], alphabet[len(run)]):
                run[alphabet[len(run)]] = mark
        runs.append(run)
    longest = max(runs, key=len)
    if len(longest) < 2:
        return text, {}
    return text[: next(iter(longest.values())).start()].strip(), _pieces(text, longest)


def _by_letter(key: str | None, letters: Sequence[str]) -> dict[str, str]:
    """A key that opens with a part's letter, split up. Parts may be left out."""
    found: dict[str, re.Match[str]] = {}
    for mark in _marks(key or ""):
        letter = next((each for each in letters if _same_letter(mark[2], each)), None)
        if letter:
            found.setdefault(letter, mark)
    if not key or not found or next(iter(found.values())).start():
        return {}
    pieces = _pieces(key, found)
    return pieces if all(pieces.values()) else {}


def _marks(text: str) -> list[re.Match[str]]:
    """The "a)" of "(x + a)" closes a bracket, and the "(a)" of "sin (a)" follows a word."""
    marks = []
    for mark in _LETTER.finditer(text):
        before = text[text.rfind("\n", 0, mark.start()) + 1 : mark.start()]
        if mark[1]:
            is_mark = not re.search(r"\b(?:a?(?:sin|cos|tan|tg|ctg)|l[ng]|log|[fgh]) $", before)
        else:
            is_mark = not re.search(r"[(\[][^()\[\]]*$", before)
        if is_mark:
            marks.append(mark)
    return marks


def _pieces(text: str, marks: dict[str, re.Match[str]]) -> dict[str, str]:
    ends = [*(mark.start() for mark in marks.values()), len(text)][1:]
    return {
        letter: text[mark.end() : end].strip().rstrip(";,")
        for (letter, mark), end in zip(marks.items(), ends, strict=True)
    }


def _starts_line(text: str, mark: re.Match[str]) -> bool:
    return not text[: mark.start()].rpartition("\n")[2].strip()


def _same_letter(typed: str, letter: str) -> bool:
    return typed.lower().translate(_LOOK_ALIKES) == letter.translate(_LOOK_ALIKES)
