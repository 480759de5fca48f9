"""Stands in for the line tester until it is there."""

from evaluator.formal import Task, Work
from evaluator.reading import Key, Reading, Statement


def check_work(statement: Statement, key: Key | None, reading: Reading) -> Work:
    return Work(None)


def read_task(statement: Statement, key: Key | None) -> Task | None:
    return None
