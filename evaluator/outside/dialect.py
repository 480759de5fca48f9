"""The options of a request, and how to change them for a server that refuses or overruns them."""

from dataclasses import dataclass, replace
from typing import Any, Self

REPLY_TOKENS = 2_000
THINKING_REPLY_TOKENS = 16_000
"""For a model that cannot be kept from thinking, since its thoughts count against the limit."""


@dataclass(frozen=True, slots=True)
class Dialect:
    """Each of these options is refused by some server or model."""

    effort: str | None = "none"
    temperature: bool = True
    limit_name: str | None = "max_tokens"
    tokens: int = REPLY_TOKENS
    schema: bool = True

    def options(self, schema: dict[str, Any]) -> dict[str, Any]:
        form = {"name": "reply", "strict": True, "schema": schema}
        options = {
            "reasoning_effort": self.effort,
            "temperature": 0 if self.temperature else None,
            self.limit_name: self.tokens,
            "response_format": {"type": "json_schema", "json_schema": form}
            if self.schema
            else None,
        }
        return {name: value for name, value in options.items() if name and value is not None}

    def after_refusal(self, complaint: str) -> Self | None:
        """The options without the one that the complaint names, or else the next plainer ones.

        The schema goes last. None if there is nothing left to drop.
        """
        lower_effort = "low" if self.effort == "none" else None
        other_limit = "max_completion_tokens" if self.limit_name == "max_tokens" else None
        named = (
            (("reasoning", "think"), replace(self, effort=lower_effort)),
            (("max_tokens", "max_completion_tokens"), replace(self, limit_name=other_limit)),
            (("temperature",), replace(self, temperature=False)),
            (("response_format", "schema"), replace(self, schema=False)),
        )
        plainest = replace(self, effort=None, temperature=False, limit_name=None)
        choices = [
            *(changed for words, changed in named if any(word in complaint for word in words)),
            replace(self, effort=None),
            plainest,
            replace(plainest, schema=False),
        ]
        return next((choice for choice in choices if choice != self), None)

    def with_more_room(self) -> Self | None:
        """The options for another try after the reply was cut off. None if it had all the room."""
        has_more = self.limit_name and self.tokens < THINKING_REPLY_TOKENS
        return replace(self, tokens=THINKING_REPLY_TOKENS) if has_more else None
