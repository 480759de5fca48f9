"""Grading methods whose verdicts a test can work out in its head."""

import pytest

from evaluator import KeyConflict, KeyPoint, Kind, Verdict, methods


class Toy(methods.Grader):
    def __init__(self, problem, labels, options):
        if "unfittable" in problem.statement:
            raise ZeroDivisionError
        self.answer, self.labels, self.options = problem.answer, labels, options
        against = sum(label.correct != self.has_answer(label.solution) for label in labels)
        self.key_conflict = KeyConflict(against, "7") if self.answer and against > 1 else None

    def has_answer(self, text):
        return bool(self.answer) and self.answer in text


class Contains(Toy):
    """Correct, with probability 0.98, if the text contains the answer."""

    def grade(self, text):
        if "crash" in text:
            raise ZeroDivisionError
        sure = self.options.target_agreement <= 0.98
        if not self.has_answer(text):
            return Verdict(0, 0.02, sure, mistake=(0, 1))
        start = text.index(self.answer)
        point = KeyPoint((start, start + len(self.answer)), self.answer, 1, 2, Kind.RIGHT_ANSWER)
        return Verdict(1, 0.98, sure, (point,))


class Remembers(Toy):
    """Sure only of a text that has been labelled, with or without a "so" before it."""

    def grade(self, text):
        for label in self.labels:
            if label.solution.removeprefix("so ") == text.removeprefix("so "):
                return Verdict(int(label.correct), float(label.correct), True)
        return Verdict(0, 0.5, False)


@pytest.fixture(autouse=True)
def toy_methods(monkeypatch):
    monkeypatch.setattr(methods, "_registered", {})
    methods.register("contains", Contains)
    methods.register("remembers", Remembers)
