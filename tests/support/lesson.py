"""An open class with a teacher and three pupils, where most stories begin."""

from dataclasses import dataclass

from bot.sandbox.model import SandboxChat
from tests.support.actors import Actor
from tests.support.school import School

STATEMENT = "A baker made 48 rolls and 15 pies. She sold 29 of the rolls. How many rolls are left?"
ANSWER = "19"
RIGHT = "48 - 29 = 19, so 19 rolls are left"
WRONG = "48 + 15 - 29 = 34, so 34 rolls are left"


@dataclass
class Lesson:
    school: School
    group: SandboxChat
    teacher: Actor
    ann: Actor
    ben: Actor
    cleo: Actor

    async def post(self, statement=STATEMENT, answer=ANSWER, solution=None):
        """The teacher sets a problem privately. Returns the bot's post in the group."""
        before = self.school.sent(self.group)
        lines = [f"/problem {statement}"]
        lines += [f"Answer: {answer}"] if answer else []
        lines += [f"Solution: {solution}"] if solution else []
        await self.teacher.say("\n".join(lines))
        if self.group.title in self.teacher.last().buttons:  # a teacher of several classes
            await self.teacher.press(self.teacher.last(), self.group.title)
        posts = [message for message in self.school.sent(self.group) if message not in before]
        assert posts, f"nothing was posted; the teacher got {self.teacher.last()}"
        return posts[0]

    async def pupil(self, *name, **details):
        """One more pupil, who has joined the group."""
        pupil = self.school.person(*name, **details)
        await pupil.join(self.group)
        return pupil


async def open_class(school, title="5-B maths", *, teacher=None, **group):
    """The teacher, by default the owner, has pressed Start. The pupils have not."""
    teacher = teacher or school.owner
    pupils = [school.person(*name.split()) for name in ("Ann Lee", "Ben Okafor", "Cleo Marsh")]
    teachers = [] if teacher is school.owner else [teacher]
    chat = await school.group(title, teachers=teachers, pupils=pupils, **group)
    await teacher.say("/start")
    await school.owner.say("/class", chat)
    return Lesson(school, chat, teacher, *pupils)
