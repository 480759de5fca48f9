"""The chat page's routes: what a person sees, and what they do."""

import asyncio
import contextlib
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.sandbox.demo.seed import DemoClass
from bot.sandbox.demo.view import screen
from bot.sandbox.errors import Impossible
from bot.sandbox.files import SandboxFile, picture_size
from bot.sandbox.model import Json, SandboxChat, SandboxMessage
from bot.sandbox.people import SandboxPerson, typed

_STATIC = Path(__file__).with_name("static")
_WAIT_SECONDS = 25
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}
# Some systems register .js as plain text, which browsers refuse to run as a module.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class Page:
    def __init__(self, demo: DemoClass) -> None:
        self._demo = demo
        self._world = demo.world
        self._version = 0
        self._changed = asyncio.Event()
        self._world.listeners.append(self._note_change)

    def attach(self, app: web.Application) -> None:
        chat = r"/people/{person:\d+}/{chat:group|private}"
        message = chat + r"/{message:\d+}"
        app.middlewares.append(_guard)
        app.add_routes(
            [
                web.get("/", self._index),
                web.get("/static/{name}", _static),
                web.get("/screen", self._screen),
                web.get("/files/{file_id}", self._file),
                web.post(chat + "/send", self._send),
                web.post(chat + "/follow", self._follow),
                web.post(message + "/edit", self._edit),
                web.post(message + "/delete", self._delete),
                web.post(message + "/react", self._react),
                web.post(message + "/press", self._press),
            ]
        )

    async def _index(self, request: web.Request) -> web.Response:
        html = (_STATIC / "index.html").read_text(encoding="utf-8")
        html = html.replace('lang="en"', f'lang="{self._demo.language}"')
        return web.Response(text=html, content_type="text/html")

    async def _screen(self, request: web.Request) -> web.Response:
        """Answers at once, or with `after`, when something has changed since that version."""
        await self._wait_until(lambda: request.query.get("after") != str(self._version))
        viewer = self._find(request.query.get("person")) or self._demo.pupils[-1]
        return web.json_response(screen(self._demo, viewer) | {"version": self._version})

    async def _file(self, request: web.Request) -> web.Response:
        file = self._world.files.get(request.match_info["file_id"])
        if file is None:
            raise web.HTTPNotFound
        disposition = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
        return web.Response(
            body=file.data,
            content_type=file.media_type if picture_size(file.data) else None,
            headers={"Content-Disposition": disposition},
        )

    async def _send(self, request: web.Request) -> web.Response:
        person, chat = self._place(request)
        form = await request.post()
        text = await _field(request, "text")
        replied = await _field(request, "replyTo")
        reply_to = chat.messages.get(int(replied)) if replied.isdecimal() else None
        uploads = [field for field in form.getall("files", []) if isinstance(field, web.FileField)]
        attachments = [self._attach(upload) for upload in uploads]
        if len(attachments) > 1:
            person.send_album(chat, attachments, text, reply_to=reply_to)
        else:
            person.send(
                chat, typed(text, attachments[0] if attachments else None), reply_to=reply_to
            )
        return web.json_response({})

    async def _follow(self, request: web.Request) -> web.Response:
        person, _ = self._place(request)
        person.follow(await _field(request, "url"))
        return web.json_response({})

    async def _edit(self, request: web.Request) -> web.Response:
        person, message = self._target(request)
        person.edit(message, await _field(request, "text"))
        return web.json_response({})

    async def _delete(self, request: web.Request) -> web.Response:
        person, message = self._target(request)
        person.delete(message)
        return web.json_response({})

    async def _react(self, request: web.Request) -> web.Response:
        person, message = self._target(request)
        person.react(message, await _field(request, "emoji"))
        return web.json_response({})

    async def _press(self, request: web.Request) -> web.Response:
        person, message = self._target(request)
        press = person.press(message, await _field(request, "data"))
        await self._wait_until(lambda: press.answered)
        return web.json_response({"toast": press.toast, "alert": press.alert, "url": press.url})

    def _attach(self, upload: web.FileField) -> Json:
        with upload.file as stream:
            file = SandboxFile(upload.filename, stream.read())
        if not file.data:
            raise Impossible(f"{file.name} is empty.")
        files = self._world.files
        return files.add_photo(file) if picture_size(file.data) else files.add_document(file)

    def _find(self, person_id: str | None) -> SandboxPerson | None:
        return next((each for each in self._demo.people if str(each.user.id) == person_id), None)

    def _place(self, request: web.Request) -> tuple[SandboxPerson, SandboxChat]:
        person = self._find(request.match_info["person"])
        if person is None:
            raise Impossible("There is no such person.")
        in_group = request.match_info["chat"] == "group"
        return person, self._demo.group if in_group else person.private_chat

    def _target(self, request: web.Request) -> tuple[SandboxPerson, SandboxMessage]:
        person, chat = self._place(request)
        message = chat.messages.get(int(request.match_info["message"]))
        if message is None:
            raise Impossible("That message is gone.")
        return person, message

    def _note_change(self, change: object) -> None:
        self._version += 1
        self._changed.set()

    async def _wait_until(self, condition: Callable[[], bool]) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_WAIT_SECONDS):
                while not condition():
                    self._changed.clear()
                    await self._changed.wait()


async def _field(request: web.Request, name: str) -> str:
    value = (await request.post()).get(name, "")
    # Browsers send a form's line breaks as CR LF.
    return value.replace("\r\n", "\n") if isinstance(value, str) else ""


async def _static(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    path = next((path for path in _STATIC.iterdir() if path.name == name), None)
    if path is None:
        raise web.HTTPNotFound
    return web.Response(body=path.read_bytes(), content_type=_TYPES[path.suffix], charset="utf-8")


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """The page has no password, so other sites open in the same browser must be kept out."""
    own_origin = f"http://{request.host}"
    is_local = request.url.host in ("127.0.0.1", "localhost")
    if not is_local or request.headers.get("Origin", own_origin) != own_origin:
        raise web.HTTPForbidden
    try:
        response = await handler(request)
    except Impossible as error:
        response = web.json_response({"toast": str(error)}, status=400)
    except web.HTTPRequestEntityTooLarge:
        response = web.json_response({"toast": "The demo takes up to 50 MB at once."}, status=413)
    response.headers.update(_HEADERS)
    return response
