"""python-telegram-bot's requests, carried by aiohttp.

Its own transport, httpx, takes several times the processor time for each call.
"""

import ssl
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import certifi
from telegram.error import BadRequest, NetworkError
from telegram.request import BaseRequest, RequestData

from evaluator.outside.proxies import proxy_for

_CONNECTIONS = 64
_LONGEST_TRANSFER_SECONDS = 600
_TOO_LARGE = 413
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class Transport(BaseRequest):
    def __init__(self, api_url: str, timeout: float) -> None:
        address = urlsplit(api_url)
        self._timeout = timeout
        # Some Python builds know no certificate authority, and some networks add their own.
        self._trust: ssl.SSLContext | bool = True
        if address.scheme == "https":
            self._trust = ssl.create_default_context()
            self._trust.load_verify_locations(certifi.where())
        self._proxy = proxy_for(api_url)

    @property
    def read_timeout(self) -> float:
        return self._timeout

    async def initialize(self) -> None:
        connector = aiohttp.TCPConnector(limit=_CONNECTIONS, ssl=self._trust)
        self._session = aiohttp.ClientSession(connector=connector, proxy=self._proxy)

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        timeout = aiohttp.ClientTimeout(
            total=_LONGEST_TRANSFER_SECONDS,
            connect=self._timeout,
            sock_read=read_timeout if isinstance(read_timeout, int | float) else self._timeout,
        )
        try:
            call = self._session.request(method, url, timeout=timeout, **_body(request_data))
            async with call as response:
                if response.status == _TOO_LARGE:
                    raise BadRequest("the file is too large")  # or it would be retried for ever
                return response.status, await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            # Its message may quote the address, which holds the token.
            raise NetworkError(type(error).__name__) from error


def _body(data: RequestData | None) -> dict[str, Any]:
    if data is None:
        return {}
    if not data.contains_files:
        return {"data": data.url_encoded_parameters().encode(), "headers": _FORM}
    form = aiohttp.FormData(data.json_parameters, quote_fields=False)
    for field, (name, content, media_type) in data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=media_type)
    return {"data": form}
