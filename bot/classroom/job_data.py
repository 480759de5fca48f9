"""The data that most jobs carry. A job's kind is declared in the module that schedules it."""

from typing import TypedDict


class NoData(TypedDict):
    pass


class AboutProblem(TypedDict):
    problem: int


class AboutSubmission(TypedDict):
    submission: int


class AboutTeacher(TypedDict):
    teacher: int


AboutClass = TypedDict("AboutClass", {"class": int})
