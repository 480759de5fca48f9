"""Solving a formal statement, to warn of a key that disagrees or to offer one that is missing."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from bot.chat.markup import keyboard
from bot.chat.scene import Scene
from bot.chat.views import post_key
from bot.chat.views.pages import packed
from bot.classroom.problems import cards, posting
from bot.delivery import jobs, outbox
from bot.delivery.jobs import JobKind
from bot.delivery.outgoing import Message
from bot.store import classes, problems
from bot.store.engine.database import Transaction
from bot.store.problems import StoredProblem
from evaluator.formal import offer_key


class AboutProblems(TypedDict):
    problems: list[int]


CHECK_KEYS_JOB = JobKind[AboutProblems]("check-keys")


async def schedule(tx: Transaction, among: Sequence[StoredProblem]) -> None:
    """One lane serves all, so that a long sheet cannot take every grading thread."""
    job = CHECK_KEYS_JOB({"problems": [problem.id for problem in among]})
    await jobs.schedule(tx, job, CHECK_KEYS_JOB.name)


async def check(scene: Scene, data: AboutProblems) -> None:
    stored = [await problems.get(scene.db, problem_id) for problem_id in data["problems"]]
    solved = [(p, await asyncio.to_thread(_own_answer, p)) for p in stored if p]
    async with scene.transaction() as tx:
        noted = []
        for problem, answer in solved:
            now = await problems.get(tx, problem.id)
            if (
                answer
                and now
                and (now.statement, now.answer) == (problem.statement, problem.answer)
            ):
                await problems.update(tx, problem.id, own_answer=answer)
                await post_key.refresh(scene, tx, problem.id)
                await cards.outdate(tx, problem.id)
                noted.append(replace(now, own_answer=answer))
        # A lone problem's key has a message of its own, which now says it.
        if noted and (noted[0].homework_id or len({p.number for p, _ in solved}) > 1):
            await _tell(scene, tx, noted)


def _own_answer(problem: StoredProblem) -> str | None:
    offer = offer_key(problem.statement, problem.answer)
    is_keyless = not (problem.answer or problem.reference)
    return offer.text if offer and (offer.disagrees or is_keyless) else None


async def _tell(scene: Scene, tx: Transaction, noted: Sequence[StoredProblem]) -> None:
    klass = await classes.get(tx, noted[0].class_id)
    for teacher in await posting.teachers_to_tell(tx, klass, noted[0].author_id) if klass else ():
        words = scene.words_of(teacher, klass)
        notes = [note for each in noted if (note := post_key.own_answer_note(each, words))]
        *earlier, last = packed((note.html for note in notes), "\n")
        buttons = keyboard(*(row for note in notes for row in note.buttons))
        for message in (*map(Message, earlier), Message(last, buttons)):
            await outbox.send(tx, teacher.id, message)
