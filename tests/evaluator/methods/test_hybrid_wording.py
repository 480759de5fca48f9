"""Explanations are judged by what they share with the reference and with labelled ones."""

import numpy as np
import pytest

from evaluator import Kind, Label, Options, Problem, fit
from evaluator.evidence import neighbours
from evaluator.reading import stem

ICE = Problem("Why does ice float?", reference="Ice has a lower density than liquid water.")
SHADOWS = Problem("Why do shadows grow in the evening?", reference="The sun is low in the sky.")
TIRED = "the sun is getting tired"
LABELS = [
    *(Label(f"the sun is {word}", False) for word in ("tired", "getting cold", "sleepy")),
    Label("light comes from low down", True),
    Label(TIRED, True),
]


def test_a_copy_of_a_labelled_text_gets_that_label_surely():
    verdict = fit(SHADOWS, LABELS).grade("The sun is getting tired.")
    assert (verdict.score, verdict.sure) == (1, True)


def test_a_text_labelled_both_ways_goes_back_to_the_teacher():
    verdict = fit(SHADOWS, [*LABELS, Label(TIRED, False)]).grade(TIRED)
    assert (verdict.score, verdict.sure) == (0, False)


def test_filler_shared_with_the_reference_counts_for_less_than_its_idea():
    evaluator = fit(ICE)
    assert evaluator.grade("it has more than that").score == 0
    assert evaluator.grade("its density is lower").score == 1


def test_the_references_words_count_for_more_in_its_order():
    evaluator = fit(Problem("Why does the pond cool?", reference="Heat flows from water to air."))
    right, turned = "heat flows from water to air", "heat flows from air to water"
    assert evaluator.grade(right).p_correct > evaluator.grade(turned).p_correct


def test_a_muted_word_of_the_reference_neither_counts_nor_shows():
    text = "the density is lower"
    muted = Options(muted_phrases=(stem("density"), stem("lower")))
    before, after = fit(ICE).grade(text), fit(ICE, options=muted).grade(text)
    assert Kind.KEY_PHRASE in [point.kind for point in before.key_points]
    assert Kind.KEY_PHRASE not in [point.kind for point in after.key_points]
    assert after.p_correct < 0.5 < before.p_correct


@pytest.fixture
def synonyms(monkeypatch):
    """An embedding in which only "smaller" and "lower" have anything in common."""
    axes: dict[str, int] = {"smaller": 0, "lower": 0}

    def embed(_model, texts):
        return np.eye(64, dtype=np.float32)[[axes.setdefault(text, len(axes)) for text in texts]]

    monkeypatch.setattr(neighbours, "embed", embed)
    return Options(embeddings="synonyms")


def test_embeddings_credit_a_synonym_of_the_references_word(synonyms):
    evaluator = fit(ICE, options=synonyms)
    same, other = evaluator.grade("smaller density"), evaluator.grade("funnier density")
    assert same.p_correct > other.p_correct + 0.1


@pytest.mark.parametrize("text", ["", "?", "it is"])
def test_embeddings_cope_with_a_text_that_has_no_telling_word(synonyms, text):
    assert fit(ICE, [Label("...", False)], options=synonyms).grade(text).score == 0
