"""Read a problem's rubric, and then its solutions, in one spelling."""

from collections.abc import Iterable

from evaluator.derivation import Link, derive, setting_of
from evaluator.evidence.phrases import Speller
from evaluator.evidence.reasons import excuse_in
from evaluator.model import Problem
from evaluator.reading import Match, Step, read_solution, read_statement
from evaluator.rubrics.cues import item_cues
from evaluator.rubrics.measures import Proof, Yardstick
from evaluator.rubrics.proposing import sentence_spans
from evaluator.rubrics.wording import Wording

_ANSWERS = {Match.EQUAL: 1, Match.WRONG_VALUE: -1}
_NO_STATEMENT = read_statement("")


class ProofReader:
    """Reads solutions of one problem. Words are spelt as the teacher and the labels spell them."""

    def __init__(self, problem: Problem, labelled: Iterable[str], embeddings: str | None) -> None:
        self._setting = setting_of(problem.statement, problem.answer)
        self._speller = Speller()
        stated = self._learn(problem.statement)
        items = [(item.text, self._learn(item.text)) for item in problem.rubric]
        text = problem.reference or ""
        reference = self._learn(text)
        cues = item_cues(items, text, reference, sentence_spans(text))
        key = self._learn(problem.answer or "")
        self.yardstick = Yardstick(cues, stated, reference, key, embeddings)
        for solution in labelled:
            self._speller.learn(derive(solution, self._setting).reading.tokens)

    def read(self, text: str) -> Proof:
        derivation, key = derive(text, self._setting), self._setting.key
        wording = Wording.of(derivation.reading, self._speller)
        steps = derivation.reading.steps
        false = [link for link in derivation.links if link.false]
        sound = [link for link in derivation.links if not link.false]
        return Proof(
            text=text,
            wording=wording,
            sentences=[text[start:end] for start, end in sentence_spans(text)],
            values=(wording.numbers - _results(false)) | _results(sound),
            has_false_step=bool(false),
            has_examples_only=key is None and bool(steps) and not any(map(_has_letters, steps)),
            has_excuse=excuse_in(derivation.reading.tokens) is not None,
            answer=_ANSWERS.get(derivation.match(key), 0) if key else 0,
        )

    def _learn(self, text: str) -> Wording:
        """Read the teacher's words apart from the statement, so that none are taken for a paste."""
        reading = read_solution(text, _NO_STATEMENT)
        self._speller.learn(reading.tokens)
        return Wording.of(reading, self._speller)


def _results(links: Iterable[Link]) -> frozenset[str]:
    return frozenset(f"{link.value:g}" for link in links if link.value is not None)


def _has_letters(step: Step) -> bool:
    return bool(step.expression.variables() or step.result.variables())
