"""The outside model as a grading method, so that it can be measured beside the others."""

import logging
import os
from collections.abc import Sequence

from evaluator.errors import InputError
from evaluator.methods import Grader, Method
from evaluator.model import Doubt, Label, Options, Problem, Verdict
from evaluator.outside.client import NoAnswer, OutsideModel
from evaluator.outside.opinion import second_opinion
from evaluator.tuning import grading as tuning

log = logging.getLogger(__name__)


class OutsideGrader(Grader):
    """Asks the outside model. It is never sure, since an opinion alone decides nothing."""

    def __init__(self, problem: Problem, labels: Sequence[Label], options: Options) -> None:
        self._model = _from_environment()
        self._problem, self._labels = problem, labels

    def grade(self, text: str) -> Verdict:
        try:
            opinion = second_opinion(self._model, self._problem, self._labels, text)
        except NoAnswer as failure:
            log.warning("The outside model gave no opinion: %s.", failure)
            return Verdict(0, 0.5, sure=False, unsure_because=Doubt.LOW_CONFIDENCE)
        p_correct = tuning.BELIEF_IN_A_MODEL if opinion.correct else 1 - tuning.BELIEF_IN_A_MODEL
        return Verdict(
            int(opinion.correct),
            p_correct,
            sure=False,
            unsure_because=Doubt.LOW_CONFIDENCE,
            key_points=opinion.key_points,
        )


def _from_environment() -> OutsideModel:
    url, model = os.environ.get("MATHMARK_OUTSIDE_URL"), os.environ.get("MATHMARK_OUTSIDE_MODEL")
    if not url or not model:
        raise InputError(
            "The method `outside` needs an endpoint: set MATHMARK_OUTSIDE_URL and "
            "MATHMARK_OUTSIDE_MODEL, and MATHMARK_OUTSIDE_API_KEY if it takes a key."
        )
    return OutsideModel(url, model, os.environ.get("MATHMARK_OUTSIDE_API_KEY"))


METHODS: dict[str, Method] = {"outside": OutsideGrader}
