"""The teacher's buttons under a verdict in the group, and what every label sets off."""

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.markup import NAME_LIMIT, button, keyboard, line
from bot.chat.scene import Scene, Visit
from bot.chat.views import points, verdict
from bot.classroom import work
from bot.classroom.points import earning
from bot.classroom.points.awards import Award
from bot.classroom.refusal import Refusal
from bot.classroom.review import labelling, part_credit
from bot.classroom.solutions import showing
from bot.classroom.work import Work
from bot.delivery import outbox
from bot.delivery.outgoing import Message
from bot.locales import Html, Words
from bot.store import classes, people
from bot.store.classes import Role
from bot.store.engine.database import Reader, Transaction
from bot.store.solutions import labels, submissions
from bot.store.solutions.labels import LabelSource, StoredLabel
from bot.store.solutions.submissions import Mark

LABELS = {mark.value: Award(mark) for mark in (Mark.CORRECT, Mark.INCORRECT, Mark.IGNORED)}


async def label(
    visit: Visit, tx: Transaction, labelled: Work, award: Award, source: LabelSource
) -> int | None:
    """Store a label by the visitor, whose role has been checked, and tell the pupil."""
    before = await work.reload(tx, labelled)
    label_id = await labelling.give(
        tx,
        before,
        award.mark,
        visit.person_id,
        source,
        visit.now,
        share=award.share,
        ticks=award.ticks,
    )
    after = await work.reload(tx, before)
    if after != before:
        await verdict.tell(visit, tx, after, before.submission)
    if label_id:
        await _follow_change(visit, tx, before, after)
    return label_id


async def take_back(visit: Visit, tx: Transaction, label_id: int) -> Work | None:
    """Undo a label. Returns None if it no longer stands."""
    given = await labels.get(tx, label_id)
    before = await work.load(tx, given.submission_id) if given else None
    if given is None or before is None or before.submission.label_id != label_id:
        return None
    await labelling.undo(tx, before, given, visit.person.id, visit.now)
    after = await work.reload(tx, before)
    await verdict.tell(visit, tx, after, before.submission)
    await _follow_change(visit, tx, before, after)
    return after


def say_saved(visit: Visit, marked: Work) -> None:
    """Answer a tap, with the points that it gave if the problem counts them."""
    if earning.counts_points(marked.submission, marked.problem):
        words = visit.words_of(visit.person, visit.klass)
        visit.toast(
            "label-saved-as", mark=points.standing(marked.submission, marked.problem, words)
        )
    else:
        visit.toast("label-saved")


async def say_taken(visit: Visit, db: Reader, current: Work) -> None:
    """Tell the slower of two teachers who was first, and what stands."""
    standing = await labels.get(db, current.submission.label_id)
    first = await people.get(db, standing.teacher_id) if standing and standing.teacher_id else None
    words = visit.words_of(visit.person, visit.klass)
    name = line(first.name, NAME_LIMIT) if first else words.plain("label-a-teacher")
    mark = points.standing(current.submission, current.problem, words)
    visit.toast("label-taken", alert=True, name=name, mark=mark)


async def confirm(visit: Visit, tx: Transaction, marked: Work) -> None:
    """Say what points a typed mark gave. The group hears it only if it may see the verdict."""
    submission, chat_id, words = marked.submission, visit.chat.id, visit.words
    reply_to: int | None = visit.message_id
    html = _points_given(marked, words)
    if is_secret(marked) and not visit.in_private:
        if visit.person.reachable and not visit.anonymous:
            chat_id, reply_to = visit.person.id, None
            words = visit.words_of(visit.person, marked.klass)
            html = _points_given(marked, words)
        else:
            await visit.send(tx, words("label-saved"))
            return
    label_id = submission.label_id or 0
    undo = button(words.plain("button-undo"), "undo", submission.id, label_id)
    topic_id = visit.topic_id if reply_to else None
    message = Message(html, keyboard([undo]), reply_to, topic_id, silent=True)
    await outbox.show(tx, chat_id, _confirmation_key(marked), message)


async def on_label(visit: Visit, arguments: Arguments) -> None:
    """A button names the label that stood when it was drawn, unless it is an old one."""
    submission_id, edition = arguments.numbers(2)
    found = await roles.taught_work(visit, submission_id)
    award = LABELS.get(arguments.text(2))
    if award is None:
        raise Refusal("stale-button")
    async with visit.transaction() as tx:
        found = await work.reload(tx, found)
        if found.submission.edition != edition:
            raise Refusal("label-changed-text")
        standing = await labels.get(tx, found.submission.label_id)
        if _was_too_slow(visit, standing, award, arguments):
            await say_taken(visit, tx, found)
        else:
            saved = await label(visit, tx, found, award, LabelSource.BUTTON)
            if saved:
                say_saved(visit, await work.reload(tx, found))
            else:
                visit.toast("label-same")


async def on_undo(visit: Visit, arguments: Arguments) -> None:
    submission_id, label_id = arguments.numbers(2)
    found = await roles.taught_work(visit, submission_id)
    async with visit.transaction() as tx:
        undone = found.submission.label_id == label_id and await take_back(visit, tx, label_id)
    visit.toast("label-undone" if undone else "label-nothing-to-undo")


async def on_told(scene: Scene, tx: Transaction, told: Work) -> None:
    await part_credit.offer(tx, told)
    if told.submission.label_id:
        await _withdraw_confirmations(tx, told, told.submission.label_id)


def is_secret(marked: Work) -> bool:
    """Whether the group must not see its mark."""
    return showing.is_private(marked) or showing.is_hidden(marked.submission)


def _confirmation_key(marked: Work) -> str:
    """Return a key that changes with the label, its points and the problem's worth."""
    submission, problem = marked.submission, marked.problem
    given = f"{earning.earned(submission, problem)}/{problem.points}"
    return labels.notice_key(submission.id, submission.label_id or 0, "given", given)


async def _withdraw_confirmations(tx: Transaction, marked: Work, label_id: int) -> None:
    """Take down what was confirmed of a label, where it is no longer true or may not be seen."""
    prefix = labels.notice_key(marked.submission.id, label_id, "given")
    for chat_id, key in await submissions.messages_under(tx, prefix):
        is_exposed = chat_id == marked.klass.chat_id and is_secret(marked)
        if is_exposed or key != _confirmation_key(marked):
            await outbox.withdraw(tx, chat_id, key)


def _was_too_slow(
    visit: Visit, standing: StoredLabel | None, award: Award, arguments: Arguments
) -> bool:
    if standing is None or standing.teacher_id == visit.person_id:
        return False
    if award == Award(standing.mark, standing.share, standing.ticks):
        return False
    return len(arguments.values) > 3 and arguments.text(3) != str(standing.id)


def _points_given(marked: Work, words: Words) -> Html:
    earned = earning.earned(marked.submission, marked.problem) or 0
    return words(
        "mark-given",
        name=line(marked.submission.name, NAME_LIMIT),
        problem=marked.problem.tag,
        points=earning.written(earned, words.language),
        worth=earning.written(marked.problem.points, words.language),
    )


async def _follow_change(visit: Visit, tx: Transaction, before: Work, after: Work) -> None:
    if before.submission.label_id:
        await _withdraw_confirmations(tx, after, before.submission.label_id)
        await _tell_overruled(visit, tx, before, after)
    await part_credit.offer_all(tx, after)
    for feature in visit.features.every:
        if feature.on_labelled:
            await feature.on_labelled(visit, tx, after)


async def _tell_overruled(visit: Visit, tx: Transaction, before: Work, after: Work) -> None:
    """Tell a colleague, in private, that their mark no longer stands."""
    overruled = await labels.get(tx, before.submission.label_id)
    if overruled is None or overruled.teacher_id in (None, visit.person_id):
        return
    teachers = await classes.members(tx, after.klass.id, Role.TEACHER)
    colleague = next((t for t in teachers if t.id == overruled.teacher_id and t.reachable), None)
    if colleague is None:
        return
    words, submission = visit.words_of(colleague, after.klass), after.submission
    was, now = (points.standing(each.submission, each.problem, words) for each in (before, after))
    if was != now:
        html = words(
            "label-overruled",
            teacher=line(visit.person.name, NAME_LIMIT),
            name=line(submission.name, NAME_LIMIT),
            problem=after.problem.tag,
            was=was,
            now=now,
        )
        look = button(words.plain("button-open-solution"), "solution", submission.id)
        key = labels.notice_key(submission.id, overruled.id, "overruled")
        await outbox.show(tx, colleague.id, key, Message(html, keyboard([look])))
