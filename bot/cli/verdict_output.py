"""Verdicts as JSON objects, and as coloured text."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.cli.console import printable, terminal
from evaluator import Verdict
from evaluator.rows import Row
from evaluator.rows.batch import NO_OPINION, Failure

Outcome = Verdict | Failure

_COLOURS = {1: "green", -1: "red"}
_SIGNS = {1: "+", -1: "−"}
_LONGEST_QUOTE = 70


@dataclass(frozen=True, slots=True)
class GradedRow:
    row: Row
    outcome: Outcome
    picture_fields: Mapping[str, Any] = field(default_factory=dict)


def verdict_fields(graded: GradedRow) -> dict[str, Any]:
    row, outcome = graded.row, graded.outcome
    verdict = outcome if isinstance(outcome, Verdict) else NO_OPINION
    fields = {
        "problem": row.problem.id,
        "score": verdict.score,
        "p_correct": round(verdict.p_correct, 4),
        "sure": verdict.sure,
        "unsure_because": verdict.unsure_because,
        "mistake": verdict.mistake,
        "diagnosis": verdict.diagnosis,
        "key_points": [
            {
                "span": point.span,
                "text": point.text,
                "sign": point.sign,
                "weight": round(point.weight, 4),
                "kind": point.kind,
            }
            for point in verdict.key_points
        ],
        **graded.picture_fields,
    }
    if verdict.items:
        fields |= {"met": [int(item.met) for item in verdict.items], "points": verdict.points}
    return fields | {"error": outcome.reason} if isinstance(outcome, Failure) else fields


def show_verdicts(graded: Sequence[GradedRow]) -> None:
    """Each solution with its key points marked, then a count of the verdicts."""
    from rich.padding import Padding
    from rich.text import Text

    console = terminal()
    for one in graded:
        row, outcome = one.row, one.outcome
        mark, words, colour = _heading(outcome)
        names = printable(" · ".join(filter(None, (row.problem.id, row.author, row.place))))
        heading = Text.assemble((f"{mark} {words}", f"bold {colour}"), (f"  {names}", "dim"))
        console.print(heading, soft_wrap=True)
        if isinstance(outcome, Verdict):
            solution = Text(printable(row.solution or ""))
            for point in outcome.key_points:
                solution.stylize(f"bold {_COLOURS[point.sign]}", *point.span)
            if outcome.mistake:
                solution.stylize("underline", *outcome.mistake)
            console.print(Padding(solution, (0, 0, 0, 3), expand=False))
            for reason, style in (*_reasons(row.solution or "", outcome), *_items(row, outcome)):
                console.print(Text(f"   {reason}", style))
        if picture := one.picture_fields.get("highlighted"):
            console.print(Text(f"   highlighted: {printable(picture)}", "dim"), soft_wrap=True)
        console.print()
    console.print(_summary(graded))


def _heading(outcome: Outcome) -> tuple[str, str, str]:
    if isinstance(outcome, Failure):
        return "⏳", f"not graded: {printable(outcome.reason)}", "yellow"
    guess = "correct" if outcome.score else "incorrect"
    if outcome.sure:
        return ("✅", guess, "green") if outcome.score else ("❌", guess, "red")
    why = (outcome.unsure_because or "not sure").replace("_", " ")
    return "⏳", f"ask the teacher: {why} (best guess: {guess})", "yellow"


def _reasons(solution: str, verdict: Verdict) -> list[tuple[str, str]]:
    reasons = [
        (f"{_SIGNS[p.sign]} {p.kind.replace('_', ' ')}: {_quote(p.text)}", _COLOURS[p.sign])
        for p in verdict.key_points
    ]
    if verdict.mistake:
        reasons.append((f"! first wrong step: {_quote(solution[slice(*verdict.mistake)])}", "red"))
    if verdict.diagnosis:
        reasons.append((f"! kind of mistake: {verdict.diagnosis.replace('_', ' ')}", "red"))
    if verdict.bare_answer:
        reasons.append(("? no working is shown", "yellow"))
    if verdict.unfinished:
        reasons.append(("? right so far, but unfinished", "yellow"))
    return reasons


def _items(row: Row, verdict: Verdict) -> list[tuple[str, str]]:
    """List the rubric's items, each ticked or not, with the words that earned it."""
    lines = []
    for item, guess in zip(row.problem.rubric, verdict.items, strict=False):
        words = f": {_quote((row.solution or '')[slice(*guess.span)])}" if guess.span else ""
        box, colour = ("☑", "green") if guess.met else ("☐", "red")
        lines.append((f"{box} {_quote(item.text)} ({item.points:g}){words}", colour))
    return lines


def _quote(text: str) -> str:
    line = " ".join(printable(text).split())
    return line if len(line) <= _LONGEST_QUOTE else line[: _LONGEST_QUOTE - 1] + "…"


def _summary(graded: Sequence[GradedRow]) -> str:
    sure = [(g.row, g.outcome) for g in graded if isinstance(g.outcome, Verdict) and g.outcome.sure]
    scores = Counter(verdict.score for _, verdict in sure)
    summary = (
        f"{scores[1]} correct, {scores[0]} incorrect, {len(graded) - len(sure)} for the teacher."
    )
    agreed = [row.result == verdict.score for row, verdict in sure if row.result is not None]
    if agreed:
        summary += f" Sure verdicts that match the file's `result`: {sum(agreed)} of {len(agreed)}."
    return summary
