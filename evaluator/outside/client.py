"""One question to an OpenAI-compatible endpoint, answered in a given JSON shape."""

import re
import time
from dataclasses import dataclass, field
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel, Field, ValidationError

from evaluator.errors import InputError
from evaluator.outside.dialect import Dialect
from evaluator.outside.proxies import proxy_for

MAX_REPLY_BYTES = 1_000_000
CONTEXT_TOKENS = 4096
"""Ollama's default. It cuts a longer prompt without saying so."""
_SHORT_WAIT_SECONDS = 5
"""A busy server that asks for no longer than this is asked once more, within the same call."""
_USUAL_WAIT_SECONDS = 2

Shape = TypeVar("Shape", bound=BaseModel)
Content = str | list[dict[str, Any]]

_THINKING = re.compile(r"\A.*</think>|\A\s*<think>.*", re.DOTALL)
_BAD_REQUEST = (httpx.codes.BAD_REQUEST, httpx.codes.UNPROCESSABLE_ENTITY)
_BUSY = (httpx.codes.TOO_MANY_REQUESTS, httpx.codes.SERVICE_UNAVAILABLE)
_LIKELY_CAUSES = {
    401: "the API key is wrong or missing",
    403: "the API key may not use this model",
    404: "the address or the model's name is wrong",
    429: "it is busy, or the quota is used up",
}
_DIALECTS: dict[tuple[str, str], Dialect] = {}
"""The options that each address and model last accepted, to spare later calls the search."""


class NoAnswer(Exception):
    """The model gave nothing usable. The message holds no key, address or pupil's text."""


class ModelBusy(NoAnswer):
    """The same question may be answered later, though not within `seconds`."""

    def __init__(self, message: str, seconds: float = 0) -> None:
        super().__init__(message)
        self.seconds = seconds


class _RequestRejected(NoAnswer):
    """The server did not like the request's form. Its `complaint` may quote the request."""

    def __init__(self, message: str, complaint: str) -> None:
        super().__init__(message)
        self.complaint = complaint


class _CutOff(NoAnswer):
    """The reply reached its limit of tokens before it was whole."""


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message = _Message()
    finish_reason: str | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


@dataclass(frozen=True, slots=True)
class OutsideModel:
    """A model at an endpoint.

    `url` is the API's base, such as `http://127.0.0.1:8080/v1`; `timeout` is in seconds.
    """

    url: str
    model: str
    api_key: str | None = field(default=None, repr=False)
    timeout: float = 60
    context_tokens: int = CONTEXT_TOKENS

    def ask(self, instructions: str, data: Content, shape: type[Shape]) -> Shape:
        """Send our `instructions` and the users' `data` in separate roles. Raises `NoAnswer`."""
        deadline = time.monotonic() + self.timeout
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": data}]
        dialect = _DIALECTS.get((self.url, self.model), Dialect())
        while True:
            options = dialect.options(shape.model_json_schema())
            request = {"model": self.model, "messages": messages, **options}
            try:
                reply = _parse(self._post_patiently(request, deadline), shape)
            except _RequestRejected as refusal:
                dialect = _or_give_up(dialect.after_refusal(refusal.complaint), refusal)
            except _CutOff as cut_off:
                dialect = _or_give_up(dialect.with_more_room(), cut_off)
            else:
                _DIALECTS[self.url, self.model] = dialect
                return reply

    def _post_patiently(self, request: dict[str, Any], deadline: float) -> bytes:
        try:
            return self._post(request, deadline)
        except ModelBusy as busy:
            if busy.seconds > min(_SHORT_WAIT_SECONDS, deadline - time.monotonic()):
                raise
            time.sleep(busy.seconds)
        return self._post(request, deadline)

    def _post(self, request: dict[str, Any], deadline: float) -> bytes:
        address = self.url.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
        headers = {"Authorization": f"Bearer {self.api_key}"} if self.api_key else {}
        wait = max(deadline - time.monotonic(), 0.001)
        try:
            # With a transport of its own, the client takes no proxy from the environment.
            transport = httpx.HTTPTransport(proxy=proxy_for(address))
            with (
                httpx.Client(transport=transport, headers=headers, timeout=wait) as client,
                client.stream("POST", address, json=request) as response,
            ):
                if not response.is_success:
                    raise _failure(response, deadline)
                return _read_body(response, deadline)
        except InputError as error:
            raise NoAnswer(str(error).removesuffix(".")) from None
        except httpx.TimeoutException:
            raise NoAnswer("it did not answer in time") from None
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            raise NoAnswer(f"it could not be reached ({type(error).__name__})") from None


def _or_give_up(dialect: Dialect | None, failure: NoAnswer) -> Dialect:
    if dialect is None:
        raise NoAnswer(str(failure)) from None
    return dialect


def _failure(response: httpx.Response, deadline: float) -> NoAnswer:
    status = response.status_code
    message = f"it answered with HTTP {status}"
    if status in _LIKELY_CAUSES:
        message += f": {_LIKELY_CAUSES[status]}"
    if status in _BAD_REQUEST:
        complaint = _read_body(response, deadline).decode(errors="replace").lower()
        return _RequestRejected(message, complaint)
    if status in _BUSY:
        asked = response.headers.get("Retry-After", "")
        is_seconds = re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", asked)
        return ModelBusy(message, float(asked) if is_seconds else _USUAL_WAIT_SECONDS)
    return NoAnswer(message)


def _read_body(response: httpx.Response, deadline: float) -> bytes:
    # httpx times each read separately, so a reply that trickles in would never time out.
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise NoAnswer("its reply is too long")
        if time.monotonic() > deadline:
            raise NoAnswer("it did not answer in time")
    return bytes(body)


def _parse(body: bytes, shape: type[Shape]) -> Shape:
    choice = _Choice()
    try:
        choice = _Completion.model_validate_json(body).choices[0]
        text = choice.message.content or ""
        # Unconstrained models think aloud first, and wrap their JSON in fences or prose.
        text = text if text.lstrip().startswith("{") else _THINKING.sub("", text)
        return shape.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
    except ValidationError:
        if choice.finish_reason == "length":
            raise _CutOff("it used up its tokens, perhaps on thinking, before answering") from None
        raise NoAnswer("its reply is not in the form asked for") from None
