"""The buttons of a review card."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.chat.markup import button, keyboard, line
from bot.chat.views import points
from bot.chat.views.verdict_text import SIGNS
from bot.classroom.points import earning, rubrics
from bot.classroom.refusal import Refusal
from bot.classroom.work import Work
from bot.delivery.outgoing import Button, Keyboard
from bot.locales import Words
from bot.store.classes import Scale
from bot.store.solutions.credit import Ticks
from bot.store.solutions.queue import Card
from bot.store.solutions.submissions import Mark, MarkedBy

TICKED, UNTICKED = "☑️", "⬜"
_MOST_WHOLE_POINTS = 7
"""Up to this worth there is a button for each whole point. Above it they go by quarters."""
_QUARTERS = (Fraction(1, 4), Fraction(1, 2), Fraction(3, 4))
_ITEM_LIMIT = 32
_KEEP = "-"


@dataclass(frozen=True, slots=True)
class CardButtons:
    card: Card
    shown: Work
    words: Words
    suggested: Sequence[bool] = ()
    """The items that the outside model would tick."""

    def rows(self, *, has_comment: bool, is_cut: bool) -> Keyboard:
        skip = None if self.card.pinned else self._named("button-skip", "skip")
        whole = self._named("button-whole", "whole") if is_cut else None
        if self.shown.submission.mark is Mark.QUESTION:
            dismiss = self._named("button-no-reply", "dismiss")
            return keyboard([dismiss, self._named("button-is-solution", "solution")], [whole, skip])
        return keyboard(
            *self._items(),
            self._all_or_nothing(),
            self._shares(),
            self._together(),
            [
                self._named("button-send-comment", "comment") if has_comment else None,
                self._new_rubric(),
            ],
            [self._named("button-not-solution", Mark.IGNORED), whole, skip],
        )

    def _set_ticks(self, text: str, ticks: Sequence[bool | None]) -> Button:
        """Return a button that sets the items so. It leaves those that are None as they stand."""
        pattern = "".join(_KEEP if tick is None else str(int(tick)) for tick in ticks)
        return self._choice(text, "tick", rubrics.digest(self.shown.problem.rubric), pattern)

    def _choice(self, text: str, *arguments: int | str) -> Button:
        submission = self.shown.submission
        return button(text, "card", self.card.id, submission.id, submission.edition, *arguments)

    def _named(self, key: str, action: str) -> Button:
        return self._choice(self.words.plain(key), action)

    def _all_or_nothing(self) -> list[Button]:
        """Return ✅ and ❌. Beside a rubric they name their points, as ❌ would drop every tick."""
        problem, row = self.shown.problem, []
        for key, mark in (("button-correct", Mark.CORRECT), ("button-incorrect", Mark.INCORRECT)):
            text = self.words.plain(key)
            if problem.rubric:
                given = problem.points if mark is Mark.CORRECT else 0
                text += f": {points.fraction(given, problem.points, self.words)}"
            row.append(self._choice(text, mark))
        return row

    def _items(self) -> list[list[Button]]:
        """Return a row for each item of the rubric, and one that confirms them all."""
        problem, words, ticks = self.shown.problem, self.words, self.card.ticks
        if not ticks:
            return []
        rows = []
        for place, (item, tick) in enumerate(zip(problem.rubric, ticks, strict=True)):
            text = f"{TICKED if tick else UNTICKED} {place + 1}. {line(item.text, _ITEM_LIMIT)}"
            flipped = [not tick if other == place else None for other in range(len(ticks))]
            rows.append([self._set_ticks(text, flipped)])
        if len(self.suggested) == len(ticks) and tuple(self.suggested) != tuple(map(bool, ticks)):
            rows.append([self._set_ticks(words.plain("button-suggested-ticks"), self.suggested)])
        confirm = words.plain("button-confirm-ticks", points=self._ticked_points())
        confirm += " ❔" if has_unsure_tick(self.shown, ticks) else ""
        add = button(words.plain("button-add-item"), "add-item", problem.id, self.card.id)
        return [*rows, [self._choice(confirm, "ticks", rubrics.digest(problem.rubric)), add]]

    def _ticked_points(self) -> str:
        problem = self.shown.problem
        share = earning.share_of_ticks(self.card.ticks or (), problem.rubric)
        return points.fraction(share * problem.points, problem.points, self.words)

    def _shares(self) -> list[Button]:
        """Return buttons for part of the points, where the class has any use for them."""
        problem, worth = self.shown.problem, self.shown.problem.points
        is_plain = worth == 1 and not problem.homework_id and self.shown.klass.scale is Scale.POINTS
        if is_plain or problem.rubric or self.shown.submission.person_id is None:
            return []
        shares: Sequence[Fraction] = _QUARTERS
        if worth == int(worth) and 1 < worth <= _MOST_WHOLE_POINTS:
            shares = [Fraction(given, int(worth)) for given in range(1, int(worth))]
        return [
            self._choice(
                points.fraction(share * worth, worth, self.words),
                *("share", share.numerator, share.denominator),
            )
            for share in shares
        ]

    def _new_rubric(self) -> Button | None:
        problem = self.shown.problem
        if problem.rubric or problem.points == 1:
            return None
        return button(self.words.plain("button-rubric"), "rubric", problem.id)

    def _together(self) -> list[Button]:
        if not self.card.alike:
            return []
        count, rubric = len(self.card.alike) + 1, self.shown.problem.rubric

        def text(sign: str) -> str:
            return self.words.plain("button-all", count=count, sign=sign)

        if self.card.ticks:
            return [self._choice(text(self._ticked_points()), "all-ticks", rubrics.digest(rubric))]
        marks = (Mark.CORRECT, Mark.INCORRECT)
        return [self._choice(text(SIGNS[mark]), f"all-{mark}") for mark in marks]


def has_unsure_tick(shown: Work, ticks: Ticks) -> bool:
    """Whether an item is ticked on no more than a guess that the bot is not sure of."""
    if shown.submission.marked_by is MarkedBy.TEACHER:
        return False
    guesses = earning.guesses(shown.submission, shown.problem)
    return any(tick and g.met and not g.sure for tick, g in zip(ticks, guesses, strict=False))


def ticks_after(ticks: Ticks, pattern: str) -> Ticks:
    """Apply what an item's button carries. It sets and never toggles, so it may come twice."""
    if len(pattern) != len(ticks):
        raise Refusal("stale-button")
    changes = zip(ticks, pattern, strict=True)
    return tuple(tick if change == _KEEP else change == "1" for tick, change in changes)
