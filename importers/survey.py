"""A first pass over an export: who is in it, what else they are called, and who teaches."""

import re
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from importers.message import ExportedChat, ExportedMessage, Participant
from importers.privacy.likeness import could_be_surname, is_patronymic, is_unknown_name
from importers.privacy.roster import CAPITALISED, OUTSIDER, Roster
from importers.privacy.spelling import given_name
from importers.teachers import Activity, Habits
from importers.threads.tasks import STORY_LENGTH
from importers.vocabulary import ThreadCue, Vocabulary, is_lesson_word, listed

RECENT_MESSAGES = 500
MAX_SIGHTINGS = 20_000

_FULL_NAME = re.compile(rf"(?<!\w){CAPITALISED}(?: {CAPITALISED}){{1,3}}")
_VOCATIVE = re.compile(rf"({CAPITALISED})[,!]")
_SURNAME_ENDING = re.compile(r"(?:ко|[ую]к|[оеєіи][вн]а?|[сц]ь?к(?:ий|ая?)|ич|[ая]к|ець)$")


@cache
def _introduction() -> re.Pattern[str]:
    openers = "|".join(phrase.replace("s", "['’]?s") for phrase in listed(ThreadCue.INTRODUCTION))
    openers = openers.replace("im", "i['’]?m")
    return re.compile(rf"(?<!\w)(?i:{openers}) ({CAPITALISED}(?: {CAPITALISED}){{0,2}})(?![\w'’])")


@dataclass(slots=True)
class ChatSurvey:
    messages: int = 0
    authors: dict[str, Participant] = field(default_factory=dict)
    activity: defaultdict[str, Activity] = field(default_factory=lambda: defaultdict(Activity))


class Survey:
    """With a `vocabulary`, it also counts who sets problems and who gives verdicts."""

    def __init__(self, messages: Iterable[ExportedMessage], vocabulary: Vocabulary | None) -> None:
        self.roster = Roster()
        self.chats: dict[ExportedChat, ChatSurvey] = {}
        self._known: set[Participant] = set()
        self._recent_authors: OrderedDict[str, str] = OrderedDict()
        self._introductions: set[tuple[str, str]] = set()
        self._vocatives: Counter[tuple[str, str]] = Counter()
        self._full_names: set[str] = set()
        self._signatures: set[tuple[str, str]] = set()
        self._characters: set[str] = set()
        habits = Habits(vocabulary) if vocabulary else None
        for message in messages:
            chat = self.chats.get(message.chat) or self.chats.setdefault(message.chat, ChatSurvey())
            chat.messages += 1
            self._note_people(message)
            if not message.system:
                chat.authors[message.author.id] = message.author
                self._note_names(message)
                if habits:
                    habits.note(message, chat.activity[message.author.id])
        self._learn_names()

    def people(self) -> list[Participant]:
        """Those who wrote, and then those who only reacted or were named."""
        authors = [person for chat in self.chats.values() for person in chat.authors.values()]
        return [*authors, *sorted((p for p in self._known if p.id), key=lambda p: (p.id, p.name))]

    def _note_people(self, message: ExportedMessage) -> None:
        people = [message.author, *message.mentions, *message.named]
        for reaction in message.reactions:
            people += reaction.by
        for person in people:
            if person not in self._known:
                self._known.add(person)
                if not person.is_bot:
                    self.roster.add(person)

    def _note_names(self, message: ExportedMessage) -> None:
        text, author = message.text, message.author.id
        self._recent_authors[message.id] = author
        if len(self._recent_authors) > RECENT_MESSAGES:
            self._recent_authors.popitem(last=False)
        self.roster.overhear(text)
        if text.islower() or (text[1:].islower() and not message.reply_to):
            return
        names = len(self._full_names) + len(self._signatures) + len(self._characters)
        if names + len(self._introductions) + len(self._vocatives) > MAX_SIGHTINGS:
            return
        addressee = self._recent_authors.get(message.reply_to or "", author)
        if addressee != author and (vocative := _VOCATIVE.match(text)):
            self._vocatives[addressee, vocative[1]] += 1
        if not self.roster.has_given_name(author):
            self._introductions.update((author, name) for name in _introduction().findall(text))
        may_be_problem = len(text) > STORY_LENGTH and "?" in text
        for name in _FULL_NAME.findall(text):
            # A story's "Harry Potter" is no pupil, but a member's surname is one anywhere.
            if may_be_problem and not any(map(self.roster.match, name.split())):
                self._characters.update(name.split())
                continue
            self._full_names.add(name)
            if not self.roster.has_given_name(author):
                self._signatures.add((author, name))

    def _learn_names(self) -> None:
        roster = self.roster
        for author, name in sorted(self._introductions):
            first = name.split()[0]
            if given_name(first) or (could_be_surname(first) and name != first):
                roster.add_name(author, name)
        for author, name in sorted(self._signatures):
            self._learn_signature(author, name.split())
        for (person, word), times in sorted(self._vocatives.items()):
            given = given_name(word) if self._is_new(word) else None
            if given and (times > 1 or not roster.has_given_name(person)):
                roster.add_name(person, given)
        for name in sorted(self._full_names):
            words = name.split()
            for first, second in pairwise(words):
                self._learn_pair(first, second)

    def _learn_signature(self, author: str, words: list[str]) -> None:
        """Take a full name, from someone shown as a number or a nickname, for their own."""
        if self.roster.has_given_name(author) or self._characters.intersection(words):
            return
        start = next((at for at, word in enumerate(words) if given_name(word)), len(words))
        name = [word for word in words[start:] if not is_lesson_word(word)]
        is_free = not any(m and author not in m.others for m in map(self.roster.match, name))
        if len(name) > 1 and is_free and is_unknown_name(name[0]):
            self.roster.add_name(author, " ".join(name))

    def _learn_pair(self, first: str, second: str) -> None:
        """Take a capitalised word beside a member's given name for the rest of that name."""
        member = self.roster.match(first)
        if member and not member.needs_comma and self._is_new(second):
            if is_patronymic(second) or (given_name(first) and not given_name(second)):
                self.roster.add_name(self._owner(member.people), _dictionary_form(second))
        elif (member := self.roster.match(second)) and given_name(second) and self._is_new(first):
            is_surname = _SURNAME_ENDING.search(first) and not given_name(first)
            self.roster.add_name(self._owner(member.people), first if is_surname else "")

    def _is_new(self, word: str) -> bool:
        return could_be_surname(word) and not self.roster.match(word)

    def _owner(self, people: frozenset[str]) -> str:
        return next(iter(people)) if len(people) == 1 else OUTSIDER


def _dictionary_form(word: str) -> str:
    return re.sub(r"(?<=вич)\w{1,3}$", "", word)
