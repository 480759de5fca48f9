"""Make the repairs that a message needs, and keep its spoilers and links in their places."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from evaluator.reading.telegram_apps.emoticons import emoticon_repairs
from evaluator.reading.telegram_apps.markdown import markdown_repair
from evaluator.reading.telegram_apps.model import Edit, Entity, Repair, Restored


def restore(text: str, entities: Iterable[Entity] = ()) -> Restored:
    """What a person typed, given the text and the formatting that arrived."""
    formatted = {entity: markdown_repair(text, entity) for entity in _joined(entities)}
    repairs = [*formatted.values(), *emoticon_repairs(text)]
    edits = _edits(repairs, doubted=())
    likeliest = _edited(text, edits)
    others = (_edited(text, _edits(repairs, doubted)) for doubted in _ways_to_doubt(repairs))
    meant = [_moved(entity, edits) for entity, repair in formatted.items() if not repair.likelier]
    meant = [entity for entity in meant if entity.span[0] < entity.span[1]]
    return Restored(
        likeliest,
        other_readings=tuple(other for other in dict.fromkeys(others) if other != likeliest),
        spoilers=tuple(entity for entity in meant if entity.kind == "spoiler"),
        links=tuple(entity for entity in meant if entity.kind == "text_link" and entity.url),
    )


def entity_from_utf16(
    text: str, kind: str, offset: int, length: int, url: str | None = None
) -> Entity:
    """An entity from the Bot API's offset and length, which count UTF-16 units."""
    units = text.encode("utf-16-le", "surrogatepass")
    start, end = (
        len(units[: 2 * count].decode("utf-16-le", "surrogatepass"))
        for count in (offset, offset + length)
    )
    return Entity(kind, (start, end), url)


def _joined(entities: Iterable[Entity]) -> list[Entity]:
    """Rejoin the pieces that Telegram cuts an entity into where another one crosses it."""
    joined: list[Entity] = []
    for entity in sorted(entities, key=lambda each: (each.kind, each.span)):
        last = joined[-1] if joined else None
        if last and last == replace(entity, span=last.span) and entity.span[0] <= last.span[1]:
            joined[-1] = replace(last, span=(last.span[0], max(last.span[1], entity.span[1])))
        else:
            joined.append(entity)
    return joined


def _ways_to_doubt(repairs: Sequence[Repair]) -> list[Sequence[Repair]]:
    """The sets of places to read the other way: all together, and each alone if there are two."""
    doubtful = [repair for repair in repairs if repair.other is not None]
    alone = [[repair] for repair in doubtful] if len(doubtful) == 2 else []
    return [doubtful, *alone]


def _edits(repairs: Iterable[Repair], doubted: Sequence[Repair]) -> list[Edit]:
    """The edits of one reading, in order, without those inside text that was taken back."""
    other_way = set(doubted)
    chosen = ((each.other or ()) if each in other_way else each.likelier for each in repairs)
    kept: list[Edit] = []
    for edit in sorted(edit for edits in chosen for edit in edits):
        if kept and edit[0] == kept[-1][0] < kept[-1][1]:
            kept[-1] = edit
        elif not kept or edit[0] >= kept[-1][1]:
            kept.append(edit)
    return kept


def _edited(text: str, edits: Iterable[Edit]) -> str:
    pieces, position = [], 0
    for start, end, typed in edits:
        pieces += [text[position:start], typed]
        position = end
    return "".join(pieces) + text[position:]


def _moved(entity: Entity, edits: Sequence[Edit]) -> Entity:
    def shifted(position: int) -> int:
        earlier = (edit for edit in edits if edit[0] < position)
        return position + sum(len(new) - (min(end, position) - at) for at, end, new in earlier)

    return replace(entity, span=(shifted(entity.span[0]), shifted(entity.span[1])))
