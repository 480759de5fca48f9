"""Split a pupil's message that solves several problems."""

import re
from itertools import pairwise

from evaluator.tuning.importing import SOME_OVERLAP
from importers.threads.clues import terms_of
from importers.threads.headings import MessagePart, split_labelled, split_lettered, split_numbered
from importers.threads.problem_index import ProblemIndex, Tie
from importers.threads.records import FoundProblem
from importers.vocabulary import Scan, ThreadCue, Vocabulary

_MAY_HOLD_HEADING = re.compile("[.)\u20e3\n]")
_NUMBER = re.compile(r"\d+")


def split_work(
    scan: Scan, tie: Tie, board: ProblemIndex, vocabulary: Vocabulary, topic: str | None
) -> list[tuple[Scan, Tie]]:
    """Give each problem its part of the message, unless "1) … 2) …" are the steps of one."""
    whole, pieces = [(scan, tie)], _sections(scan)
    headed = (_problem_of(piece, board, topic) for piece in pieces if piece.text)
    problems = list(dict.fromkeys(filter(None, headed)))
    if len(pieces) < 2 or len(problems) != len(pieces):
        return whole
    parts = []
    for piece, problem in zip(pieces, problems, strict=True):
        part = vocabulary.scan(piece.text)
        overlaps = board.overlaps(terms_of(part))
        best = max(overlaps[other] for other in (*problems, tie.problem))
        if not piece.marked and overlaps[problem] < best - SOME_OVERLAP:
            return whole
        parts.append((part, Tie(problem, sure=True, overlap=overlaps[problem], named=True)))
    if pieces[0].marked or all(part_tie.overlap >= 1 for _, part_tie in parts):
        return parts
    set_together = len({problem.batch for problem in problems}) == 1 and tie.problem in problems
    return parts if set_together and not _are_steps(pieces) else whole


def _sections(scan: Scan) -> list[MessagePart]:
    text = scan.text
    if ThreadCue.MARKER not in scan.cues and not _MAY_HOLD_HEADING.search(text):
        return []
    return split_numbered(text)[1] or split_labelled(text)[1] or split_lettered(text)


def _problem_of(piece: MessagePart, board: ProblemIndex, topic: str | None) -> FoundProblem | None:
    return board.labelled(piece.label) if piece.label else board.numbered(piece.number or 0, topic)


def _are_steps(pieces: list[MessagePart]) -> bool:
    """Whether the result of one piece feeds the next."""
    numbers = [_NUMBER.findall(piece.text) for piece in pieces]
    return any(set(first[-1:]) & set(second[:-1]) for first, second in pairwise(numbers))
