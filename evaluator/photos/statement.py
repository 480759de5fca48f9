"""Telling the problem's statement on a page from the pupil's solution."""

from evaluator.model import MAX_TEXT_LENGTH
from evaluator.photos.transcript import Transcript
from evaluator.reading import read_solution, read_statement


def split_off(transcript: Transcript, statement: str) -> Transcript:
    pasted = read_solution(transcript.text[:MAX_TEXT_LENGTH], read_statement(statement)).pasted
    return transcript.without_statement(pasted)
