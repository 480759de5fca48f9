"""A teacher labels a solution, or takes a label back."""

from bot.classroom.grading import marking, refitting, strictness
from bot.classroom.points import earning
from bot.classroom.work import Work
from bot.delivery.jobs import lane_of_person
from bot.store import problems, rubrics
from bot.store.engine.database import Transaction
from bot.store.solutions import labels, queue, submissions
from bot.store.solutions.credit import Ticks
from bot.store.solutions.labels import LabelSource, StoredLabel
from bot.store.solutions.submissions import Mark, MarkedBy, Reason
from evaluator.reading import fingerprint


async def give(
    tx: Transaction,
    work: Work,
    mark: Mark,
    teacher_id: int | None,
    source: LabelSource,
    now: float,
    *,
    share: float | None = None,
    ticks: Ticks | None = None,
) -> int | None:
    """Store a label, and return its id, or None if the same label stood already."""
    submission = work.submission
    await queue.remove(tx, submission.id)
    standing = await labels.get(tx, submission.label_id)
    if standing and (standing.mark, standing.share, standing.ticks) == (mark, share, ticks):
        return None
    # Verdicts that rested on a label now contradicted cannot stand.
    revision = await refitting.relearn(
        tx,
        work.problem.id,
        redo_from=standing.revision if standing and _contradicts(standing, mark, ticks) else None,
        lane=lane_of_person(teacher_id) if teacher_id else None,
    )
    label_id = await labels.add(
        tx,
        submission_id=submission.id,
        teacher_id=teacher_id,
        mark=mark,
        source=source,
        checked=_sure_mark(work),
        was_mark=submission.mark,
        was_marked_by=submission.marked_by,
        was_reason=submission.reason,
        revision=revision,
        given_at=now,
        share=share,
        ticks=rubrics.to_json(ticks),
        flipped=_differ(earning.ticks(submission, work.problem), ticks),
    )
    await submissions.update(tx, submission.id, mark=mark, marked_by=MarkedBy.TEACHER)
    await _take_stock(tx, work, now)
    return label_id


async def undo(
    tx: Transaction, work: Work, label: StoredLabel, teacher_id: int, now: float
) -> None:
    """Put things back as they were before `label`, which must be the one that stands."""
    submission = work.submission
    await labels.undo(tx, label.id, now)
    await submissions.update(tx, submission.id, mark=label.was_mark, marked_by=label.was_marked_by)
    # An appeal made since the label still awaits its answer.
    reason = Reason.APPEAL if submission.reason is Reason.APPEAL else label.was_reason
    await marking.enqueue(tx, submission.id, work.klass.id, reason, now)
    await refitting.relearn(
        tx, work.problem.id, redo_from=label.revision, lane=lane_of_person(teacher_id)
    )
    await _take_stock(tx, work, now)


async def add_to_archive(
    tx: Transaction,
    problem: problems.StoredProblem,
    text: str,
    correct: bool | None,
    pseudonym: str | None,
    now: float,
) -> int:
    """Add a solution that no pupil here sent. Call `refitting.relearn` after the last one."""
    mark = {True: Mark.CORRECT, False: Mark.INCORRECT, None: Mark.WAITING}[correct]
    submission_id = await submissions.add(
        tx,
        problem_id=problem.id,
        pseudonym=pseudonym,
        text=text,
        fingerprint=fingerprint(text),
        sent_at=now,
        mark=mark,
        marked_by=MarkedBy.BOT if correct is None else MarkedBy.TEACHER,
    )
    if correct is None:
        await queue.put(tx, submission_id, problem.class_id, Reason.ARCHIVE)
    else:
        await labels.add(
            tx,
            submission_id=submission_id,
            mark=mark,
            source=LabelSource.ARCHIVE,
            was_mark=Mark.WAITING,
            was_marked_by=MarkedBy.BOT,
            was_reason=Reason.ARCHIVE,
            revision=problem.revision + 1,
            given_at=now,
        )
    return submission_id


def _contradicts(standing: StoredLabel, mark: Mark, ticks: Ticks | None) -> bool:
    return standing.mark is not mark or _differ(standing.ticks, ticks)


def _differ(before: Ticks | None, after: Ticks | None) -> bool:
    return any(old not in (None, new) for old, new in zip(before or (), after or (), strict=False))


def _sure_mark(work: Work) -> Mark | None:
    """Return the mark that the bot was sure of, if any.

    One kept back only because of misses counts too, or the bot could never win its trust back.
    """
    submission, verdict = work.submission, work.submission.verdict
    graded = submission.person_id and submission.mark is not Mark.BARE
    if not (graded and submission.marked_by is MarkedBy.BOT and verdict):
        return None
    confidence = max(verdict.p_correct, 1 - verdict.p_correct)
    if verdict.sure or (work.problem.misses and confidence >= work.klass.target_agreement):
        return Mark.CORRECT if verdict.score else Mark.INCORRECT
    return None


async def _take_stock(tx: Transaction, work: Work, now: float) -> None:
    misses = refitting.recent_misses(await labels.agreements(tx, work.problem.id))
    await problems.update(tx, work.problem.id, misses=misses)
    if work.problem.author_id:
        await strictness.schedule(tx, work.problem.author_id, now)
