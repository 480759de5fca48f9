"""What an import found and what it passed over. It holds names, so it is for the teacher alone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from importers.flaws import Flaw
from importers.threads.records import LabelDoubt, Skip, VerdictLink

LISTED_LEFTOVERS = 200


@dataclass(slots=True)
class Report:
    """Complete once the rows have been read to the end."""

    formats: list[str] = field(default_factory=list)
    chats: int = 0
    messages: int = 0
    inferred_teachers: dict[str, str] = field(default_factory=dict)  # name and reason
    problems: int = 0
    correct: int = 0
    incorrect: int = 0
    unlabelled: int = 0
    sources: Counter[VerdictLink] = field(default_factory=Counter)
    doubts: Counter[LabelDoubt] = field(default_factory=Counter)
    skipped: Counter[Skip] = field(default_factory=Counter)
    unread: Counter[str] = field(default_factory=Counter)  # records that a reader passed over
    leftovers: Counter[str] = field(default_factory=Counter)
    characters: Counter[str] = field(default_factory=Counter)
    warnings: list[str] = field(default_factory=list)
    flaws: set[Flaw] = field(default_factory=set)  # the kinds of those warnings
    unknown_teachers: list[str] = field(default_factory=list)

    @property
    def solutions(self) -> int:
        return self.correct + self.incorrect + self.unlabelled

    def lines(self, *, threaded: bool = True) -> list[str]:
        lines = [
            f"Read {self.messages} messages in {self.chats} chat(s): {', '.join(self.formats)}."
        ]
        if threaded:
            lines += [
                f"Took {name} for a teacher: {why}. If that is wrong, use --teacher."
                for name, why in self.inferred_teachers.items()
            ]
            lines.append(
                f"Found {self.problems} problems and {self.solutions} solutions: {self.correct} "
                f"correct, {self.incorrect} incorrect, {self.unlabelled} unlabelled."
            )
            lines += _tally("Labels came from", self.sources.most_common())
            lines += _tally("Left unlabelled in doubt", self.doubts.most_common())
        lines += _tally("Skipped", [*self.skipped.most_common(), *self.unread.most_common()])
        if kept := ", ".join(rarest_first(self.characters)[:LISTED_LEFTOVERS]):
            lines.append(f"These stay in problems as characters; --hide any real person: {kept}.")
        return lines + leftover_lines(self.leftovers)


def rarest_first(leftovers: Counter[str]) -> list[str]:
    """Sort words by rarity, since a stray name is rare and a word of the lesson is not."""
    return sorted(leftovers, key=lambda word: (leftovers[word], word))


def leftover_lines(leftovers: Counter[str]) -> list[str]:
    words = rarest_first(leftovers)
    more = len(words) - LISTED_LEFTOVERS
    listed = ", ".join(words[:LISTED_LEFTOVERS]) + (f" and {more} more" if more > 0 else "")
    return (
        [f"Check that these words, which were left in, are not names: {listed}."] if words else []
    )


def _tally(heading: str, counts: Sequence[tuple[str, int]]) -> list[str]:
    rows = [f"{count:>8}  {what.replace('_', ' ')}" for what, count in counts if count]
    return [f"{heading}:", *rows] if rows else []
