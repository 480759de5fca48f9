"""What a teacher calls the things that insights find, in the chat, the report and the terminal."""

from collections.abc import Mapping

from bot.locales import Words
from evaluator.insights import Group, Ideal, Mistake, Struggle

_MOST_REASONS = 2
_MOST_TAGS = 6


def group_name(group: Group, words: Words) -> str:
    return words.plain(f"topic-{group.topic}") if group.topic else ""


def method_name(ideal: Ideal, words: Words) -> str:
    return words.plain(f"method-{ideal.method}") if ideal.method else ""


def mistake_name(mistake: Mistake, words: Words) -> str:
    if mistake.diagnosis:
        return words.plain(f"diagnosis-{mistake.diagnosis}")
    return words.plain("mistake-answer" if mistake.example.is_answer else "mistake-step")


def struggle_reasons(struggle: Struggle, tags: Mapping[str, str], words: Words) -> str:
    """Say which problems a pupil still has wrong, and which mistakes they make."""
    unsolved = [tags[problem] for problem in struggle.unsolved]
    listed = ", ".join(unsolved[:_MOST_TAGS]) + ("…" if unsolved[_MOST_TAGS:] else "")
    reasons = [words.plain("reteach-unsolved", problems=listed)] if unsolved else []
    reasons += (words.plain(f"diagnosis-{name}") for name in struggle.diagnoses[:_MOST_REASONS])
    return " · ".join(reasons)
