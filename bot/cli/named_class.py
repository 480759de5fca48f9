"""A class as named on the command line."""

from bot.store import classes
from bot.store.classes import Class
from bot.store.engine.database import Reader
from evaluator.errors import InputError


async def find_class(db: Reader, name: str) -> Class:
    """Find a class by its title in any case, its chat's id, its own id, or part of its title."""
    known = await classes.every(db)
    if not known:
        raise InputError("There is no class yet; send /class in its group first.")
    wanted = name.strip().casefold()
    found = (
        [klass for klass in known if wanted in (klass.title.casefold(), str(klass.chat_id))]
        or [klass for klass in known if wanted == str(klass.id)]
        or [klass for klass in known if wanted and wanted in klass.title.casefold()]
    )
    if len(found) == 1:
        return found[0]
    choices = ", ".join(f"{klass.id} ({klass.title})" for klass in found or known)
    trouble = "Several classes match" if found else "No class is called"
    raise InputError(f"{trouble} {name!r}; give one of these ids: {choices}.")
