"""The outside model in a class: the teacher's switch, and second opinions on the card."""

import logging

from bot.chat import roles
from bot.chat.feature import Arguments, Feature, Note
from bot.chat.markup import button, keyboard, line
from bot.chat.scene import Scene, Visit
from bot.chat.views import card, verdict
from bot.classroom import work
from bot.classroom.grading import refitting
from bot.classroom.photos import second_opinions
from bot.classroom.photos.second_opinions import SECOND_OPINION_JOB, OpinionWanted
from bot.classroom.refusal import Refusal
from bot.classroom.work import Work
from bot.classroom.workers import Worker, WorkerFailed
from bot.locales import Words, join
from bot.store import classes, people
from bot.store.classes import Class, Role
from bot.store.engine.database import Reader, Transaction
from bot.store.solutions import opinions, queue
from evaluator.outside.client import ModelBusy, NoAnswer
from evaluator.outside.opinion import Opinion

log = logging.getLogger(__name__)

_WORKER = Worker()
_QUOTE_LIMIT = 60


async def on_switch(visit: Visit, arguments: Arguments) -> None:
    [class_id] = arguments.numbers(1)
    klass = await roles.taught_class(visit, class_id)
    config = visit.services.config
    server = second_opinions.server_of(config)
    if server is None or not visit.in_private:
        raise Refusal("stale-button")
    async with visit.transaction() as tx:
        match arguments.values[1:]:
            # A yes to one server is no yes to another that has been configured since.
            case ["on", shown] if shown == second_opinions.digest(server):
                await second_opinions.switch(tx, klass.id, server)
            case ["off"]:
                await second_opinions.switch(tx, klass.id, None)
        await _show_switch(visit, tx, klass, server)


async def _show_switch(visit: Visit, tx: Transaction, klass: Class, server: str) -> None:
    words = visit.words
    model = await second_opinions.model_for(tx, visit.services.config, klass.id)
    if model:
        agreed, compared = await opinions.record(tx, visit.person.id, model.model)
        record = words("outside-record", agreed=agreed, compared=compared) if compared else None
        state = join([words("outside-is-on", title=klass.title), record], " ")
        switch = button(words.plain("outside-button-off"), "outside", klass.id, "off")
    else:
        state = words("outside-is-off", title=klass.title)
        shown = second_opinions.digest(server)
        switch = button(words.plain("outside-button-on"), "outside", klass.id, "on", shown)
    back = button(words.plain("button-back"), "settings", klass.id)
    html = join([state, words("outside-about", server=server)], "\n\n")
    await visit.respond(tx, html, keyboard([switch], [back]))


async def on_told(scene: Scene, tx: Transaction, told: Work) -> None:
    wanted = second_opinions.is_wanted(told)
    if wanted and await second_opinions.model_for(tx, scene.services.config, told.klass.id):
        await second_opinions.schedule(tx, told.submission.id)


async def on_labelled(scene: Scene, tx: Transaction, labelled: Work) -> None:
    """Look at waiting opinions again, if this label was the one that earned the model trust."""
    model = await second_opinions.model_for(tx, scene.services.config, labelled.klass.id)
    if model and await second_opinions.has_earned_trust(tx, labelled, model):
        for submission_id in await opinions.waiting(tx, labelled.klass.id, with_opinion=True):
            await second_opinions.schedule(tx, submission_id)


async def consult(scene: Scene, data: OpinionWanted) -> None:
    asked = await work.load(scene.db, data["submission"])
    if asked is None or not second_opinions.is_wanted(asked):
        return
    model = await second_opinions.model_for(scene.db, scene.services.config, asked.klass.id)
    if model is None:
        return
    basis = second_opinions.basis(asked)
    known = await opinions.get(scene.db, asked.submission.id, basis, model.model)
    try:
        opinion = known or await second_opinions.ask(scene.db, _WORKER, model, asked)
    except ModelBusy as busy:
        log.warning("The outside model gave no opinion for now: %s.", busy)
        async with scene.transaction() as tx:
            await second_opinions.ask_later(tx, data, scene.now + busy.seconds, scene.now)
        return
    except (NoAnswer, WorkerFailed) as failure:
        log.warning("The outside model gave no opinion: %s.", failure)
        return
    async with scene.transaction() as tx:
        now = await work.load(tx, asked.submission.id)
        if now is None or second_opinions.basis(now) != basis:
            return
        await opinions.put(tx, now.submission, basis, model.model, opinion)
        if not await second_opinions.model_for(tx, scene.services.config, now.klass.id):
            return
        change = await second_opinions.decision(tx, now, model, opinion)
        if change and await refitting.apply(tx, change, now.problem, scene.now):
            await verdict.tell(scene, tx, await work.reload(tx, now), now.submission)
        elif not known:
            await _refresh_card(scene, tx, now)


async def _refresh_card(scene: Scene, tx: Transaction, shown: Work) -> None:
    """Add the opinion to the card, if a teacher opened it before the model answered."""
    card_id = await opinions.open_card(tx, shown.submission.id, scene.now)
    opened = await queue.card(tx, card_id) if card_id else None
    if opened:
        taught = await classes.of_person(tx, opened.teacher_id, Role.TEACHER)
        words = scene.words_of(await people.get(tx, opened.teacher_id), shown.klass)
        await card.show(scene, tx, opened, [k.id for k in taught], words, opened.submission_id)


async def card_note(scene: Scene, db: Reader, shown: Work, words: Words) -> Note | None:
    opinion = await second_opinions.current(db, scene.services.config, shown)
    return _note(opinion, words) if opinion else None


def _note(opinion: Opinion, words: Words) -> Note:
    ticks = "  ".join(f"{at} {'✓' if met else '✗'}" for at, met in enumerate(opinion.met, 1))
    quotes = (
        words("outside-quote", sign=point.sign, quote=line(point.text, _QUOTE_LIMIT))
        for point in opinion.key_points
    )
    suggestion = words("outside-suggests", score=int(opinion.correct), reason=opinion.reason)
    items = words("outside-items", ticks=ticks) if ticks else None
    return Note(join([suggestion, *quotes, items]))


FEATURE = Feature(
    buttons={"outside": on_switch},
    jobs=[SECOND_OPINION_JOB.run_by(consult)],
    on_told=on_told,
    on_labelled=on_labelled,
    on_close=_WORKER.close,
    card_note=card_note,
)
