"""The paper's method: signed phrases, weighted by F1, summed and put through a step."""

import math
from collections.abc import Sequence

from evaluator.evidence.phrases import PhraseCounter, Speller, as_written, find_phrases
from evaluator.methods import Grader, Method
from evaluator.methods.points import Influence, key_points
from evaluator.model import Doubt, Kind, Label, Options, Phrase, Problem, Verdict
from evaluator.reading import read_solution, read_statement
from evaluator.tuning import grading as tuning


class Keywords(Grader):
    """Sums the signed phrases. The sum is no calibrated probability, so it is never sure."""

    def __init__(self, problem: Problem, labels: Sequence[Label], options: Options) -> None:
        self._statement = read_statement(problem.statement)
        self._speller = Speller()
        counter, examples = PhraseCounter(), []
        for label in labels:
            reading = read_solution(label.solution, self._statement)
            self._speller.learn(reading.tokens)
            terms = self._speller.terms(reading.tokens)
            counter.add(terms, label.correct)
            examples.append((reading, terms))
        best = counter.best(least_count=1 + (len(labels) >= tuning.MANY_LABELS))
        self.phrases = as_written(best, examples, options.muted_phrases)
        self._weights = {phrase.key: _weight(phrase) for phrase in self.phrases if not phrase.muted}

    def grade(self, text: str) -> Verdict:
        reading = read_solution(text, self._statement)
        present = find_phrases(reading, self._speller.terms(reading.tokens), self._weights)
        influences = [
            Influence(span, self._weights[key], Kind.KEY_PHRASE) for key, span in present.items()
        ]
        total = sum(influence.log_odds for influence in influences)
        chance = (1 + math.tanh(total / math.sqrt(len(influences) + 1) / 2)) / 2
        points = key_points(text, influences, passed=total > 0)
        return Verdict(
            int(total > 0),
            chance,
            False,
            points,
            bare_answer=reading.bare,
            unsure_because=Doubt.WORDING,
        )


def _weight(phrase: Phrase) -> float:
    telling = phrase.sign < 0 and phrase.f1 >= tuning.TELLING_F1
    return phrase.sign * phrase.f1 * (tuning.EXTRA_COST if telling else 1)


METHODS: dict[str, Method] = {"keywords": Keywords}
