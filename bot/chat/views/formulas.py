"""A statement as pupils read it: with its spoilers and links, and its formulas made readable."""

import asyncio
import html
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypedDict

from bot.chat.scene import Scene
from bot.classroom.problems.typed.pieces import StyledText
from bot.delivery import jobs, outbox
from bot.delivery.jobs import JobKind
from bot.delivery.outgoing import File, Message
from bot.formulas import drawing, finding, unicode_text
from bot.locales import Html, escape, join
from bot.store.engine.database import Transaction
from bot.store.problems import StyledSpan


class FormulaDrawing(TypedDict):
    chat: int
    key: str
    """Of the message that it illustrates."""
    topic: int | None
    formulas: list[tuple[str, str]]
    """Each with the tag of its problem."""


DRAW_JOB = JobKind[FormulaDrawing]("draw-formulas")


def readable(statement: StyledText) -> Html:
    """Write a statement as HTML."""
    text = in_unicode(statement)
    pieces: list[str] = []
    position = 0
    for span in sorted(text.styles, key=lambda span: (span.start, span.url is not None)):
        start = max(span.start, position)
        if start < span.end:
            pieces += [text.text[position:start], _styled(text, replace(span, start=start))]
            position = span.end
    return join([*pieces, text.text[position:]], "")


def in_unicode(statement: StyledText) -> StyledText:
    """Replace each LaTeX formula. One that is partly in a spoiler is wholly in it afterwards."""
    written, position = StyledText(), 0
    for formula in finding.formulas_in(statement.text):
        text = unicode_text.write(formula.latex).text
        styles = statement.cut(formula.start, formula.end).styles
        whole = tuple(StyledSpan(0, len(text), span.url) for span in styles)
        written += statement.cut(position, formula.start) + StyledText(text, whole)
        position = formula.end
    return (written + statement.cut(position)).strip()


async def illustrate(
    tx: Transaction,
    chat_id: int,
    key: str,
    statements: Iterable[tuple[str, StyledText]],
    topic_id: int | None = None,
) -> None:
    """Have a picture of the unclear formulas follow the message under `key`, or else remove it."""
    formulas = [(tag, latex) for tag, text in statements for latex in _unclear(text)]
    await jobs.cancel(tx, _job_key(chat_id, key))
    if formulas:
        drawn: FormulaDrawing = {
            "chat": chat_id,
            "key": key,
            "topic": topic_id,
            "formulas": formulas,
        }
        await jobs.schedule(tx, DRAW_JOB(drawn), DRAW_JOB.name, key=_job_key(chat_id, key))
    elif await outbox.message_id_of(tx, chat_id, _picture_key(key)):
        await outbox.withdraw(tx, chat_id, _picture_key(key))


async def draw(scene: Scene, data: FormulaDrawing) -> None:
    """Send the picture. If nothing can be drawn, the text stands alone."""
    picture = await asyncio.to_thread(drawing.draw, data["formulas"])
    chat_id, key = data["chat"], data["key"]
    async with scene.transaction() as tx:
        if picture is None:
            await illustrate(tx, chat_id, key, ())
            return
        tags = " ".join(dict.fromkeys(tag for tag, _ in data["formulas"]))
        file = File("photo", content=picture, name="formulas.png")
        message = Message(escape(f"🧮 {tags}"), topic_id=data["topic"], file=file, silent=True)
        await outbox.show(tx, chat_id, _picture_key(key), message)


def _unclear(statement: StyledText) -> Sequence[str]:
    """A picture has no spoilers, so what is in one is not drawn."""
    return [
        formula.latex
        for formula in finding.formulas_in(statement.text)
        if not unicode_text.write(formula.latex).is_clear
        and all(span.url for span in statement.cut(formula.start, formula.end).styles)
    ]


def _styled(text: StyledText, span: StyledSpan) -> Html:
    inside = escape(text.text[span.start : span.end])
    is_hidden = any(each.url is None for each in text.cut(span.start, span.end).styles)
    if span.url:
        inside = Html(f'<a href="{html.escape(span.url)}">{inside}</a>')
    return Html(f"<tg-spoiler>{inside}</tg-spoiler>") if is_hidden else inside


def _picture_key(key: str) -> str:
    return f"{key}:formulas"


def _job_key(chat_id: int, key: str) -> str:
    return f"{DRAW_JOB.name}:{chat_id}:{key}"
