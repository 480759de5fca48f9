"""Gather every kind of evidence on a problem's solutions. Nothing is weighed here."""

from collections import deque
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from evaluator.derivation import Derivation, derive, setting_of
from evaluator.diagnosis import Casebook
from evaluator.evidence.answer import AnswerEvidence, AnswerStanding
from evaluator.evidence.finding import FAULTS, WORDED_CASES, Case, EvidenceKind, Finding, Indicator
from evaluator.evidence.methods import MethodEvidence
from evaluator.evidence.neighbours import NeighbourEvidence, Sketch
from evaluator.evidence.phrases import PhraseCounter, Speller, as_written, find_phrases
from evaluator.evidence.quantities import QuantityEvidence
from evaluator.evidence.reasons import COMPLETE_REASON, is_told_in_words, reason_findings
from evaluator.evidence.steps import step_findings
from evaluator.formal import read_task
from evaluator.model import Label, Options, Problem, Span
from evaluator.reading.model import Form, Key, Match, Statement
from evaluator.tuning import grading as tuning

# All labels are counted. Only the latest are kept as neighbours, so that refitting stays linear.
_MOST_EXAMPLES = 200
_LONGEST_WORD_ANSWER = 4
_CHALLENGES = FAULTS | {Indicator.SHORT_CUT}


class Evidence(NamedTuple):
    """All that is known about one solution."""

    standing: AnswerStanding
    findings: list[Finding]
    phrases: dict[str, Span]
    sketch: Sketch
    own_terms: int
    """How many different words and numbers it adds to the statement's."""
    derived: bool


class Example(NamedTuple):
    evidence: Evidence
    correct: bool


class Study:
    """What the key, the reference and the labels show about one problem."""

    def __init__(
        self,
        problem: Problem,
        labels: Sequence[Label],
        options: Options,
        without: EvidenceKind | None = None,
    ) -> None:
        self._without = without
        self._setting = setting_of(problem.statement, problem.answer)
        statement, key = self._setting.statement, self._setting.key
        model_text = (problem.reference or "").strip()
        if key and _is_explanation(key):
            model_text = model_text or key.text
            key = None
            self._setting = setting_of(problem.statement, None)
        reference = self.read(model_text) if model_text else None

        self._speller = Speller()
        self._speller.learn(statement.tokens)
        self._stated = frozenset(self._speller.terms(statement.tokens))
        self.quantities = QuantityEvidence(self._setting.givens, reference, options.head_start)
        if reference:
            self._speller.learn(reference.reading.tokens)
        self._muted = frozenset(options.muted_phrases)
        self.neighbours = NeighbourEvidence(
            statement, reference, self._speller, options.embeddings, self._muted
        )
        # With no key, what the reference seems to conclude may be only a part of its explanation.
        self._worded = WORDED_CASES if key else (*WORDED_CASES, Case.MISSING)
        self.answers = (
            AnswerEvidence(statement, None, None)
            if without is EvidenceKind.ANSWER
            else _answers(statement, key, reference)
        )
        self.blind = not (key or reference or labels or self.answers.solves)
        self._reference = reference
        self._learn(labels)

    @cached_property
    def casebook(self) -> Casebook:
        return Casebook(
            self._setting, self._models, self.quantities.answers, self.quantities.irrelevant
        )

    def read(self, text: str) -> Derivation:
        return derive(text, self._setting)

    def examine(self, work: Derivation) -> Evidence:
        return self._examine(work, None, None)

    def _examine(
        self, work: Derivation, terms: list[str] | None, own_label: bool | None
    ) -> Evidence:
        """Gather the evidence. A labelled solution has `own_label`, and is none about itself."""
        standing = self.answers.standing(work, own_label)
        findings = [*standing.findings, *self._working(work, own_label)]
        derived = any(finding.feature is Indicator.DERIVED for finding in findings)
        # The wording matters only where the prior weighs it, or there are labels to be like.
        if terms is None and (standing.case in self._worded or standing.case in self._taught):
            terms = self._speller.terms(work.reading.tokens)
        terms = terms or []
        own = self.neighbours.sketch(work, terms)
        if standing.case in self._worded:
            findings += self.neighbours.findings(work, terms)
        findings = [each for each in findings if self._counts(each, work)]
        phrases = find_phrases(work.reading, terms, self.active_phrases)
        return Evidence(standing, findings, phrases, own, len(set(terms) - self._stated), derived)

    def _working(self, work: Derivation, own_label: bool | None) -> list[Finding]:
        landmarks = self.quantities.landmarks(work, own_label)
        findings = [
            *step_findings(work, self._setting.givens, landmarks),
            *self.quantities.findings(work, own_label),
        ]
        features = {finding.feature: finding.span for finding in findings}
        if Indicator.DERIVED not in features:
            return [*findings, *reason_findings(work, self._setting.statement)]
        if _CHALLENGES.isdisjoint(features):
            # Sound working from all the needed givens may go by any way that it likes.
            findings = [each for each in findings if each.feature is not Indicator.OFF_PATH]
            findings.append(Finding(Indicator.UNCHALLENGED, 1, features[Indicator.DERIVED]))
        return [*findings, *COMPLETE_REASON]

    def _counts(self, finding: Finding, work: Derivation) -> bool:
        """Whether a finding counts: its kind is not left out, nor its phrase switched off."""
        source = finding.feature.source
        if source is EvidenceKind.PHRASES and self._muted and source is not self._without:
            terms = self._speller.terms(work.reading.tokens)
            return finding.span not in find_phrases(work.reading, terms, self._muted).values()
        return source is not self._without

    def _learn(self, labels: Sequence[Label]) -> None:
        counter = PhraseCounter()
        latest: deque[tuple[Derivation, list[str], bool]] = deque(maxlen=_MOST_EXAMPLES)
        for label in labels:
            work = self.read(label.solution)
            self._speller.learn(work.reading.tokens)
            terms = self._speller.terms(work.reading.tokens)
            counter.add(terms, label.correct)
            self.quantities.add(work, label.correct)
            if self._without is not EvidenceKind.ANSWER:
                self.answers.add(work, label.correct)
            latest.append((work, terms, label.correct))
        self.answers.settle()
        self.quantities.answers = self.answers.right_numbers

        best = counter.best(least_count=2, least_word_count=1, trite=self._stated)
        if self._without is EvidenceKind.PHRASES:
            best = []
        written = ((work.reading, terms) for work, terms, _ in latest)
        self.phrases = as_written(best, written, self._muted)
        self.active_phrases = {phrase.key: phrase for phrase in self.phrases if not phrase.muted}
        self.neighbours.prepare(work for work, _, _ in latest)
        self._learn_methods(latest)

    def _learn_methods(self, latest: Iterable[tuple[Derivation, list[str], bool]]) -> None:
        examined = [
            (work, Example(self._examine(work, terms, correct), correct))
            for work, terms, correct in latest
        ]
        right = [
            (work, each.correct)
            for work, each in examined
            if each.evidence.standing.case is Case.RIGHT
        ]
        accepted = [work for work, each in examined if each.correct][-tuning.MOST_MODELS :]
        self._models = [self._reference, *accepted] if self._reference else accepted
        self.methods = MethodEvidence(self._setting, self.answers.right_key, self._reference, right)
        self.examples = [each for work, each in examined if not _is_about_a_method(work, each)]
        self._taught = {example.evidence.standing.case for example in self.examples}


def _answers(statement: Statement, key: Key | None, reference: Derivation | None) -> AnswerEvidence:
    """Set up the key, and doubt it if the statement is a formal task with another answer."""
    task = read_task(statement, key)
    answers = AnswerEvidence(
        statement, key, reference, task is not None and task.answer is not None
    )
    if key and key.whole and task is None:
        own = read_task(statement, None)
        is_confirmed = reference is not None and reference.match(key) is Match.EQUAL
        if own and own.answer is not None and not is_confirmed:
            answers.doubt_the_key()
    return answers


def _is_about_a_method(work: Derivation, example: Example) -> bool:
    """Whether it is refused working, which counts against its own method and nothing else."""
    is_refused = example.evidence.standing.case is Case.RIGHT and not example.correct
    return is_refused and not is_told_in_words(work)


def _is_explanation(key: Key) -> bool:
    """Whether a key is a sentence, which cannot be matched word for word and is a reference."""
    return all(
        value.form is Form.WORDS and len(value.text.split()) > _LONGEST_WORD_ANSWER
        for value in key.alternatives
    )
