"""The Bot API over HTTP, on the loopback interface and no other."""

import asyncio
import inspect
import socket
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from aiohttp import web

from bot.sandbox import limits
from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.faults import InjectedFault
from bot.sandbox.files import SandboxFile
from bot.sandbox.methods import METHODS
from bot.sandbox.methods.params import Params, decode
from bot.sandbox.world import TOKEN, World

HOST = "127.0.0.1"
_NAMES = {name.lower(): name for name in METHODS}  # method names ignore case


@dataclass
class Call:
    """One call by the bot, and how it ended."""

    method: str
    params: Params
    result: Any = None
    error: ApiError | None = None
    fault: InjectedFault | None = None


class Server:
    """Serves a world as the Bot API.

    Use as `async with Server(world) as server`. Routes may be added to `app` before that.
    """

    def __init__(self, world: World, port: int = 0) -> None:
        self.world = world
        self.listeners: list[Callable[[Call], None]] = []
        self.app = web.Application(client_max_size=limits.UPLOAD_BYTES + 2**20)
        self.app.router.add_route("*", "/bot{token}/{method}", self._answer)
        self.app.router.add_get("/file/bot{token}/files/{file_id}", self._download)
        # Without cancellation, the poll of a bot that died would live on and take updates.
        self._runner = web.AppRunner(self.app, access_log=None, handler_cancellation=True)
        self._socket = _bind(port)
        self._listener: asyncio.Server | None = None
        self.port: int = self._socket.getsockname()[1]
        self.url = f"http://{HOST}:{self.port}"

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await self.go_online()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.world.webhook.close()
        self.go_offline()
        self._socket.close()
        await self._runner.cleanup()

    async def go_online(self) -> None:
        if self._runner.server and not self._listener:
            loop = asyncio.get_running_loop()
            self._listener = await loop.create_server(self._runner.server, sock=self._socket)

    def go_offline(self) -> None:
        """Break every connection and refuse new ones, while keeping hold of the port."""
        if self._runner.server and self._listener:
            self._listener.close()
            self._listener = None
            for connection in self._runner.server.connections:
                if connection.transport:
                    connection.transport.abort()
            self._socket = _bind(self.port)

    async def _answer(self, request: web.Request) -> web.Response:
        name = request.match_info["method"]
        call = Call(_NAMES.get(name.lower(), name), Params())
        try:
            call.params = await _read_params(request)
            _authorise(request)
            await self._perform(call)
        except ApiError as error:
            call.error = error
            return web.json_response(error.to_json(), status=error.status)
        except ConnectionResetError:
            if request.transport:
                request.transport.abort()
            return web.Response()
        finally:
            for listener in self.listeners:
                listener(call)
        return web.json_response({"ok": True, "result": call.result})

    async def _perform(self, call: Call) -> None:
        if call.method not in METHODS:
            raise ApiError(404, "Not Found")
        due = (fault for fault in self.world.faults if fault.applies(call.method, call.params))
        fault = call.fault = next(due, None)
        if fault:
            fault.hits += 1
        if fault and not fault.delivered:
            await fault.strike()
        result = METHODS[call.method](self.world, call.params)
        call.result = await result if inspect.isawaitable(result) else result
        if fault and fault.delivered:
            await fault.strike()

    async def _download(self, request: web.Request) -> web.Response:
        file = self.world.files.get(request.match_info["file_id"])
        if file is None or request.match_info["token"] != TOKEN:
            raise web.HTTPNotFound
        return web.Response(body=file.data)


def _bind(port: int) -> socket.socket:
    bound = socket.socket()
    bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        bound.bind((HOST, port))
    except OSError:
        bound.close()
        raise
    return bound


def _authorise(request: web.Request) -> None:
    if request.match_info["token"] != TOKEN:
        raise ApiError(401, "Unauthorized")


async def _read_params(request: web.Request) -> Params:
    params = Params({name: decode(name, value) for name, value in request.query.items()})
    if request.content_type == "application/json":
        try:
            return Params(params | await request.json())
        except (ValueError, TypeError):
            raise bad_request("can't parse JSON object") from None
    for name, value in (await request.post()).items():
        if isinstance(value, web.FileField):
            with value.file as upload:
                params[name] = SandboxFile(value.filename, upload.read())
        else:
            params[name] = decode(name, value if isinstance(value, str) else value.decode())
    return params
