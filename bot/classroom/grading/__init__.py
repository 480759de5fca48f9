"""Keep each problem's evaluator current, and turn its verdicts into marks."""
