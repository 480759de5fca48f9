"""Simple and well-known methods to compare against. They give no key points."""

import math
import statistics
from abc import abstractmethod
from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any

from evaluator.errors import InputError
from evaluator.methods import Grader, Method
from evaluator.model import EMBEDDING_MODEL, Doubt, Label, Options, Problem, Verdict


class AnswerOnly(Grader):
    """Our reader's final answer against the key, or against the commonest accepted answer."""

    def __init__(self, problem: Problem, labels: Sequence[Label], options: Options) -> None:
        from evaluator.reading import key_from, read_key, read_solution, read_statement

        self._statement = read_statement(problem.statement)
        self._key = read_key(problem.answer or "", self._statement)
        if self._key is None:
            answers = (
                read_solution(text, self._statement).answer for text in _right(problem, labels)
            )
            keys = [key_from(answer) for answer in answers if answer]
            commonest = statistics.mode(key.text for key in keys) if keys else None
            self._key = next((key for key in keys if key.text == commonest), None)
        self._fallback = _base_rate(labels)

    def grade(self, text: str) -> Verdict:
        from evaluator.reading import Match, compare, read_solution

        if self._key is None:
            return self._fallback
        answer = read_solution(text, self._statement, self._key).answer
        match = compare(answer, self._key, self._statement)
        return self._fallback if match is Match.UNKNOWN else _certain(match is Match.EQUAL)


class MathVerify(Grader):
    """Hugging Face's answer checker. Its time limits use signals, so it needs the main thread."""

    def __init__(self, problem: Problem, labels: Sequence[Label], options: Options) -> None:
        if find_spec("math_verify") is None:
            raise InputError("This method needs Math-Verify; run `pip install math-verify`.")
        from math_verify import parse

        self._gold: list[Any] = []
        if problem.answer:
            self._gold = parse(problem.answer) or parse(f"${problem.answer}$")
        elif answers := [found for text in _right(problem, labels) if (found := parse(text))]:
            commonest = statistics.mode(str(answer[0]) for answer in answers)
            self._gold = next(answer for answer in answers if str(answer[0]) == commonest)
        self._fallback = _base_rate(labels)

    def grade(self, text: str) -> Verdict:
        from math_verify import parse, verify

        return _certain(verify(self._gold, parse(text))) if self._gold else self._fallback


class TfidfRegression(Grader):
    """Logistic regression on TF-IDF of character n-grams."""

    def __init__(self, problem: Problem, labels: Sequence[Label], options: Options) -> None:
        from sklearn.feature_extraction.text import TfidfVectorizer
        from sklearn.linear_model import LogisticRegression
        from sklearn.pipeline import make_pipeline

        examples = [label for label in _examples(problem, labels) if label.solution.strip()]
        self._target, self._fallback = options.target_agreement, _base_rate(labels)
        self._model = None
        if len({example.correct for example in examples}) == 2:
            self._model = make_pipeline(
                TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True),
                LogisticRegression(C=10, solver="liblinear", random_state=0),
            ).fit([e.solution for e in examples], [e.correct for e in examples])

    def grade(self, text: str) -> Verdict:
        if self._model is None:
            return self._fallback
        return _likely(float(self._model.predict_proba([text])[0, 1]), self._target)


class _NearestNeighbour(Grader):
    """The label of the closest example; surer the further off the other label's closest is."""

    _ODDS_PER_LEAD = 10

    def __init__(self, problem: Problem, labels: Sequence[Label], options: Options) -> None:
        self._examples = _examples(problem, labels)
        self._texts = [example.solution for example in self._examples]
        self._options, self._fallback = options, _base_rate(labels)

    @abstractmethod
    def _similarities(self, text: str) -> Sequence[float]:
        """Say how like each example a text is, from 0 to 1."""

    def grade(self, text: str) -> Verdict:
        closest: dict[bool, float] = {}
        if self._examples:
            for example, similarity in zip(self._examples, self._similarities(text), strict=True):
                closest[example.correct] = max(similarity, closest.get(example.correct, -1))
        if not closest:
            return self._fallback
        # A label with no example counts as half alike, so that a reference alone can decide.
        lead = closest.get(True, 0.5) - closest.get(False, 0.5)
        p_correct = 1 / (1 + math.exp(-self._ODDS_PER_LEAD * lead))
        return _likely(p_correct, self._options.target_agreement)


class FuzzyNeighbour(_NearestNeighbour):
    def _similarities(self, text: str) -> Sequence[float]:
        from rapidfuzz import fuzz

        return [fuzz.token_sort_ratio(text.lower(), other.lower()) / 100 for other in self._texts]


class EmbeddingNeighbour(_NearestNeighbour):
    def _similarities(self, text: str) -> Sequence[float]:
        from evaluator.evidence.embeddings import embed

        vectors = embed(self._options.embeddings or EMBEDDING_MODEL, [text, *self._texts])
        return [float(cosine) for cosine in vectors[1:] @ vectors[0]]


def _examples(problem: Problem, labels: Sequence[Label]) -> list[Label]:
    """The labels, and the reference as one more correct solution."""
    return [*labels, Label(problem.reference, True)] if problem.reference else list(labels)


def _right(problem: Problem, labels: Sequence[Label]) -> list[str]:
    return [example.solution for example in _examples(problem, labels) if example.correct]


def _base_rate(labels: Sequence[Label]) -> Verdict:
    """The best guess that ignores the solution."""
    p_correct = (sum(label.correct for label in labels) + 1) / (len(labels) + 2)
    return Verdict(int(p_correct > 0.5), p_correct, sure=False, unsure_because=Doubt.LOW_CONFIDENCE)


def _likely(p_correct: float, target: float) -> Verdict:
    doubt = None if max(p_correct, 1 - p_correct) >= target else Doubt.LOW_CONFIDENCE
    return Verdict(int(p_correct > 0.5), p_correct, sure=not doubt, unsure_because=doubt)


def _certain(correct: bool) -> Verdict:
    """Give a sure verdict, since an answer checker has no doubts."""
    return Verdict(int(correct), float(correct), sure=True)


METHODS: dict[str, Method] = {
    "answer-only": AnswerOnly,
    "math-verify": MathVerify,
    "tfidf": TfidfRegression,
    "fuzzy-neighbour": FuzzyNeighbour,
    "embedding-neighbour": EmbeddingNeighbour,
}
