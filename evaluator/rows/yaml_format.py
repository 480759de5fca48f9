"""YAML, read without its guesses: `1:30` is not 90, `no` is not false, and `0.50` is not 0.5."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from evaluator.rows.faults import RowFault, RowPlace, TableError
from evaluator.rows.record import Headings, RawRow

_NULL = "tag:yaml.org,2002:null"
_LAYOUT = re.compile(r"^[-\t\xa0 ]*(?:[\w']+:[\t\xa0])?", re.MULTILINE)


def yaml_records(text: str, name: str, headings: Headings) -> list[RawRow]:
    try:
        return list(_records(text, name, headings))
    except TableError:
        return list(_records(with_plain_spaces(text), name, headings))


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
    """YAML forbids tabs and no-break spaces in its layout, and editors put them there anyway."""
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
        if headings.column(key):
            fields[key] = _as_typed(value, text)
            continue
        try:
            fields[key] = loader.construct_object(value, deep=True)
        except (ValueError, yaml.constructor.ConstructorError):
            fields[key] = _as_typed(value, text)
    return fields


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
        return None if node.tag == _NULL else node.value
    if isinstance(node, yaml.CollectionNode) and node.flow_style:
        # To a mathematician, [1, 2] is an interval and {1, 2} a set.
        return text[node.start_mark.index : node.end_mark.index]
    return [item.value for item in node.value if isinstance(item, yaml.ScalarNode)]
