"""Tell a teacher how their key was read, in their own language."""

import re
from dataclasses import dataclass

from evaluator.reading.answers.values import full_text
from evaluator.reading.keys import read_key
from evaluator.reading.lexing.lexicon import Language, languages
from evaluator.reading.model import Form, Value
from evaluator.reading.statements import read_statement

_DECIMAL_POINT = re.compile(r"(?<=\d)\.(?=\d)")
_NAME = re.compile(r"[a-z]{2,}|[₴₽¢]")
_UNIT_NAME = re.compile(r"[a-z]+|[₴₽¢]")


@dataclass(frozen=True, slots=True)
class KeyDescription:
    """How a key was read, for the teacher to confirm."""

    kind: Form
    text: str
    unit: str | None
    alternatives: tuple[str, ...]
    """The other accepted answers, with their units."""
    unread: tuple[str, ...] = ()
    """The pieces of the key that were not read. With any, no answer is compared with it."""

    @property
    def whole(self) -> bool:
        return not self.unread


def describe_key(text: str, statement: str = "", language: str = "") -> KeyDescription | None:
    """Describe a key; None if it is blank. With no `language`, the spelling is the neutral one."""
    key = read_key(text, read_statement(statement) if statement else None)
    if key is None:
        return None
    spelling = next((one for one in languages() if one.code == language), None)
    first, *others = key.alternatives
    return KeyDescription(
        first.form,
        _text(first, spelling),
        _unit(first, spelling) or None,
        tuple(f"{_text(one, spelling)} {_unit(one, spelling)}".rstrip() for one in others),
        tuple(text[start:end] for start, end in key.unread),
    )


def _text(value: Value, language: Language | None) -> str:
    if language is None:
        return value.text
    shown = language.shown
    if value.form in (Form.YES_NO, Form.WORDS):
        return shown.get(value.text) or _term(value, language)
    text = value.text
    for item in value.items:
        if item.unit:
            text = text.replace(full_text(item), f"{item.text} {_unit(item, language)}")
    text = _NAME.sub(lambda name: shown.get(name[0], name[0]), text)
    return _DECIMAL_POINT.sub(",", text) if language.decimal_comma else text


def _term(value: Value, language: Language) -> str:
    """Give the language's first word for a word answer such as "even"."""
    term = value.name, value.text
    forms = [form for form, meaning in language.meanings.items() if meaning.term == term]
    return forms[-1] if forms and value.text not in forms else value.text


def _unit(value: Value, language: Language | None) -> str:
    shown = language.shown if language else {}
    name = value.unit.name if value.unit else ""
    return _UNIT_NAME.sub(lambda part: shown.get(part[0], part[0]), name)
