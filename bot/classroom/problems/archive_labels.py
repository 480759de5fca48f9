"""A posted problem that the archive knows starts with the archive's labels.

The test for "knows" is strict: one changed word, "more" for "fewer", turns every label round.
"""

import re

import evaluator
from bot.store import archive
from bot.store.engine.database import Transaction
from bot.store.problems import StoredProblem
from evaluator.reading import describe_key
from importers.privacy.anonymiser import STAND_IN
from importers.threads.headings import split_numbered
from importers.threads.small_talk import without_small_talk
from importers.vocabulary import built_in, fold

_SAME_SIGNS = str.maketrans("×·⋅÷х", "***/x")
_TOKEN = re.compile(r"\d+(?:[.,]\d+)?|[^\W\d_]+|(?<=\d)[!:]|[^\w\s.,;:!?\"«»“”„]")


def _plain(statement: str) -> str:
    """Strip a statement of its heading, small talk, case, spacing and punctuation."""
    preamble, pieces = split_numbered(statement)
    text = pieces[0].text if len(pieces) == 1 and not preamble else statement
    text = fold(without_small_talk(text, built_in()).text).translate(_SAME_SIGNS)
    return " ".join(_TOKEN.findall(text)).replace(",", ".")


def gist(statement: str) -> str:
    return " ".join(re.findall(r"\d[\d.]*", _plain(STAND_IN.sub("", statement))))


def same_statement(archived: str, other: str) -> bool:
    """Whether two statements say the same.

    Where the import hid a name, the other may have any word or two.
    """
    hidden = "someonehidden"
    pattern, text = (_plain(STAND_IN.sub(hidden, each)) for each in (archived, other))
    parts = map(re.escape, pattern.split(hidden, 8))
    return pattern == text or bool(re.fullmatch(r"[^\W\d]+(?: [^\W\d]+)?".join(parts), text))


def same_task(archived: evaluator.Problem, other: evaluator.Problem) -> bool:
    """The same statement, with no two answers that differ."""
    if not same_statement(archived.statement, other.statement):
        return False
    keys = (describe_key(p.answer, p.statement) for p in (archived, other) if p.answer)
    return len({key.text for key in keys if key}) < 2


def is_heir(problem: StoredProblem, archived: StoredProblem) -> bool:
    # A picture may change the question under the same words.
    return not problem.picture and same_task(archived.task, problem.task)


async def inherit(tx: Transaction, problem: StoredProblem) -> None:
    """Call it for a new problem, before its first fit."""
    for archived in await archive.with_gist(tx, problem.class_id, gist(problem.statement)):
        if is_heir(problem, archived):
            await archive.bequeath(tx, archived.id, problem.id)
