"""Change a solution, grade it again, and see whether the verdict moves as it should."""

from collections import Counter

from evaluator.benchmark.metrics import Tally
from evaluator.benchmark.rewrites import REWRITES
from evaluator.model import Verdict
from evaluator.rows.batch import Fitted, grade_text


def faithfulness(evaluator: Fitted, text: str, verdict: Verdict) -> Tally:
    """Check that removing the heaviest key point moves the probability against its sign."""
    if not verdict.key_points:
        return {}
    top = max(verdict.key_points, key=lambda point: abs(point.weight))
    start, end = top.span
    after = grade_text(evaluator, f"{text[:start]} {text[end:]}")
    moved = isinstance(after, Verdict) and (verdict.p_correct - after.p_correct) * top.sign > 0
    return {"removals": 1, "faithful": moved}


def invariance(evaluator: Fitted, text: str, verdict: Verdict) -> Tally:
    """Check that the score holds under each rewriting that changes the text."""
    tally: Counter[str] = Counter()
    for name, rewrite in REWRITES.items():
        if (rewritten := rewrite(text)) != text:
            after = grade_text(evaluator, rewritten)
            tally.update(["rewrites", f"rewrites_{name}"])
            if isinstance(after, Verdict) and after.score == verdict.score:
                tally.update(["held", f"held_{name}"])
    return dict(tally)
