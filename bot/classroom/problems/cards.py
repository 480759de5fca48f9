"""Keeping the counts true on the problem cards that teachers have open."""

from bot.classroom.job_data import AboutProblem
from bot.delivery import jobs
from bot.delivery.jobs import JobKind
from bot.store import problems_cards
from bot.store.engine.database import Transaction

RECOUNT_CARDS_JOB = JobKind[AboutProblem]("recount-cards")


async def outdate(tx: Transaction, problem_id: int) -> None:
    """Have the problem's open cards redrawn, after any refit that is on its way."""
    if await problems_cards.open_for(tx, problem_id):
        job = RECOUNT_CARDS_JOB({"problem": problem_id})
        await jobs.schedule(tx, job, f"refit:{problem_id}", key=f"recount-cards:{problem_id}")
