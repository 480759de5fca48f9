"""The phrases that the importer listens for, loaded from importers/data/, and a scanner."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cache, lru_cache
from importlib.resources import files

import yaml

DATA = files("importers") / "data"

_OFTEN_REPEATED = 40  # characters, as in "thanks!" and "Correct, Ann"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SAME_SIGNS = str.maketrans("ёЁ−–—‒", "еЕ----", "'’ʼ`‘\ufe0f🏻🏼🏽🏾🏿")
_TOKEN = re.compile(r"[^\W\d_]+(?:['’ʼ`‘][^\W\d_]+)*|\d+(?:[.,]\d+)?|[^\s\ufe0f🏻-🏿]|\n")


class ThreadCue(StrEnum):
    """The headings of a language file."""

    CORRECT = auto()  # a verdict wherever it stands
    PRAISE = auto()  # counts as correct unless anything speaks against it
    AGREE = auto()  # correct only as a whole clause: "yes", "+"
    INCORRECT = auto()
    DISAGREE = auto()  # incorrect only as a whole clause: "no", "-"
    HINT = auto()  # counts as incorrect unless the work was also called correct
    PARTIAL = auto()  # approves a part of the work: "right idea"
    LIMIT = auto()  # makes the approval in its clause partial: "only", "diagram"
    UNFINISHED = auto()  # there is more to do, so approval is not yet a verdict: "now find"
    NEWS = auto()  # praise or reproach beside it is not for a solution: "birthday"
    NEUTRAL = auto()  # hides a verdict word that is none: "right angle"
    LATER = auto()  # the teacher has not decided
    RETRACT = auto()
    NEGATION = auto()
    CONTRAST = auto()
    TURN = auto()  # opens a clause about someone else
    CONDITION = auto()  # what follows is not asserted
    ALSO = auto()
    FILLER = auto()  # may stand beside "yes" or "no"
    MENTION = auto()  # the name that follows is spoken of, not spoken to
    THANKS = auto()  # the name that follows is spoken to, if a verdict comes next
    EXCEPT = auto()  # the names that follow are left out of a verdict for everyone
    BOTH = auto()
    EVERYONE = auto()
    MARKER = auto()  # stands before a problem's number
    ORDINAL = auto()
    ABOUT = auto()  # follows an ordinal that means a problem: "second one"
    TRY = auto()  # follows one that means an attempt: "second try"
    TASK = auto()  # an order that sets a problem
    ORDER = auto()  # one that does so only among other problems: "write"
    ASKS = auto()  # a question word that sets one
    MATHS = auto()  # a word of the subject
    ANNOUNCE = auto()
    SALUTATION = auto()  # opens a sentence around a problem that is no part of it
    CLASS = auto()  # stands beside the number of a class: "year 9"
    TOPIC = auto()  # a problem is named by the word after it: "про потяги"
    ASIDE = auto()  # a teacher's hint or notice rather than a problem
    COUNTED = auto()  # no aside where a number counts it: "18 pages", unlike "pages 18-20"
    ANSWER = auto()  # reasoning or a conclusion
    ENQUIRY = auto()  # a pupil's question
    WHETHER = auto()  # opens one that may lack its question mark
    CHATTER = auto()
    NUDGE = auto()  # a pupil asks for a verdict
    REDO = auto()  # a pupil starts again
    ANSWER_LINE = auto()
    REFERENCE_LINE = auto()
    TITLE = auto()
    INTRODUCTION = auto()
    GREETING = auto()  # a name is likely to follow
    COMPANION = auto()  # a capitalised word after it is a person: "with", "my brother"
    CREDIT = auto()  # a name after it is of who sent a problem or a solution: "from"
    DEED = auto()  # the word before it is a person: "said", "helped"
    NETWORK = auto()  # a user name is likely to follow: "insta"
    THEOREM = auto()
    SELDOM = auto()  # an everyday word that in a class chat is more often a name: "josh"
    RELATION = auto()  # a word in a display name that is no name


# Phrases and scans are not frozen: that would triple the cost of building millions of them.
@dataclass(slots=True)
class CuePhrase:
    """Words `[start, end)` of a scanned text, and all that they can mean."""

    start: int
    end: int
    cues: frozenset[ThreadCue]
    ordinal: int | None = None


@dataclass(slots=True, eq=False)
class Scan:
    text: str
    tokens: list[str]  # as typed
    words: list[str]  # the same, folded
    phrases: list[CuePhrase]  # every match, by start and then longest first
    cues: frozenset[ThreadCue]

    def has_at(self, start: int, cue: ThreadCue) -> bool:
        """Whether a phrase with this cue starts at that word."""
        return any(phrase.start == start and cue in phrase.cues for phrase in self.phrases)

    def opens_with(self, cue: ThreadCue, *, within: int = 1) -> bool:
        """Whether a phrase with this cue starts in the first `within` words."""
        return any(cue in phrase.cues and phrase.start < within for phrase in self.phrases)


@dataclass(slots=True)
class _Node:
    cues: frozenset[ThreadCue] = frozenset()
    ordinal: int | None = None
    children: dict[str, "_Node"] = field(default_factory=dict)


@lru_cache(maxsize=100_000)
def fold(word: str) -> str:
    """Fold a word to lower case, with one kind of dash and no apostrophes. It is never empty."""
    return word.translate(_SAME_SIGNS).lower() or word


@cache
def _language_files() -> list[dict[str, str | list[str]]]:
    paths = sorted((path for path in DATA.iterdir() if path.name.endswith(".yaml")), key=str)
    return [yaml.load(path.read_text("utf-8"), _LOADER) for path in paths]  # noqa: S506


def _split(phrases: str | list[str]) -> list[str]:
    return [phrase.strip() for phrase in str(phrases).split(",") if phrase.strip()]


@cache
def listed(cue: ThreadCue) -> tuple[str, ...]:
    """The built-in phrases under one heading, in all languages."""
    return tuple(phrase for data in _language_files() for phrase in _split(data.get(cue, "")))


def alternatives(cue: ThreadCue) -> str:
    """The same phrases as a regular expression, the longest first."""
    phrases = sorted(listed(cue), key=len, reverse=True)
    return "|".join(re.escape(phrase).replace(r"\*", r"\w*") for phrase in phrases)


@cache
def everyday_words() -> frozenset[str]:
    """Common words that a name, or a form of one, may happen to spell."""
    words = (word for data in _language_files() for word in str(data.get("everyday", "")).split())
    verdicts = (
        ThreadCue.CORRECT,
        ThreadCue.PRAISE,
        ThreadCue.AGREE,
        ThreadCue.INCORRECT,
        ThreadCue.DISAGREE,
        ThreadCue.MARKER,
    )
    return frozenset(map(fold, (*words, *(word for cue in verdicts for word in listed(cue)))))


@lru_cache(maxsize=100_000)
def is_lesson_word(word: str) -> bool:
    """Whether some phrase is just this word, so that a capital letter does not make it a name."""
    return bool(built_in().scan(word).phrases)


@cache
def built_in() -> "Vocabulary":
    return Vocabulary()


def _cues_of(phrases: list[CuePhrase]) -> frozenset[ThreadCue]:
    return frozenset().union(*[phrase.cues for phrase in phrases])


class Vocabulary:
    """The built-in phrases, plus a school's own ways to say correct and incorrect."""

    def __init__(self, correct: Iterable[str] = (), incorrect: Iterable[str] = ()) -> None:
        self._root = _Node()
        self._stems: set[str] = set()
        self._keys = lru_cache(maxsize=100_000)(self._find_keys)
        self._openings = lru_cache(maxsize=100_000)(self._find_openings)
        self._short_scan = lru_cache(maxsize=4096)(self._scan)
        for cue in ThreadCue:
            for phrase in listed(cue):
                self._node(phrase).cues |= {cue}
        for data in _language_files():
            for number, phrases in enumerate(data.get("ordinals", ()), start=1):
                for node in map(self._node, _split(phrases)):
                    node.cues |= {ThreadCue.ORDINAL}
                    node.ordinal = number
        for cue, own in ((ThreadCue.CORRECT, correct), (ThreadCue.INCORRECT, incorrect)):
            for phrase in own:
                self._node(phrase).cues = frozenset({cue})

    def scan(self, text: str) -> Scan:
        return self._short_scan(text) if len(text) <= _OFTEN_REPEATED else self._scan(text)

    def _scan(self, text: str) -> Scan:
        text = text.replace("\u00a0", " ")
        tokens = _TOKEN.findall(text)
        words = list(map(fold, tokens))
        phrases: list[CuePhrase] = []
        for start, nodes in enumerate(map(self._openings, words)):
            for node in nodes:
                self._follow(node, words, start, start + 1, phrases)
        phrases.sort(key=lambda phrase: (phrase.start, -phrase.end))
        cues = _cues_of(phrases)
        if ThreadCue.COUNTED in cues and any(
            ThreadCue.COUNTED in p.cues and p.start and words[p.start - 1].isdecimal()
            for p in phrases
        ):
            counted = {phrase.start for phrase in phrases if ThreadCue.COUNTED in phrase.cues}
            phrases = [phrase for phrase in phrases if phrase.start not in counted]
            cues = _cues_of(phrases)
        return Scan(text, tokens, words, phrases, cues)

    def _follow(
        self, node: _Node, words: list[str], start: int, end: int, found: list[CuePhrase]
    ) -> None:
        if node.cues:
            found.append(CuePhrase(start, end, node.cues, node.ordinal))
        if node.children and end < len(words):
            for key in self._keys(words[end]):
                if key in node.children:
                    self._follow(node.children[key], words, start, end + 1, found)

    def _find_openings(self, word: str) -> tuple[_Node, ...]:
        first = self._root.children
        return tuple(first[key] for key in self._keys(word) if key in first)

    def _find_keys(self, word: str) -> tuple[str, ...]:
        prefixes = (word[:length] for length in range(2, min(len(word), 20) + 1))
        return (word, *(f"{prefix}*" for prefix in prefixes if prefix in self._stems))

    def _node(self, phrase: str) -> _Node:
        node = self._root
        for piece in fold(phrase).split():
            keys = _TOKEN.findall(piece.removesuffix("*"))
            if keys and piece.endswith("*"):
                self._stems.add(keys[-1])
                keys[-1] += "*"
            for key in keys:
                node = node.children.setdefault(key, _Node())
        return node
