"""The teacher's buttons under a verdict in the group, and what every label sets off."""

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.scene import Visit
from bot.chat.views import verdict
from bot.classroom import work
from bot.classroom.refusal import Refusal
from bot.classroom.review import labelling
from bot.classroom.work import Work
from bot.store.engine.database import Transaction
from bot.store.solutions import labels
from bot.store.solutions.labels import LabelSource
from bot.store.solutions.submissions import Mark

LABELS = {mark.value: mark for mark in (Mark.CORRECT, Mark.INCORRECT, Mark.IGNORED)}
_SIGNS = dict.fromkeys("+＋➕", Mark.CORRECT) | dict.fromkeys("-−–—➖", Mark.INCORRECT)


def mark_of_sign(text: str) -> Mark | None:
    """For a message that is a plus or a minus and nothing else."""
    return _SIGNS.get(text.strip().removesuffix("\N{VARIATION SELECTOR-16}"))


async def label(
    visit: Visit, tx: Transaction, labelled: Work, mark: Mark, source: LabelSource
) -> int | None:
    """Store a label by the visitor, whose role has been checked, and tell the pupil."""
    before = await work.reload(tx, labelled)
    label_id = await labelling.give(tx, before, mark, visit.person_id, source, visit.now)
    after = await work.reload(tx, before)
    if after != before:
        await verdict.tell(visit, tx, after, before.submission)
    for feature in visit.features.every:
        if label_id and feature.on_labelled:
            await feature.on_labelled(visit, tx, after)
    return label_id


async def take_back(visit: Visit, tx: Transaction, label_id: int) -> Work | None:
    """None if that label no longer stands."""
    given = await labels.get(tx, label_id)
    before = await work.load(tx, given.submission_id) if given else None
    if given is None or before is None or before.submission.label_id != label_id:
        return None
    await labelling.undo(tx, before, given, visit.person.id, visit.now)
    after = await work.reload(tx, before)
    await verdict.tell(visit, tx, after, before.submission)
    return after


async def on_label(visit: Visit, arguments: Arguments) -> None:
    submission_id, edition = arguments.numbers(2)
    found = await roles.taught_work(visit, submission_id)
    if arguments.text(2) not in LABELS:
        raise Refusal("stale-button")
    async with visit.transaction() as tx:
        if (await work.reload(tx, found)).submission.edition != edition:
            raise Refusal("label-changed-text")
        saved = await label(visit, tx, found, LABELS[arguments.text(2)], LabelSource.BUTTON)
    visit.toast("label-saved" if saved else "label-same")


async def on_undo(visit: Visit, arguments: Arguments) -> None:
    submission_id, label_id = arguments.numbers(2)
    found = await roles.taught_work(visit, submission_id)
    async with visit.transaction() as tx:
        undone = found.submission.label_id == label_id and await take_back(visit, tx, label_id)
    visit.toast("label-undone" if undone else "label-nothing-to-undo")
