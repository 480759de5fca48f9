"""A loopback stand-in for an OpenAI-compatible server."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from evaluator.outside import client
from evaluator.outside.client import OutsideModel


@dataclass
class Reply:
    body: bytes = b"{}"
    status: int = 200
    hang: bool = False
    trickle: bool = False
    retry_after: str | None = None


def says(content):
    text = content if isinstance(content, str) else json.dumps(content)
    return Reply(json.dumps({"choices": [{"message": {"content": text}}]}).encode())


def opinion(verdict, *quotes, reason="Because.", **more):
    effect = "supports" if verdict == "correct" else "undermines"
    points = [{"quote": quote, "effect": effect} for quote in quotes]
    return says({"reason": reason, "key_points": points, "verdict": verdict, **more})


@dataclass
class FakeModel:
    """Gives `replies` in order, and then repeats the last."""

    url: str = ""
    replies: list = field(default_factory=lambda: [Reply(status=500)])
    requests: list = field(default_factory=list)
    headers: list = field(default_factory=list)
    closing: threading.Event = field(default_factory=threading.Event)

    def client(self, **options):
        return OutsideModel(self.url, "small", **options)

    def case(self):
        """The document in the latest request for an opinion."""
        return json.loads(self.requests[-1]["messages"][1]["content"])


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        fake = self.server.fake
        fake.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        fake.headers.append(self.headers)
        reply = fake.replies.pop(0) if len(fake.replies) > 1 else fake.replies[0]
        if reply.hang:
            fake.closing.wait()
            return
        with suppress(ConnectionError):
            self.send_response(reply.status if self.path == "/v1/chat/completions" else 404)
            if reply.retry_after:
                self.send_header("Retry-After", reply.retry_after)
            self.end_headers()
            while reply.trickle and not fake.closing.wait(0.02):
                self.wfile.write(b" ")
            self.wfile.write(reply.body)

    def log_message(self, *_):
        pass


@contextmanager
def serve_model():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.fake = FakeModel(f"http://127.0.0.1:{server.server_port}/v1")
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server.fake
        finally:
            client._DIALECTS.clear()  # A later test may be given the same port.
            server.fake.closing.set()
            server.shutdown()
            thread.join()
