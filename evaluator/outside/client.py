"""One question to an OpenAI-compatible endpoint, answered in a given JSON shape."""

import re
import time
from dataclasses import dataclass, field
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel, ValidationError

MAX_REPLY_BYTES = 1_000_000
MAX_REPLY_TOKENS = 2_000

Shape = TypeVar("Shape", bound=BaseModel)
Content = str | list[dict[str, Any]]

_THINKING = re.compile(r"\A.*</think>", re.DOTALL)
_BAD_REQUEST = (httpx.codes.BAD_REQUEST, httpx.codes.UNPROCESSABLE_ENTITY)


class NoAnswer(Exception):
    """The model gave nothing usable. The message holds no key, address or pupil's text."""


class _RequestRejected(NoAnswer):
    """The server understood the request and did not like its form."""


class _Message(BaseModel):
    content: str


class _Choice(BaseModel):
    message: _Message


class _Completion(BaseModel):
    choices: list[_Choice]


@dataclass(frozen=True, slots=True)
class OutsideModel:
    """`url` is the API's base, such as `http://127.0.0.1:8080/v1`; `timeout` is in seconds."""

    url: str
    model: str
    api_key: str | None = field(default=None, repr=False)
    timeout: float = 60

    def ask(self, instructions: str, data: Content, shape: type[Shape]) -> Shape:
        """Send our `instructions` and the users' `data` in separate roles. Raises `NoAnswer`."""
        deadline = time.monotonic() + self.timeout
        plain = {
            "model": self.model,
            "messages": [
                {"role": "system", "content": instructions},
                {"role": "user", "content": data},
            ],
        }
        schema = {"name": "reply", "strict": True, "schema": shape.model_json_schema()}
        constrained = plain | {
            "temperature": 0,
            "max_tokens": MAX_REPLY_TOKENS,
            "response_format": {"type": "json_schema", "json_schema": schema},
        }
        try:
            body = self._post(constrained, deadline)
        except _RequestRejected:
            # Each of the three options is refused by some server or model.
            body = self._post(plain, deadline)
        return _parse(body, shape)

    def _post(self, request: dict[str, Any], deadline: float) -> bytes:
        address = self.url.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
        headers = {"Authorization": f"Bearer {self.api_key}"} if self.api_key else {}
        wait = max(deadline - time.monotonic(), 0.001)
        try:
            with httpx.stream("POST", address, json=request, headers=headers, timeout=wait) as got:
                if not got.is_success:
                    failure = _RequestRejected if got.status_code in _BAD_REQUEST else NoAnswer
                    raise failure(f"it answered with HTTP {got.status_code}")
                return _read_body(got, deadline)
        except httpx.TimeoutException:
            raise NoAnswer("it did not answer in time") from None
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise NoAnswer(f"it could not be reached ({type(error).__name__})") from None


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
    try:
        text = _Completion.model_validate_json(body).choices[0].message.content
        # Unconstrained models think aloud first, and wrap their JSON in fences or prose.
        text = text if text.lstrip().startswith("{") else _THINKING.sub("", text)
        return shape.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
    except (ValidationError, IndexError):
        raise NoAnswer("its reply is not in the form asked for") from None
