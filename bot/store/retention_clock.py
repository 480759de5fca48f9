"""The last time at which the clock was trusted to say what is old enough to erase."""

from bot.store.engine.database import Reader, Transaction


async def trusted_at(db: Reader, now: float) -> float:
    """Return that time. Before the first erasure, it is the newest date that Telegram gave."""
    found: float = await db.value(
        """SELECT coalesce(
               (SELECT trusted_at FROM retention_clock),
               (SELECT max(sent_at) FROM submissions), ?)""",
        (now,),
    )
    return found


async def trust(tx: Transaction, moment: float) -> None:
    await tx.execute("INSERT OR REPLACE INTO retention_clock VALUES (1, ?)", (moment,))


async def forget(tx: Transaction) -> None:
    await tx.execute("DELETE FROM retention_clock")


async def work_older(db: Reader, moment: float) -> int:
    """Count the submissions that were sent before that moment."""
    return int(await db.value("SELECT count(*) FROM submissions WHERE sent_at < ?", (moment,)))
