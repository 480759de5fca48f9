"""Whether a word that could be a member's name means that member where it stands."""

from collections.abc import Callable
from dataclasses import dataclass

from evaluator.rules import Rule, first_rule
from importers.privacy.likeness import WordInContext
from importers.privacy.roster import NameMatch, Roster
from importers.privacy.spelling import is_eponym
from importers.vocabulary import ThreadCue, everyday_words, fold, listed


@dataclass(frozen=True, slots=True)
class Sighting:
    """A word in a text, the member whom it may name, and the problem that the text is about."""

    place: WordInContext
    member: NameMatch
    statement: str
    roster: Roster

    @property
    def word(self) -> str:
        return self.place.word

    def means_member(self) -> bool:
        rule = first_rule(_RULES, self)
        return rule.outcome(self) if rule else _keeps_a_names_company(self)


def _is_figure(seen: Sighting) -> bool:
    """Whether it is like the triangle ADA, or the segment MO."""
    word = seen.word
    return word.isupper() and len(word) <= 4 and word.isascii() and seen.place.in_formula


def _is_beside_own_name(seen: Sighting) -> bool:
    """Whether it is like "will tanaka", where the surname shows that "will" is a name."""
    others = (seen.roster.match(word) for word in (seen.place.previous, seen.place.next) if word)
    may_be = seen.word.istitle() or not seen.member.needs_comma
    return may_be and any(other and other.people & seen.member.people for other in others)


def _is_more_often_a_name(seen: Sighting) -> bool:
    return fold(seen.word) in listed(ThreadCue.SELDOM) and seen.word not in seen.statement


def _capital_shows_a_name(seen: Sighting) -> bool:
    if not (seen.member.needs_comma and seen.place.opens_sentence):
        return True
    has_companion = fold(seen.word) not in everyday_words() and seen.place.precedes(
        ThreadCue.COMPANION
    )
    return has_companion or seen.place.is_addressed


def _is_ordinary_word(seen: Sighting) -> bool:
    is_likely_a_word = seen.member.needs_comma and not seen.word.isascii()
    return is_likely_a_word or fold(seen.word) in everyday_words()


def _is_spoken_to(seen: Sighting) -> bool:
    place, greeted = seen.place, seen.place.follows(ThreadCue.GREETING)
    is_own = not seen.member.needs_comma and seen.word.isascii()
    closes_list = place.ends_sentence and (greeted or place.previous == "and")
    return (is_own and closes_list) or (place.is_addressed and (greeted or not place.before))


def _keeps_a_names_company(seen: Sighting) -> bool:
    place = seen.place
    in_company = (
        place.follows(ThreadCue.GREETING)
        or place.next == "and"
        or place.follows(ThreadCue.COMPANION)
    )
    stands_apart = (all if seen.member.needs_comma else any)((place.is_addressed, not place.before))
    return not place.in_formula and (in_company or stands_apart)


_RULES: tuple[Rule[Sighting, Callable[[Sighting], bool]], ...] = (
    Rule("a theorem", lambda s: is_eponym(s.word) and s.place.names_theorem, lambda _: False),
    Rule("a figure's letters", _is_figure, lambda _: False),
    Rule(
        "nothing but a name",
        lambda seen: not seen.member.doubtful,
        lambda seen: seen.word.istitle() or len(seen.word) > 3 or not seen.place.in_formula,
    ),
    Rule("a handle", lambda seen: seen.place.before.endswith("@"), lambda _: True),
    Rule("a part of a whole name", _is_beside_own_name, lambda _: True),
    Rule("it does something", lambda seen: seen.place.precedes(ThreadCue.DEED), lambda _: True),
    Rule("more often a name", _is_more_often_a_name, lambda _: True),
    Rule("a capital letter", lambda seen: seen.word.istitle(), _capital_shows_a_name),
    Rule("an ordinary word", _is_ordinary_word, _is_spoken_to),
)
