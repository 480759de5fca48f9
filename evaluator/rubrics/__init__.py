"""Rubrics: each item of a problem learns its own key phrases, and earns its own points."""

from evaluator.rubrics.proposing import propose_items

__all__ = ["propose_items"]
