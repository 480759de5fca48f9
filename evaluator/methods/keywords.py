"""The paper's method: signed phrases, weighted by F1, summed and put through a step."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from evaluator.methods import Grader, Method
from evaluator.model import KeyPoint, Kind, Label, Options, Phrase, Problem, Span, Verdict


def _grams(text: str) -> dict[str, Span]:
    words = list(re.finditer(r"\w+|[-+*/=]", text))
    return {
        " ".join(word[0].casefold() for word in words[start : start + size]): (
            words[start].start(),
            words[start + size - 1].end(),
        )
        for size in (1, 2, 3)
        for start in range(len(words) - size + 1)
    }


class Keywords(Grader):
    def __init__(self, problem: Problem, labels: Sequence[Label], options: Options) -> None:
        totals = Counter(label.correct for label in labels)
        counts = Counter((key, label.correct) for label in labels for key in _grams(label.solution))
        phrases = []
        for key in dict.fromkeys(key for key, _ in counts):
            rates = {side: counts[key, side] / max(totals[side], 1) for side in (True, False)}
            side = rates[True] > rates[False]
            f1 = 2 * counts[key, side] / (counts[key, True] + counts[key, False] + totals[side])
            phrases.append(Phrase(key, key, 1 if side else -1, f1, key in options.muted_phrases))
        self.phrases = tuple(sorted(phrases, key=lambda phrase: -phrase.f1)[:60])

    def grade(self, text: str) -> Verdict:
        grams = _grams(text)
        points = [
            KeyPoint(span, text[slice(*span)], phrase.sign, phrase.f1, Kind.KEY_PHRASE)
            for phrase in self.phrases
            if not phrase.muted and (span := grams.get(phrase.key))
        ]
        total = sum(point.sign * point.weight for point in points)
        return Verdict(int(total > 0), 1 / (1 + math.exp(-total)), False, tuple(points[:3]))


METHODS: dict[str, Method] = {"keywords": Keywords}
