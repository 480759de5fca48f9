"""Opening classes and posting problems, through the chat as teachers do."""

import itertools
from dataclasses import dataclass

from benchmarks.rig.process import OWNER_ID, BotProcess
from benchmarks.rig.tasks import CLASS_SIZE, Task
from bot.sandbox.model import SandboxChat, SandboxMember, SandboxMessage, User
from bot.sandbox.people import SandboxPerson, typed
from bot.sandbox.world import BOT, World


@dataclass(frozen=True)
class PlayedClass:
    group: SandboxChat
    teacher: SandboxPerson
    pupils: list[SandboxPerson]


@dataclass(frozen=True, eq=False)
class PupilsWork:
    """One pupil's solution to one posted problem."""

    pupil: SandboxPerson
    teacher: SandboxPerson
    post: SandboxMessage
    text: str
    is_correct: bool

    def hand_in(self) -> SandboxMessage:
        return self.pupil.send(self.post.chat, typed(self.text), reply_to=self.post)

    def label(self, verdict: SandboxMessage) -> bool:
        """Have the teacher tap ✅ or ❌ under the verdict, if it has that button."""
        return press(self.teacher, verdict, "✅" if self.is_correct else "❌")


def press(person: SandboxPerson, message: SandboxMessage, *labels: str) -> bool:
    """Tap the first button that starts with one of these labels. Returns whether there was one."""
    for button in itertools.chain(*message.keyboard):
        if button["text"].startswith(labels):
            person.press(message, button["callback_data"])
            return True
    return False


async def open_classes(bot: BotProcess, count: int) -> list[PlayedClass]:
    world = bot.world
    owner = SandboxPerson(world, world.add_user(User(OWNER_ID, "Owner")))
    classes = [_assemble(world, owner, number) for number in range(1, count + 1)]
    for each in classes:
        owner.send(each.group, typed("/class"))
    await bot.settle()
    for each in classes:
        each.teacher.send(each.teacher.private_chat, typed("/start"))
    await bot.settle()
    return classes


async def set_homework(
    bot: BotProcess, classes: list[PlayedClass], tasks: list[Task]
) -> list[PupilsWork]:
    """Deal the tasks out among the classes. The result lists each one's pupils together."""
    homework = []
    for start in range(0, len(tasks), len(classes)):
        dealt = list(zip(classes, tasks[start:], strict=False))
        for each, task in dealt:
            key = f"\nAnswer: {task.answer}" if task.answer else ""
            each.teacher.send(each.teacher.private_chat, typed(f"/problem {task.statement}{key}"))
        await bot.settle()
        for each, _ in dealt:
            # The bot shows a draft first if any part of the statement might be a key.
            press(each.teacher, last_in(each.teacher.private_chat), "Post in")
        await bot.settle()
        for each, task in dealt:
            post = last_in(each.group)
            homework += [
                PupilsWork(pupil, each.teacher, post, *solution)
                for pupil, solution in zip(each.pupils, task.solutions, strict=True)
            ]
    return homework


def last_in(chat: SandboxChat) -> SandboxMessage:
    return next(reversed(chat.messages.values()))


def _assemble(world: World, owner: SandboxPerson, number: int) -> PlayedClass:
    """A group whose members were all there before the bot."""
    teacher, *pupils = (
        SandboxPerson(world, world.add_user(User(1000 * number + seat, f"Seat{seat:02}")))
        for seat in range(CLASS_SIZE + 1)
    )
    group = world.add_chat(f"Class {number}", "supergroup", teacher.user)
    group.members |= {person.user.id: SandboxMember(person.user) for person in (owner, *pupils)}
    group.members[BOT.id] = SandboxMember(BOT, "administrator")
    return PlayedClass(group, teacher, pupils)
