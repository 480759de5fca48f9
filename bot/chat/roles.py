"""Who someone is in a class, asked of Telegram each time: a demotion is not always announced.

These may write to the store, so call them before the event's transaction.
"""

import asyncio
import contextlib

from bot.chat import menus
from bot.chat.scene import Scene, Visit
from bot.classroom import work
from bot.classroom.grading import refitting
from bot.classroom.refusal import Refusal
from bot.classroom.work import Work
from bot.delivery.turn import Refused
from bot.events import Member, Person
from bot.store import classes, people
from bot.store.classes import Class, Role, Standing
from bot.store.engine.database import Transaction
from bot.store.people import Profile
from bot.store.problems import StoredProblem
from bot.telegram_ids import writes_as_chat

SEARCHED_AT_ONCE = 30
SEARCH_PAUSE = 10 * 60
"""A search of every class takes a call for each, so one person cannot start them faster."""
STANDINGS = {
    "administrator": Standing.ADMINISTRATOR,
    "member": Standing.MEMBER,
    "absent": Standing.GONE,
}


async def role_in(visit: Visit, klass: Class) -> Role | None:
    if klass.id not in visit.checked_roles:
        visit.checked_roles[klass.id] = await _ask(visit, klass)
    return visit.checked_roles[klass.id]


async def teaches(visit: Visit, klass: Class) -> bool:
    return await role_in(visit, klass) is Role.TEACHER


async def require_teacher(visit: Visit, klass: Class) -> None:
    if not await teaches(visit, klass):
        raise Refusal("only-named-teachers" if visit.anonymous else "only-teachers")


async def require_member(visit: Visit, klass: Class) -> None:
    if await role_in(visit, klass) is None:
        raise Refusal("only-members")


async def taught_class(visit: Visit, class_id: int) -> Class:
    klass = await classes.get(visit.db, class_id)
    if klass is None:
        raise Refusal("stale-button")
    await require_teacher(visit, klass)
    return klass


async def taught_problem(visit: Visit, problem_id: int) -> tuple[StoredProblem, Class]:
    found = await work.problem_and_class(visit.db, problem_id)
    if found is None:
        raise Refusal("stale-button")
    await require_teacher(visit, found[1])
    return found


async def taught_work(visit: Visit, submission_id: int) -> Work:
    found = await work.load(visit.db, submission_id)
    if found is None:
        raise Refusal("stale-button")
    await require_teacher(visit, found.klass)
    return found


async def own_work(visit: Visit, submission_id: int) -> Work:
    found = await work.load(visit.db, submission_id)
    if found is None:
        raise Refusal("stale-button")
    if found.submission.person_id != visit.person.id:
        raise Refusal("only-author")
    await require_member(visit, found.klass)
    return found


async def classes_of(
    visit: Visit, role: Role | None = None, *, search: bool = False
) -> list[Class]:
    """The classes in which the visitor has that role now, or any role.

    Telegram lists no group's members, so one who has never written in theirs is looked for.
    `search` does that for someone already known in another.
    """
    known = await classes.of_person(visit.db, visit.person.id)
    if visit.in_private and (search or not known):
        known += await _search(visit, known)
    return await _having(visit, role, known)


async def _having(visit: Visit, role: Role | None, among: list[Class]) -> list[Class]:
    now = await asyncio.gather(*(role_in(visit, klass) for klass in among))
    return [klass for klass, has in zip(among, now, strict=True) if has and role in (None, has)]


async def _search(visit: Visit, known: list[Class]) -> list[Class]:
    """The newest classes first. The rest are asked only about someone who is in none so far."""
    others = [klass for klass in await classes.active(visit.db) if klass not in known]
    found = await _having(visit, None, others[-SEARCHED_AT_ONCE:])
    older = others[:-SEARCHED_AT_ONCE]
    if found or known or not older or visit.now < visit.person.searched_at + SEARCH_PAUSE:
        return found
    while older and not found:
        found = await _having(visit, None, older[-SEARCHED_AT_ONCE:])
        del older[-SEARCHED_AT_ONCE:]
    async with visit.db.transaction() as tx:
        await people.update(tx, visit.person.id, searched_at=visit.now)
    return found


async def taught_classes(visit: Visit) -> list[Class]:
    taught = await classes_of(visit, Role.TEACHER)
    if not taught:
        is_pupil = Role.PUPIL in visit.checked_roles.values() and not visit.is_owner(visit.person)
        raise Refusal("for-teachers" if is_pupil else "no-class")
    return taught


async def note(
    scene: Scene, tx: Transaction, klass: Class, person: Person, standing: Standing
) -> Role | None:
    """Store what Telegram says of a person, and keep their command menu in step."""
    profile = await people.remember(tx, person)
    before = await classes.membership(tx, klass.id, person.id)
    after = await classes.set_standing(tx, klass.id, person.id, standing)
    if (after.role is Role.TEACHER) != (before is not None and before.role is Role.TEACHER):
        await _teachers_changed(scene, tx, klass, profile)
    return after.role


async def exclude(
    scene: Scene, tx: Transaction, klass: Class, person: Profile, excluded: bool
) -> None:
    await classes.set_excluded(tx, klass.id, person.id, excluded)
    await _teachers_changed(scene, tx, klass, person)


async def refresh_teachers(scene: Scene, klass: Class) -> None:
    """Ask Telegram who teaches now, before sending teachers what pupils must not see."""
    with contextlib.suppress(Refused):
        administrators = await scene.services.messenger.administrators(klass.chat_id)
        async with scene.db.transaction() as tx:
            if await classes.get(tx, klass.id):
                await note_administrators(scene, tx, klass, administrators)


async def note_administrators(
    scene: Scene, tx: Transaction, klass: Class, administrators: list[Member]
) -> None:
    current = {member.person.id: member.person for member in administrators}
    for profile, _ in await classes.administrators(tx, klass.id):
        if profile.id not in current:
            await classes.set_standing(tx, klass.id, profile.id, Standing.MEMBER)
            await _teachers_changed(scene, tx, klass, profile)
    for person in current.values():
        if not person.is_bot:
            await note(scene, tx, klass, person, Standing.ADMINISTRATOR)


async def _teachers_changed(scene: Scene, tx: Transaction, klass: Class, person: Profile) -> None:
    await menus.set_personal(scene, tx, person)
    await refitting.relearn_across(tx, klass.id)


async def _ask(visit: Visit, klass: Class) -> Role | None:
    if visit.anonymous:
        return await _anonymous_role(visit, klass)
    stored = await classes.membership(visit.db, klass.id, visit.person.id)
    standing = await _standing(visit, klass, stored.standing if stored else Standing.GONE)
    if standing is (stored.standing if stored else Standing.GONE):
        return stored.role if stored else None
    async with visit.db.transaction() as tx:
        role = (await classes.set_standing(tx, klass.id, visit.person.id, standing)).role
        await menus.set_personal(visit, tx, visit.person)
        if Role.TEACHER in (role, stored and stored.role):
            await refitting.relearn_across(tx, klass.id)
    return role


async def _anonymous_role(visit: Visit, klass: Class) -> Role | None:
    """Decide the role of an anonymous administrator.

    Where an administrator is excluded, an anonymous one might be that pupil.
    """
    if visit.klass is None or visit.klass.id != klass.id:
        return None
    excluded = any(flag for _, flag in await classes.administrators(visit.db, klass.id))
    return None if excluded and visit.chat.kind == "group" else Role.TEACHER


async def _standing(visit: Visit, klass: Class, last_seen: Standing) -> Standing:
    messenger, person_id = visit.services.messenger, visit.person.id
    if writes_as_chat(person_id):
        return last_seen
    with contextlib.suppress(Refused):
        standing = STANDINGS[(await messenger.member(klass.chat_id, person_id)).role]
        # A channel's readers may comment without joining its group.
        if standing is Standing.GONE and klass.channel_id:
            reader = await messenger.member(klass.channel_id, person_id)
            return Standing.GONE if reader.role == "absent" else Standing.MEMBER
        return standing
    # Telegram promises an answer about one member only to a bot that is an administrator.
    with contextlib.suppress(Refused):
        if any(m.person.id == person_id for m in await messenger.administrators(klass.chat_id)):
            return Standing.ADMINISTRATOR
        return Standing.MEMBER if last_seen is Standing.ADMINISTRATOR else last_seen
    return last_seen
