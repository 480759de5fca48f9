"""Who teaches: the people named with --teacher, or else those who behave like teachers."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from importers.flaws import Flaw
from importers.message import ExportedMessage, Participant
from importers.privacy.contacts import phone_tail
from importers.privacy.roster import WORD
from importers.privacy.spelling import skeleton
from importers.threads.classify import shows_working
from importers.threads.problems import find_problems
from importers.vocabulary import ThreadCue, Vocabulary, listed

MIN_TEACHING = 3  # problems and verdicts together
MIN_PROBLEMS = 2
VERDICT_REACH = 4  # messages after someone else's working
LISTED_NAMES = 12

_ROLE = re.compile(r"teacher|tutor|instructor|вчител|учител|викладач|преподават", re.IGNORECASE)
_VERDICTS = frozenset({ThreadCue.CORRECT, ThreadCue.INCORRECT, ThreadCue.HINT})


@dataclass(slots=True)
class Activity:
    problems: int = 0
    verdicts: int = 0
    solutions: int = 0


class Habits:
    """Counts, roughly and cheaply, what each message does."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._solver = ""
        self._since_working = VERDICT_REACH

    def note(self, message: ExportedMessage, activity: Activity) -> None:
        scan = self._vocabulary.scan(message.text[:4096])
        self._since_working += 1
        follows_work = self._since_working <= VERDICT_REACH and self._solver != message.author.id
        judges = scan.cues & _VERDICTS or message.text.strip() in ("+", "-", "−")
        if problems := find_problems(scan, self._vocabulary, marking=True)[1]:
            activity.problems += len(problems) * (not message.reply_to)
        elif judges and (follows_work or message.reply_to):
            activity.verdicts += 1
        elif shows_working(scan.text):
            activity.solutions += 1
            self._solver, self._since_working = message.author.id, 0


def infer_teachers(
    authors: Mapping[str, Participant], activity: Mapping[str, Activity]
) -> dict[str, str]:
    """Find those who teach much and solve little, each with the reason, by id."""
    found = {}
    most_problems = max((done.problems for done in activity.values()), default=0)
    for person in authors.values():
        done = activity.get(person.id, Activity())
        teaching = done.problems + done.verdicts
        leads = done.problems >= MIN_PROBLEMS or 0 < done.problems == most_problems
        if person.is_bot:
            continue
        if role := next((role for role in person.roles if _ROLE.search(role)), None):
            found[person.id] = f"has the role {role}"
        elif (leads and teaching > 2 * done.solutions) or (
            teaching >= MIN_TEACHING and teaching > 5 * done.solutions
        ):
            found[person.id] = f"set {done.problems} problem(s) and gave {done.verdicts} verdict(s)"
    return found


def named_teacher(name: str, people: Sequence[Participant]) -> set[str]:
    """Find the ids of the one meant: by id, whole name, handle or phone, or by part of a name."""
    plain, phone = " ".join(name.casefold().removeprefix("@").split()), phone_tail(name)
    exact = {person.id for person in people if plain in _labels(person) or phone in _labels(person)}
    if len({person.partition(":")[0] for person in exact}) < len(exact):
        ids = ", ".join(sorted(person.partition(":")[2] for person in exact))
        raise Flaw.UNKNOWN_TEACHER.error(
            f"Several people are called {name!r}; give --teacher one of the ids {ids}."
        )
    return exact or _partly_named(name, people)


def _partly_named(name: str, people: Sequence[Participant]) -> set[str]:
    words = _name_words(name) - {skeleton(title) for title in listed(ThreadCue.TITLE)}
    fitting = {p.id: p.name for p in people if words and words <= _name_words(p.name)}
    if len(fitting) == 1:
        return set(fitting)
    fix = "give --teacher the name as the export shows it"
    if fitting:
        raise Flaw.UNKNOWN_TEACHER.error(
            f"{name!r} could be {' or '.join(fitting.values())}; {fix}."
        )
    shown = list(dict.fromkeys(person.name for person in people if person.name))
    shown = shown or [person.id.partition(":")[2] for person in people]  # the export has no names
    some = ", ".join(shown[:LISTED_NAMES]) + (", …" if len(shown) > LISTED_NAMES else "")
    raise Flaw.UNKNOWN_TEACHER.error(f"Nobody is called {name!r}; {fix}: {some}.")


def _labels(person: Participant) -> set[str]:
    own_id = person.id.partition(":")[2]
    names = (person.name, *person.aliases, person.id, own_id, own_id.removeprefix("user"))
    labels = {" ".join(name.casefold().removeprefix("@").split()) for name in names}
    return (labels | {phone_tail(name) or "" for name in names}) - {""}


def _name_words(name: str) -> set[str]:
    return set(map(skeleton, WORD.findall(name)))
