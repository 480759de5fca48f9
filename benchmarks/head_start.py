"""What the head start saves in taps, and what it does to agreement.

No suite sets one problem twice, so last term's is made up: each problem's statement and `learn`
solutions are rewritten with other numbers. This term's class is the untouched `test` rows. All of
last term's problems are in the bank, so a wrong likeness counts too.
"""

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from evaluator import Label, Options, Problem
from evaluator.benchmark.halves import Half, half_of
from evaluator.benchmark.replay import lessons, replay
from evaluator.insights import Bank, Dossier, bank_of, inheritance, profile_of
from evaluator.reading import Expr, calculate, number_text, read_solution, read_statement
from evaluator.rows import Row, labels_by_problem, problems_by_id, read_rows

CLASS_SIZE = 30
KNOWN_LABELS = 10
_TRIES = 30

Numbers = dict[Fraction, Fraction]


def rewritten(text: str, statement: str, givens: Numbers) -> tuple[str, Numbers]:
    """The same working on other numbers, and what each value became. A slip keeps its size."""
    reading, numbers = read_solution(text, read_statement(statement)), dict(givens)
    for step in reading.steps:
        was, claimed, now = step.expression.value, step.result.value, _at(step.expression, numbers)
        if None not in (was, claimed) and now is not None and not step.result.args:
            numbers.setdefault(claimed or Fraction(0), now + (claimed or 0) - (was or 0))
    for number in reversed(reading.numbers):
        if not number.spelled and not number.ordinal and number.value in numbers:
            start, end = number.span
            text = text[:start] + number_text(round(numbers[number.value], 2)) + text[end:]
    return text, numbers


def _at(expression: Expr, numbers: Numbers) -> Fraction | None:
    if not expression.args:
        return None if expression.value is None else numbers.get(expression.value, expression.value)
    values = [value for arg in expression.args if (value := _at(arg, numbers)) is not None]
    return calculate(expression.op, *values) if len(values) == len(expression.args) else None


def last_terms(problem: Problem, labels: Sequence[Label]) -> Dossier | None:
    """None if no other numbers give a positive whole answer."""
    chance, statement = random.Random(problem.id), read_statement(problem.statement)
    reference = problem.reference or ""
    concluded = read_solution(reference, statement).answer
    answer = concluded.value.number if concluded else None
    amounts = [
        quantity.value
        for quantity in statement.quantities
        if quantity.value.denominator == 1 and quantity.value > 2 and not quantity.spelled
        if not (quantity.unit and quantity.unit.name == "%")
    ]
    for _ in range(_TRIES if answer else 0):
        givens = {amount: amount * chance.choice((1, 2, 3, 5)) for amount in amounts}
        worked, numbers = rewritten(reference, problem.statement, givens)
        new = numbers.get(answer or Fraction(0))
        if new and new != answer and new.denominator == 1 and min(numbers.values()) > 0:
            text = rewritten(problem.statement, "", givens)[0]
            marked = (
                Label(rewritten(label.solution, problem.statement, givens)[0], label.correct)
                for label in labels[:KNOWN_LABELS]
            )
            return Dossier(Problem(text, str(new), worked, f"last {problem.id}"), tuple(marked))
    return None


def teach(
    lesson: Sequence[Row], keyed: bool, bank: Bank | None, known: dict[str, Dossier]
) -> Counter[str]:
    """An offered answer costs a tap, and the teacher confirms only a right one."""
    real = lesson[0].problem
    problem = Problem(real.statement, real.answer if keyed else None, id=real.id)
    tally, options = Counter[str](), Options()
    kin = bank.kin(profile_of(problem)) if bank else []
    if kin and not kin[0].confirmed:
        truth = profile_of(real).answer
        right = truth is not None and truth.value == kin[0].term.value
        tally.update(taps=1, offers=1, right_offers=right)
        if bank and right:
            problem = replace(problem, answer=real.answer)
            kin = bank.kin(profile_of(problem))
    if kin and kin[0].confirmed:
        start = inheritance(kin, [known[each.source] for each in kin]).head_start
        options = Options(head_start=start)
        tally["started"] += 1
    for outcome in replay([replace(row, problem=problem) for row in lesson], "hybrid", options):
        tally.update(outcome)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "suite", type=Path, help="with `learn` and `test` rows that have references"
    )
    parser.add_argument("--half", type=Half, choices=list(Half), default=Half.HELD_OUT)
    arguments = parser.parse_args()
    learn, test = (
        [
            row
            for row in read_rows(next(arguments.suite.glob(f"{part}.jsonl*")))
            if half_of(row.problem.id) is arguments.half
        ]
        for part in ("learn", "test")
    )
    labels, problems = labels_by_problem(learn), problems_by_id(test)
    made = (last_terms(problem, labels.get(problem.id, [])) for problem in problems.values())
    known = {dossier.problem.id: dossier for dossier in made if dossier}
    bank = bank_of(known.values())
    classes = [
        each for each in lessons(test, CLASS_SIZE, 0) if f"last {each[0].problem.id}" in known
    ]
    print(f"{len(classes)} of {len(problems)} problems could be rewritten with other numbers.")
    print("| Key | Head start | Started | Right offers | Taps | Wrong verdicts | Agreement |")
    for keyed in (False, True):
        for used in (None, bank):
            total = sum((teach(each, keyed, used, known) for each in classes), Counter[str]())
            print(
                f"| {'yes' if keyed else 'no'} | {'yes' if used else 'no'} | {total['started']} "
                f"| {total['right_offers']}/{total['offers']} "
                f"| {total['taps']}/{total['arrivals']} | {total['wrong']} "
                f"| {total['right'] / (total['alone'] or 1):.3f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
