"""One page often answers several lettered parts. Each is offered, and marked, by itself."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.classroom.grading.evaluators import Evaluators
from bot.classroom.solutions import assessing, tags
from bot.classroom.solutions.entries import Aim, Entry, Plan
from bot.classroom.work import Work
from bot.store.engine.database import Reader
from bot.store.problems import StoredProblem
from bot.store.solutions import submissions
from bot.store.solutions.submissions import Mark
from evaluator.model import Span
from evaluator.photos.statement import split_off
from evaluator.photos.transcript import Transcript

_LABEL = re.compile(r"(?:^|(?<=; ))\(?(\w)\)", re.MULTILINE)
_MISREAD_AS = {"b": "6ьЬр", "c": "сС", "e": "еЕ", "б": "6", "в": "B", "г": "r", "е": "e"}


def shares(
    pages: Transcript, sent_for: StoredProblem, parts: Sequence[StoredProblem]
) -> dict[StoredProblem, Transcript]:
    """Cut out the work for each part that has some, without statement or letter. It blocks."""
    labels = _labels(pages.text, parts)
    if not labels:
        return {sent_for: split_off(pages, sent_for.statement)}
    starts = [span[0] for _, span in labels]
    stretches = list(zip(starts, [*starts[1:], len(pages.text)], strict=True))
    found = {}
    for part in parts:
        own = [span for span, (of, _) in zip(stretches, labels, strict=True) if of == part]
        work = split_off(pages.without([s for s in stretches if s not in own]), part.statement)
        if own:
            # Not if the statement was all that stood under its letter.
            has_work = work.text.split()[-1:] == pages.text[slice(*own[-1])].split()[-1:]
        else:
            has_work = part == sent_for and "=" in work.text
        if has_work:
            letters = [span for _, span in _labels(work.text, [part])]
            found[part] = work.without([s for s in letters if _stands_alone(work.text, s)])
    return {part: work for part, work in found.items() if work.text}


async def plan_for(
    db: Reader, evaluators: Evaluators, sent: Work, part: StoredProblem
) -> Plan | None:
    """Plan to submit the same pictures for another part, unless it needs or takes none."""
    submission, person_id = sent.submission, sent.submission.person_id or 0
    pictures = {file.unique_id for file in submission.files}
    for earlier in await submissions.of_pupil(db, part.id, person_id):
        is_solved = earlier.mark is Mark.CORRECT and not earlier.held
        if is_solved or any(file.unique_id in pictures for file in earlier.files):
            return None
    pieces = tuple(await submissions.pieces(db, submission.id))
    entry = Entry(
        person_id, part, sent.klass, "", pieces, Aim.NAMED, submission.topic_id, submission.files
    )
    entry = replace(entry, thread_id=submission.thread_id)
    plan = await assessing.assess(db, evaluators, entry)
    return plan if isinstance(plan, Plan) and plan.mark is Mark.WAITING else None


def _labels(text: str, parts: Sequence[StoredProblem]) -> list[tuple[StoredProblem, Span]]:
    found = []
    for label in _LABEL.finditer(text):
        letter = label[1]
        if letter == "6" and re.search(r"(?m)^5\)", text[: label.start()]):
            continue  # the sixth step
        misread = (part for part in parts if letter in _MISREAD_AS.get(part.part or "", ""))
        if part := next(misread, None) or tags.part_named(parts, letter.lower()):
            found.append((part, label.span()))
    return found


def _stands_alone(text: str, span: Span) -> bool:
    """Whether a space follows the letter. In "a)5" it is one word with the number."""
    return not text[span[1] : span[1] + 1].strip()
