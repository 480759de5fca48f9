"""Checking what the bot wants to show: texts, captions, attachments and keyboards."""

from typing import Any
from urllib.parse import urlsplit

from bot.sandbox import limits
from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.files import SandboxFile, picture_size
from bot.sandbox.markup import Entity, find_entities, parse_html, trim
from bot.sandbox.methods.params import Params
from bot.sandbox.model import Json, present
from bot.sandbox.world import World


def text_content(params: Json) -> Json:
    text, entities = formatted(params.get("text", ""), params, "entities")
    if not text:
        raise bad_request("message text is empty")
    if len(text) > limits.TEXT_LENGTH:
        raise bad_request("message is too long")
    return present(text=text, entities=entities)


def caption_content(params: Json) -> Json:
    caption, entities = formatted(params.get("caption", ""), params, "caption_entities")
    if len(caption) > limits.CAPTION_LENGTH:
        raise bad_request("message caption is too long")
    return present(caption=caption, caption_entities=entities)


def without_caption(content: Json) -> Json:
    return {key: value for key, value in content.items() if not key.startswith("caption")}


def formatted(source: str, params: Json, entities_key: str) -> tuple[str, list[Entity]]:
    if len(source.encode()) > limits.RAW_TEXT_BYTES:
        raise bad_request("text is too long")
    match params.get("parse_mode", "").lower():
        case "html":
            text, entities = parse_html(source)
        case "":
            text, entities = source, params.get(entities_key, [])
        case _:
            raise bad_request("unsupported parse_mode: the sandbox reads HTML only")
    # Formatting past the limit is dropped without an error.
    return trim(text, entities[: limits.ENTITIES] + find_entities(text))


def attachment(world: World, kind: str, source: SandboxFile | str, params: Params) -> Json:
    """A photo or document, from an upload or from the id of an earlier one."""
    if isinstance(source, str) and source.startswith("attach://"):
        source = params[source.removeprefix("attach://")]
    if not isinstance(source, SandboxFile):
        known = world.files.sent_as(str(source))
        if known is None:
            raise bad_request("wrong file identifier/HTTP URL specified")
        if kind not in known:
            raise bad_request(
                f"can't use file of type {next(iter(known)).title()} as {kind.title()}"
            )
        return known
    if not source.data:
        raise bad_request("file must be non-empty")
    if len(source.data) > (limits.PHOTO_BYTES if kind == "photo" else limits.UPLOAD_BYTES):
        raise ApiError(413, "Request Entity Too Large")
    if kind == "document":
        return world.files.add_document(source)
    if kind != "photo":
        raise bad_request("the sandbox has photos and documents only")
    if picture_size(source.data) is None:
        raise bad_request("IMAGE_PROCESS_FAILED")
    return world.files.add_photo(source)


def media_content(world: World, media: Json, params: Params) -> Json:
    return attachment(world, media["type"], media["media"], params) | caption_content(media)


def reply_markup(params: Params) -> Json | None:
    markup: Any = params.get("reply_markup")
    if markup is None:
        return None
    if not isinstance(markup, dict):
        raise bad_request("can't parse reply keyboard markup JSON object")
    rows = markup.get("inline_keyboard", [])
    # Telegram drops the buttons past these limits silently; an error is easier to notice.
    if sum(map(len, rows)) > limits.BUTTONS or any(len(r) > limits.BUTTONS_IN_A_ROW for r in rows):
        raise bad_request("reply markup is too long")
    for row in rows:
        for button in row:
            _check_button(button)
    return None if markup == {"inline_keyboard": []} else markup


def _check_button(button: Json) -> None:
    if not button.get("text"):
        raise bad_request("can't parse inline keyboard button: text is empty")
    if "callback_data" in button:
        if not 0 < len(button["callback_data"].encode()) <= limits.CALLBACK_DATA_BYTES:
            raise bad_request("BUTTON_DATA_INVALID")
    elif "url" in button:
        if urlsplit(button["url"]).scheme not in ("http", "https", "tg"):
            raise bad_request("BUTTON_URL_INVALID")
    elif len(button) == 1:
        raise bad_request("text buttons are unallowed in the inline keyboard")
