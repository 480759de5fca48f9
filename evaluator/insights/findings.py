"""Put together what a bank shows about one problem."""

import re
from collections.abc import Iterable, Sequence

from evaluator.calculation.terms import Term, steps, with_givens, written
from evaluator.errors import InputError
from evaluator.insights.checking import derivation_of
from evaluator.insights.ideal import generated, ideal_solutions
from evaluator.insights.marks import standing
from evaluator.insights.mistakes import common_mistakes, slips_in
from evaluator.insights.model import (
    Dossier,
    Ideal,
    IdealSource,
    Inheritance,
    Insight,
    Irrelevant,
)
from evaluator.insights.profile import ProblemProfile, profile_of
from evaluator.insights.similarity.bank import Bank
from evaluator.insights.similarity.variants import Kin
from evaluator.model import HeadStart
from evaluator.reading import Op, common_constants, number_text, read_key, read_statement

_MOST_INHERITED_MISTAKES = 40
_PLAIN_OPERATIONS = (Op.NUM, Op.ADD, Op.SUB, Op.MUL, Op.DIV, Op.POW)
_NUMBER = re.compile(r"\d(?:[\d\s.,/]*\d)?")


def bank_of(dossiers: Iterable[Dossier]) -> Bank:
    profiles: dict[str, ProblemProfile] = {}
    for each in dossiers:
        if each.problem.id in profiles:
            raise InputError(f"Two problems have the id {each.problem.id!r}.")
        profiles[each.problem.id] = profile_of(each.problem, each.labels, each.verdicts)
    return Bank(profiles.values())


def insight_into(dossier: Dossier, bank: Bank) -> Insight:
    """Work out what is known about a problem, which must be in the bank."""
    profile = bank.profiles[dossier.problem.id]
    unneeded, source = _unneeded(profile, bank)
    givens = [profile.story.givens[index] for index in unneeded]
    return Insight(
        problem=dossier.problem,
        group=bank.group_of(dossier.problem.id),
        similar=tuple(bank.similar(profile)),
        irrelevant=tuple(Irrelevant(given.span, given.text, source) for given in givens),
        ideals=tuple(ideal_solutions(dossier, profile) or _generated(profile, bank)),
        mistakes=tuple(common_mistakes(slips_in(dossier))),
    )


def inheritance(kin: Sequence[Kin], dossiers: Iterable[Dossier]) -> Inheritance:
    """Work out what carries over from `Bank.kin`, given those problems' `dossiers`."""
    best = kin[0]
    by_id = {each.source: each for each in kin}
    new_givens = {given.index: given for given in best.givens.values()}
    # A pupil who stops early ends on a value that some sound method passes through.
    methods = (with_givens(route, each.givens) for each in kin for route in each.known.routes)
    sound = {node.value for term in (best.term, *methods) if term for node in term.walk()}
    sound |= {given.value for given in new_givens.values()}
    # What reaches an evaluator must not rest on the grader's own verdicts.
    source = next(each for each in dossiers if each.problem.id == best.source)
    taught = best._replace(known=profile_of(source.problem, source.labels))
    # A 12 or a 60 turns up in working for many reasons besides being given.
    unneeded = {new_givens[index].value for index in taught.unneeded}
    wrong = {
        term.value: written(term)
        for dossier in dossiers
        for term in _mistakes_carried(by_id[dossier.problem.id], dossier)
        if term.value not in sound | common_constants()
    }
    return Inheritance(
        source=best.source,
        answer=_as_key(best),
        steps=tuple(steps(best.term)),
        head_start=HeadStart(
            wrong_steps=tuple(wrong.values())[:_MOST_INHERITED_MISTAKES],
            irrelevant=tuple(map(number_text, sorted(unneeded - common_constants()))),
        ),
        confirmed=best.confirmed,
    )


def _as_key(kin: Kin) -> str:
    """Write the new answer like the known key, since its form and unit decide verdicts."""
    known, value = kin.known, kin.term.value
    key = read_key(known.problem.answer or "", read_statement(known.problem.statement))
    if key is None:
        return number_text(value)
    like = key.alternatives[0]
    text = str(value) if like.notation in ("fraction", "mixed") else number_text(value)
    same_units = all(known.story.givens[i].unit == given.unit for i, given in kin.givens.items())
    if not like.unit or not same_units or like.number != (known.term and known.term.value):
        return text
    measure, found = _NUMBER.subn(text, key.text[slice(*like.span)], count=1)
    return measure if found and not like.noun else text


def _mistakes_carried(kin: Kin, dossier: Dossier) -> Iterable[Term]:
    """List the wrong plans of refused solutions, in the new problem's numbers.

    A slip in arithmetic does not carry over. Nor does a step that was only suspected, since it
    may be part of a sound method.
    """
    unneeded = {index for index, given in kin.givens.items() if given.index in kin.unneeded}
    for text in dict.fromkeys(standing(dossier.labels, dossier.labels, correct=False)):
        work = derivation_of(text, dossier.problem)
        working = work.working
        nodes = (node for _, line in working.lines for node in line.walk() if node.args)
        padded = next((node for node in nodes if node.givens() & unneeded), None)
        planned = working.clear and not any(link.false for link in work.links)
        for term in (padded, working.term if planned else None):
            if term and term.givens() and (carried := with_givens(term, kin.givens)):
                yield carried


def _unneeded(profile: ProblemProfile, bank: Bank) -> tuple[Sequence[int], IdealSource]:
    settled = profile.unneeded or profile.shapes
    if settled and profile.unneeded is not None:
        return profile.unneeded, profile.unneeded_source
    if kin := _trusted_kin(profile, bank):
        return kin.unneeded, IdealSource.SIMILAR
    return (
        () if profile.unneeded is not None else bank.unneeded_by_analogy(profile)
    ), IdealSource.SIMILAR


def _generated(profile: ProblemProfile, bank: Bank) -> list[Ideal]:
    term, source = profile.term, profile.source
    if term and profile.firm and source is IdealSource.STATEMENT:
        # Fractions and percentages would not come out in the notation that the class uses.
        is_plain = all(n.value.denominator == 1 and n.op in _PLAIN_OPERATIONS for n in term.walk())
        return [generated(term, source)] if is_plain else []
    if term and profile.firm and source is IdealSource.SEARCH:
        return [generated(term, source)]
    kin = _trusted_kin(profile, bank)
    return [generated(kin.term, IdealSource.SIMILAR)] if kin else []


def _trusted_kin(profile: ProblemProfile, bank: Bank) -> Kin | None:
    """Find a known problem whose calculation does not contradict this one's answer."""
    return next((kin for kin in bank.kin(profile) if kin.confirmed or not profile.answer), None)
