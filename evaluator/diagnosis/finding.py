"""Decide where a wrong solution first goes wrong, and what that mistake is called."""

from evaluator.derivation import Derivation, Link
from evaluator.diagnosis import plans
from evaluator.diagnosis.casebook import Casebook
from evaluator.diagnosis.formal_work import in_the_conclusion, replayed_before
from evaluator.diagnosis.lines import WrongLine, name_of_line
from evaluator.diagnosis.names import Diagnosis, FirstMistake, only
from evaluator.diagnosis.plans import WrongWork
from evaluator.diagnosis.quoting import claim_at, whole_step
from evaluator.diagnosis.ranking import likeliest, shipped_weights
from evaluator.diagnosis.replay import between_expressions, is_slip, replayed
from evaluator.diagnosis.suspects import Suspect, suspects
from evaluator.reading import Match, StepKind


def diagnose(work: Derivation, book: Casebook) -> FirstMistake | None:
    """Find the first mistake of a solution that is taken to be wrong. None if nothing shows one."""
    wrong = WrongWork(work, book, bool(work.algebra.task) or book.turns_on_a_formula(work))
    false = next((link for link in work.false_links if not book.accepts(link)), None)
    end = false.span[0] if false else len(work.reading.text)
    if earlier := _before_any_false_link(wrong, end, is_last_resort=false is None):
        return earlier
    if false:
        span = whole_step(work.reading, false.span, at_its_end=True)
        return FirstMistake(span, _name_of_false_link(false, wrong))
    return _in_the_answer(wrong)


def _before_any_false_link(wrong: WrongWork, end: int, is_last_resort: bool) -> FirstMistake | None:
    """Look for a line that is not false in itself, but is not what the problem calls for."""
    work, task = wrong.work, wrong.work.algebra.task
    if task and (found := replayed_before(wrong, task, end)):
        return found
    if task and not is_last_resort:
        return None
    concluded = in_the_conclusion(wrong, task) if task else None
    if concluded and concluded.name:
        return concluded
    suspect = _likeliest_suspect(wrong)
    if suspect and suspect.link.span[1] <= end:
        span = whole_step(work.reading, suspect.link.span, at_its_end=False)
        return FirstMistake(span, _name_of_plan(suspect, wrong))
    return concluded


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
    return FirstMistake(span, _name_of_answer(wrong) if match is Match.WRONG_VALUE else None)


def _name_of_false_link(link: Link, wrong: WrongWork) -> Diagnosis | None:
    if link.line:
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
    work, book, link = wrong.work, wrong.book, suspect.link
    if suspect.clues["irrelevant"]:
        return Diagnosis.IRRELEVANT_QUANTITY
    if names := plans.by_known_plan(wrong):
        return only(names)
    wanted = {step.value for step in book.ways.missed_by(work)} - {0, 1, 2}
    if suspect.needed is not None:
        wanted.add(suspect.needed)
    calculation = link.formula or (link.step and link.step.result)
    names = plans.by_mending(calculation, wanted, wrong) if calculation and calculation.args else ()
    names = plans.heeding_the_formula(names, claim_at(work.reading, link.span), wrong)
    return only(names) if names else _name_of_answer(wrong)


def _name_of_answer(wrong: WrongWork) -> Diagnosis | None:
    """Name the mistake from the wrong answer alone."""
    if wrong.work.number in wrong.book.ways.on_the_way:
        return Diagnosis.UNFINISHED
    return only(plans.by_known_plan(wrong) or plans.by_marring(wrong))
