"""Short ways to ask the reader one thing. All the examples in this folder are model-labelled."""

from evaluator.reading import Match, Reading, compare, read_key, read_solution, read_statement


def read(solution: str, statement: str = "") -> Reading:
    return read_solution(solution, read_statement(statement) if statement else None)


def match(key: str, solution: str, statement: str = "") -> Match:
    problem = read_statement(statement) if statement else None
    expected = read_key(key, problem)
    assert expected is not None
    return compare(read_solution(solution, problem, expected).answer, expected, problem)


def outcomes(solution: str, statement: str = "") -> list[bool | None]:
    return [step.holds for step in read(solution, statement).steps]


def cases(table: dict[str, list[str]]) -> list[tuple[str, str]]:
    """One row for each key and each solution listed under it."""
    return [(key, solution) for key, solutions in table.items() for solution in solutions]
