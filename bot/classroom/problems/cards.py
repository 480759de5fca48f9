"""Keeping the counts true on the problem cards that teachers have open."""

from dataclasses import dataclass

from bot.classroom.job_data import AboutProblem
from bot.delivery import jobs
from bot.delivery.jobs import JobKind
from bot.store.engine.database import Reader, Transaction
from bot.store.keys import MessageKey

RECOUNT_CARDS_JOB = JobKind[AboutProblem]("recount-cards")
_KEPT_UP = 6
"""How many of a problem's latest cards. Each recount edits them all."""


@dataclass(frozen=True, slots=True)
class OpenCard:
    chat_id: int
    key: str
    news: str
    """The name of the text at its top, if it has one."""


def key_of(problem_id: int, message_id: int, news: str = "") -> str:
    """A teacher may have several cards of one problem, so the key names a message too."""
    return MessageKey.CARD_OF_PROBLEM.of(problem_id, message_id, news)


async def open_for(db: Reader, problem_id: int) -> list[OpenCard]:
    """The cards that are shown or on their way. One that has become another screen is none."""
    first = MessageKey.CARD_OF_PROBLEM.of(problem_id)
    rows = await db.rows(
        """SELECT chat_id, key FROM shown WHERE key > :first AND key < :last
           UNION SELECT chat_id, key FROM outbox WHERE key > :first AND key < :last""",
        {"first": f"{first}:", "last": f"{first};"},
    )
    latest = sorted(rows, key=lambda row: int(row["key"].split(":")[2]))[-_KEPT_UP:]
    return [OpenCard(row["chat_id"], row["key"], row["key"].split(":")[3]) for row in latest]


async def outdate(tx: Transaction, problem_id: int) -> None:
    """Have the problem's open cards redrawn, after any refit that is on its way."""
    if await open_for(tx, problem_id):
        job = RECOUNT_CARDS_JOB({"problem": problem_id})
        await jobs.schedule(tx, job, f"refit:{problem_id}", key=f"recount-cards:{problem_id}")
