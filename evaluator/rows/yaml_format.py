"""YAML, read without its guesses: `1:30` is not 90, `no` is not false, and `0.50` is not 0.5."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from evaluator.rows.faults import RowFault, RowPlace, TableError
from evaluator.rows.left_out import Omission, Omissions
from evaluator.rows.record import Headings, RawRow

_NULL = "tag:yaml.org,2002:null"
_LAYOUT = re.compile(r"^(?=.)[-\t\xa0 ]*(?:[\w']+:[\t\xa0])?", re.MULTILINE)
_LISTS = ("rubric", "met")
_PROSE = ("statement", "reference", "solution")
_HASH = "\uf8f0"
"""Stands for a `#` that is part of a text, while YAML would take it for a comment's start."""
_LINE_WITH_HASH = re.compile(r"^[- ]*+(?:([^:#\n]+): )?[^#\n]*#.*", re.MULTILINE)
_NUMBER_SIGN = re.compile(r"""(?<=[^\s"'|>:\]}] )#(?=\d)|(?<=[^\W\d] )#(?= \d)""")
_CUT_SENTENCE = re.compile(r"[^\W\d] # ?\w")


def yaml_records(text: str, name: str, headings: Headings, omissions: Omissions) -> list[RawRow]:
    text = _LINE_WITH_HASH.sub(
        lambda line: _keeping_number_signs(line, headings), text.rstrip(" \r\n") + "\n"
    )
    try:
        records = list(_records(text, name, headings))
    except TableError:
        records = list(_records(with_plain_spaces(text), name, headings))
    for record in records:
        for key, value in record.fields.items():
            if key not in headings.names and value is not None:
                omissions.add(Omission.COLUMN, record.at, key)
    return records


def _keeping_number_signs(line: re.Match[str], headings: Headings) -> str:
    """The line, with the `#` of `Bus #12` and of `problem: #3` kept from starting a comment."""
    text = line[0]
    if headings.column(line[1]):
        text = re.sub(r"^([^:]+: +)#(?=\d)", rf"\1{_HASH}", text)
    return _NUMBER_SIGN.sub(_HASH, text)


def _records(text: str, name: str, headings: Headings) -> Iterator[RawRow]:
    try:
        loader = yaml.SafeLoader(text)
        while loader.check_node():
            for node in _row_nodes(loader.get_node(), headings):
                place = RowPlace(name, node.start_mark.line + 1)
                yield RawRow(headings.rename(_fields(loader, node, text, place, headings)), place)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise TableError(
            RowFault.YAML,
            RowPlace(name, mark.line + 1 if mark else 1),
            f"this is not valid YAML ({error.problem}); "
            "check the indentation, and put text that has `: ` in quotes.",
        ) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise TableError(
            RowFault.YAML, RowPlace(name, line), "remove the control character."
        ) from error
    except RecursionError as error:
        raise TableError(
            RowFault.YAML, None, f"{name} nests too deeply; write it as a plain list of rows."
        ) from error


def with_plain_spaces(text: str) -> str:
    """The text with plain spaces in its layout.

    YAML forbids tabs and no-break spaces in its layout, and editors put them there anyway.
    """
    return _LAYOUT.sub(lambda found: found[0].replace("\t", "  ").replace("\xa0", " "), text)


def _row_nodes(document: yaml.Node | None, headings: Headings) -> list[yaml.Node]:
    """The rows of a list, of a list under a heading such as `problems:`, or a lone row."""
    if document is None or document.tag == _NULL:
        return []
    if isinstance(document, yaml.SequenceNode):
        return [node for node in document.value if node.tag != _NULL]
    if isinstance(document, yaml.MappingNode):
        lists = [value for _, value in document.value if isinstance(value, yaml.SequenceNode)]
        if len(lists) == 1 and not headings.count(key.value for key, _ in document.value):
            return _row_nodes(lists[0], headings)
    return [document]


def _fields(
    loader: yaml.SafeLoader, node: yaml.Node, text: str, place: RowPlace, headings: Headings
) -> dict[str, Any]:
    if not isinstance(node, yaml.MappingNode):
        raise TableError(RowFault.YAML, place, "a row must have fields, like `- statement: …`.")
    keys = [str(key.value) for key, _ in node.value if isinstance(key, yaml.ScalarNode)]
    if len(set(keys)) < len(keys):
        raise TableError(
            RowFault.YAML, place, "the row has a field twice; start each row with `- `."
        )
    fields: dict[str, Any] = {}
    for key, value in _pairs(node, set()):
        column = headings.column(key)
        if column in _PROSE and _is_cut_short(value, text):
            raise TableError(
                RowFault.YAML,
                RowPlace(place.file, value.end_mark.line + 1),
                f"YAML drops what follows ` #` in `{key}`; put the text in quotes, "
                "or two spaces before a comment.",
            )
        if column:
            fields[key] = _nested(value, depth=2) if column in _LISTS else _as_typed(value, text)
            continue
        if isinstance(value, yaml.ScalarNode):
            value.value = value.value.replace(_HASH, "#")
        try:
            fields[key] = loader.construct_object(value, deep=True)
        except (ValueError, yaml.constructor.ConstructorError):
            fields[key] = _as_typed(value, text)
    return fields


def _is_cut_short(node: yaml.Node, text: str) -> bool:
    """Whether an unquoted text stops at a `#` in the middle of a sentence."""
    is_plain = isinstance(node, yaml.ScalarNode) and node.style is None and node.value
    return bool(is_plain and _CUT_SENTENCE.match(text, node.end_mark.index - 1))


def _nested(node: yaml.Node, depth: int) -> Any:
    """Lists and mappings down to `depth`, with each value as it was typed."""
    if isinstance(node, yaml.ScalarNode):
        return _as_typed(node, "")
    if not depth:
        return None
    if isinstance(node, yaml.SequenceNode):
        return [_nested(item, depth - 1) for item in node.value]
    return {key: _nested(value, depth - 1) for key, value in _pairs(node, set())}


def _pairs(node: yaml.Node, seen: set[int]) -> list[tuple[str, yaml.Node]]:
    """A mapping's fields, after those that it takes from others by `<<`."""
    if id(node) in seen or isinstance(node, yaml.ScalarNode):
        return []
    seen.add(id(node))
    if isinstance(node, yaml.SequenceNode):
        return [pair for item in node.value for pair in _pairs(item, seen)]
    own = [(key.value, value) for key, value in node.value if isinstance(key, yaml.ScalarNode)]
    merged = [pair for key, value in own if key == "<<" for pair in _pairs(value, seen)]
    return merged + [(key, value) for key, value in own if key != "<<"]


def _as_typed(node: yaml.Node, text: str) -> Any:
    if isinstance(node, yaml.ScalarNode):
        return None if node.tag == _NULL else node.value.replace(_HASH, "#")
    if isinstance(node, yaml.CollectionNode) and node.flow_style:
        # To a mathematician, [1, 2] is an interval and {1, 2} a set.
        return text[node.start_mark.index : node.end_mark.index].replace(_HASH, "#")
    return [item.value for item in node.value if isinstance(item, yaml.ScalarNode)]
