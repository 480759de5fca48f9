"""Decide where a wrong solution first goes wrong, and what that mistake is called."""

from itertools import islice, pairwise

from evaluator.derivation import Derivation, Link, amount
from evaluator.diagnosis import plans
from evaluator.diagnosis.answers import name_of_answer, stops_early
from evaluator.diagnosis.backsolve import replay
from evaluator.diagnosis.casebook import Casebook
from evaluator.diagnosis.formal_work import in_an_unchecked_line, in_the_conclusion
from evaluator.diagnosis.lines import WrongLine, name_of_line
from evaluator.diagnosis.names import Diagnosis, FirstMistake, only
from evaluator.diagnosis.plans import WrongWork
from evaluator.diagnosis.quoting import claim_at, first_reason, whole_step
from evaluator.diagnosis.ranking import likeliest, shipped_weights
from evaluator.diagnosis.replay import between_expressions, is_slip, replayed
from evaluator.diagnosis.suspects import Suspect, suspects
from evaluator.diagnosis.ways import operands_of
from evaluator.formal import Move
from evaluator.model import Span
from evaluator.reading import Match, StepKind

_MOST_LINKS = 20
_MOST_SUMS = 4


def diagnose(work: Derivation, book: Casebook) -> FirstMistake | None:
    """Find the first mistake of a solution that is taken to be wrong. None if nothing shows one."""
    task = work.algebra.task
    wrong = WrongWork(work, book)
    false = next((link for link in work.links if _is_false(link, wrong)), None)
    end = false.span[0] if false else len(work.reading.text)
    found = in_an_unchecked_line(wrong, end) or _in_a_running_chain(work, end)
    is_plan_in_doubt = not task and not (false and _accounts_for_it_all(false, wrong))
    if found := found or (_in_the_plan(wrong, end) if is_plan_in_doubt else None):
        return found
    if false:
        span = whole_step(work.reading, false.span, at_its_end=True)
        return FirstMistake(span, _name_of_false_link(false, wrong))
    concluded = in_the_conclusion(wrong, task) if task else None
    if concluded and concluded.name:
        return concluded
    planned = (_in_the_plan(wrong, end) if task else None) or _beside_a_model(wrong)
    return planned or concluded or _in_the_answer(wrong) or _in_the_reason(work)


def _is_false(link: Link, wrong: WrongWork) -> bool:
    """Whether a link is false. A sum that could be read another way is, if mending it mends all."""
    is_false = link.false or (
        link.holds is None and link.step and _accounts_for_it_all(link, wrong)
    )
    return bool(is_false) and not wrong.book.accepts(link)


def _accounts_for_it_all(false: Link, wrong: WrongWork) -> bool:
    """Whether the solution would end in the right answer, had this one sum been worked rightly."""
    work = wrong.work
    if not false.formula or false.formula.value is None or false.value is None:
        return False
    later = [link for link in work.links if link.span[0] >= false.span[1]]
    mended = replay(later, false.value, amount(false.formula.value))
    answers = wrong.book.answers
    return (
        work.number is not None
        and work.number not in answers
        and mended.get(work.number) in answers
    )


def _in_the_plan(wrong: WrongWork, end: int) -> FirstMistake | None:
    """Look before `end` for a step that is true in itself, but is not what is needed."""
    suspect = _likeliest_suspect(wrong)
    is_last_resort = end == len(wrong.work.reading.text)
    if (
        suspect is None
        or suspect.link.span[1] > end
        or not (is_last_resort or suspect.link.calculated)
    ):
        return None
    if stops_early(wrong) and suspect.link.value in wrong.book.ways.on_the_way:
        return FirstMistake(_first_offered(wrong.work, suspect.link), Diagnosis.UNFINISHED)
    name = _name_of_plan(suspect, wrong)
    if name is Diagnosis.UNFINISHED and suspect.link.value != wrong.work.number:
        name = None
    return FirstMistake(whole_step(wrong.work.reading, suspect.link.span, at_its_end=False), name)


def _beside_a_model(wrong: WrongWork) -> FirstMistake | None:
    """Find a sum that one mistake parts from a correct solution's, if the answer is no number."""
    work = wrong.work
    sums = [link for link in work.links if link.formula and link.formula.args and link.step]
    for link in sums[:_MOST_SUMS] if work.number is None else ():
        if link.formula and wrong.book.ways.strays(link) and not wrong.book.accepts(link):
            wanted = _wanted_of(Suspect(link, {}, None), wrong)
            if names := plans.by_mending(link.formula, wanted, wrong):
                return FirstMistake(
                    whole_step(work.reading, link.span, at_its_end=False), only(names)
                )
    return None


def _first_offered(work: Derivation, reached: Link) -> Span:
    """Find where a value on the way is first put forward as the result, outside any calculation."""
    mentions = (link for link in work.links if link.value == work.number and not link.calculated)
    span = next((link.span for link in mentions if link.span >= reached.span), None)
    answer = work.reading.answer
    return (
        whole_step(work.reading, span, at_its_end=True)
        if span
        else answer.span
        if answer
        else reached.span
    )


def _in_a_running_chain(work: Derivation, end: int) -> FirstMistake | None:
    """Find a sum that is worked strictly from left to right, which reads as a running chain."""
    pairs = (pair for claim in work.reading.claims for pair in pairwise(claim.sides))
    for before, after in islice(pairs, _MOST_LINKS):
        is_sum = before.value is not None and after.value not in (None, before.value)
        if is_sum and len(before.numbers()) > 2 and after.args and after.span[1] <= end:
            names = replayed([between_expressions(before, after)])
            if set(names) == {Diagnosis.ORDER_OF_OPERATIONS}:
                span = whole_step(work.reading, (before.span[0], after.span[1]), at_its_end=True)
                return FirstMistake(span, Diagnosis.ORDER_OF_OPERATIONS)
    return None


def _in_the_reason(work: Derivation) -> FirstMistake | None:
    """Point at how a solution sets out, where true sums reach the key by no known method."""
    key = work.setting.key
    is_lucky = key is not None and work.match(key) is Match.EQUAL and not work.algebra.proven
    calculates = any(link.calculated for link in work.links)
    span = first_reason(work.reading) if is_lucky and calculates else None
    return FirstMistake(span, None) if span else None


def _likeliest_suspect(wrong: WrongWork) -> Suspect | None:
    work, book = wrong.work, wrong.book
    if work.number is None or not book.answers or work.number in book.answers:
        return None
    if book.setting.key and work.match(book.setting.key) is not Match.WRONG_VALUE:
        return None
    return likeliest(suspects(work, book), work.reading.text, shipped_weights())


def _in_the_answer(wrong: WrongWork) -> FirstMistake | None:
    work, key = wrong.work, wrong.book.setting.key
    answer = work.reading.answer
    match = work.match(key) if key else None
    if answer is None or match in (Match.EQUAL, Match.UNKNOWN):
        return None
    if match is None and (not wrong.book.answers or work.number in wrong.book.answers):
        return None
    span = whole_step(work.reading, answer.span, at_its_end=True)
    if match is Match.WRONG_UNIT:
        return FirstMistake(span, Diagnosis.UNIT)
    if match is Match.HEDGE:
        roots = [line for line in work.algebra.lines if line.move is Move.SOLVED]
        return FirstMistake(answer.span, Diagnosis.EXTRANEOUS_SOLUTION if roots[1:] else None)
    return FirstMistake(span, name_of_answer(wrong) if match is Match.WRONG_VALUE else None)


def _name_of_false_link(link: Link, wrong: WrongWork) -> Diagnosis | None:
    if link.line and link.false:
        return name_of_line(WrongLine(link.line, wrong))
    step = link.step
    if step is None or step.kind is StepKind.COMPARISON:
        return None
    if step.kind is StepKind.CONVERSION and (step.expression.unit or step.result.unit):
        return Diagnosis.UNIT
    if step.kind is StepKind.REMAINDER:
        return Diagnosis.ARITHMETIC
    false = between_expressions(step.expression, step.result)
    names = replayed([false])
    if names == {Diagnosis.SIGN} and not (wrong.is_signed or wrong.by_formula):
        return Diagnosis.WRONG_OPERATION
    return only(names) if names else Diagnosis.ARITHMETIC if is_slip(false) else None


def _name_of_plan(suspect: Suspect, wrong: WrongWork) -> Diagnosis | None:
    work, link = wrong.work, suspect.link
    if suspect.clues["irrelevant"]:
        return Diagnosis.IRRELEVANT_QUANTITY
    if stops_early(wrong):
        return Diagnosis.UNFINISHED
    if names := plans.by_known_plan(wrong) or plans.by_its_size(wrong):
        return only(names)
    wanted = _wanted_of(suspect, wrong)
    claim = claim_at(work.reading, link.span)
    sums = (side for side in (claim.sides if claim else ()) if side.args and side.value is not None)
    calculation = link.formula or next(sums, None)
    names = plans.by_mending(calculation, wanted, wrong) if calculation and calculation.args else ()
    names = plans.heeding_the_formula(names, claim, wrong)
    return only(names) if names else name_of_answer(wrong)


def _wanted_of(suspect: Suspect, wrong: WrongWork) -> set[float]:
    """Gather what a step may have been meant to give. Too many values would fit by chance."""
    ways, operands = wrong.book.ways, operands_of(suspect.link)
    missed = ways.missed_by(wrong.work)
    alike = (s.value for s in missed if 2 * len(s.operands & operands) > len(s.operands))
    wanted = set(alike) - {0, 1, 2}
    is_borne_out = wrong.by_formula or not ways.models or suspect.needed in wrong.book.known
    return wanted | {suspect.needed} if suspect.needed is not None and is_borne_out else wanted
