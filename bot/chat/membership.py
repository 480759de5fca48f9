"""People come and go, the bot is added or removed, a group becomes a supergroup."""

from bot.chat import roles
from bot.chat.scene import Scene
from bot.events import ChatMoved, MemberChanged
from bot.store import classes, people
from bot.store.classes import Standing


async def on_change(scene: Scene, change: MemberChanged) -> None:
    member, present = change.member, change.member.role != "absent"
    async with scene.transaction() as tx:
        if change.chat.kind == "private":
            await people.update(tx, change.chat.id, reachable=present)
            return
        klass = await classes.of_chat(tx, change.chat.id)
        if klass is None:
            return
        is_me = member.person.id == scene.services.messenger.me.id
        if change.chat.id == klass.channel_id:
            if is_me and not present:
                await classes.update(tx, klass.id, channel_id=None)
        elif change.chat.id != klass.chat_id:
            return  # news from the group that it was before an upgrade
        elif is_me:
            await classes.update(tx, klass.id, active=present)
        elif not member.person.is_bot:
            standing = roles.STANDINGS[member.role]
            known = await classes.membership(tx, klass.id, member.person.id)
            if known or standing is not Standing.GONE:
                await roles.note(scene, tx, klass, member.person, standing)


async def on_move(scene: Scene, move: ChatMoved) -> None:
    async with scene.transaction() as tx:
        await classes.move(tx, move.old_id, move.new_id)
