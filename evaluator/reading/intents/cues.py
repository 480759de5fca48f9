"""Finding the phrases that show what a chat message is for. They are listed in `phrases/`."""

import re
import tomllib
from enum import StrEnum, auto
from functools import cache, lru_cache
from importlib.resources import files

_TOKEN = re.compile(r"[^\W\d_]+|\d+")
_APOSTROPHES = re.compile("(?<=[^\\W\\d_])['’ʼ`](?=[^\\W\\d_])")


class Cue(StrEnum):
    """A kind of phrase. Each is a key of every language's file."""

    QUESTION_OPENING = auto()
    """It makes a question of the clause that it opens: "does the", "чому"."""
    QUESTION = auto()
    """It asks wherever it stands: "do I", "чи треба"."""
    LOOSE_QUESTION = auto()
    """As a whole short message, it is a question that lacks only its mark: "а груші рахувати"."""
    WONDERING = auto()
    """It weighs two ways, or asks leave: "или", "можна"."""
    HEADING = auto()
    """It opens a question that a pupil may put to themselves, to head a step: "how many"."""
    CONJUNCTION = auto()
    """It may stand before a question's opening: "but", "а"."""
    STUCK = auto()
    HINT = auto()
    HINT_MENTION = auto()
    """It speaks of a hint without asking for one."""
    MARKING = auto()
    """It speaks of a verdict."""
    CHECK_REQUEST = auto()
    """As a whole clause, it asks only for a verdict: "is that right?"."""
    NUDGE = auto()
    """It asks for a verdict on earlier work: "check mine"."""
    SOCIAL = auto()
    MOCKING = auto()
    """It laughs or groans."""
    DENIAL = auto()
    """Beside a single calculation, it may say that the calculation is false."""
    TURN = auto()
    """After the last number, it turns from the working to a doubt: "but"."""
    PERSON = auto()
    """It is "I" or "you"."""
    OPINION = auto()
    EVERYDAY = auto()
    """It is about school or life rather than mathematics."""
    PERSONAL = auto()
    """It speaks of the writer's own life, unless it is part of an `OWN_WORK` phrase."""
    OWN_WORK = auto()
    ECHO = auto()
    """At the end of a short message, it agrees with a classmate: "25 too"."""
    ADDRESS = auto()
    """It addresses the teacher."""
    CLASSMATE = auto()
    """It speaks to or about a classmate."""
    HEARSAY = auto()
    """The mathematics beside it is quoted, mocked or regretted, rather than offered."""
    ANSWER = auto()
    FINAL_ANSWER = auto()
    """It marks what follows as the answer."""
    SET_ANSWER = auto()
    """It is an answer with no number in it: "no roots"."""
    VERDICT_WORD = auto()
    """It opens the answer to a yes-or-no problem."""
    REASON = auto()
    BECAUSE = auto()
    WANTS_WORDS = auto()
    """In a statement, it asks for an answer in words: "explain"."""
    WANTS_NUMBER = auto()
    MATHS = auto()
    SMALL = auto()
    """A word that says nothing by itself."""
    LABEL = auto()
    """The number beside it is a name: "page 45"."""
    DURATION = auto()
    AT_TIME = auto()
    """The number after it may be a time of day."""
    DONE = auto()
    YES = auto()
    NO = auto()
    DISAGREES = auto()
    PROTESTS = auto()


def plain_words(text: str) -> list[str]:
    """Cut a text into words and numbers, spelt as the phrase files spell them."""
    return _TOKEN.findall(_APOSTROPHES.sub("", text).lower().replace("ё", "е"))


def phrases_in(cue: Cue, words: str) -> list[str]:
    """Find the cue's phrases among plain words that are joined by spaces."""
    return _pattern(cue).findall(words)


def opens_with(cue: Cue, words: str) -> bool:
    return _pattern(cue).match(words) is not None


@lru_cache(maxsize=50_000)
def is_phrase(cue: Cue, words: str) -> bool:
    return _pattern(cue).fullmatch(words) is not None


def before(cue: Cue, words: str) -> str:
    return _pattern(cue).split(words, maxsplit=1)[0]


def without(words: str, *cues: Cue) -> str:
    """Take the cues' phrases out of the words."""
    for cue in cues:
        words = " ".join(_pattern(cue).sub("", words).split())
    return words


def says_only(cue: Cue, text: str) -> bool:
    """Whether the text is the cue's phrases, and nothing else but politeness."""
    words = " ".join(plain_words(text))
    if "?" in text or not phrases_in(cue, words):
        return False
    return not without(words, cue, Cue.SOCIAL, Cue.ADDRESS)


@cache
def _pattern(cue: Cue) -> re.Pattern[str]:
    listed = (phrase.strip() for language in _languages() for phrase in language[cue].split(","))
    phrases = sorted({phrase for phrase in listed if phrase}, key=lambda p: (-len(p), p))
    choices = "|".join(phrases).replace("(", "(?:").replace("*", r"[^\W\d]{0,24}")
    return re.compile(rf"(?<!\S)(?:{choices})(?!\S)")


@cache
def _languages() -> tuple[dict[str, str], ...]:
    paths = (files(__package__) / "phrases").iterdir()
    return tuple(tomllib.loads(p.read_text("utf-8")) for p in paths if p.name.endswith(".toml"))
