"""A model server that answers at once, with what a benchmark tells it to."""

from __future__ import annotations

import json
import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

PIECE = 4  # Characters in one event, which is about a token.


@dataclass(frozen=True)
class Reply:
    text: str
    code: str = ""

    def events(self) -> bytes:
        deltas: list[dict[str, Any]] = [{"content": self.text[n : n + PIECE]} for n in range(0, len(self.text), PIECE)]
        if self.code:
            function = {"name": "execute_code", "arguments": json.dumps({"language": "python", "code": self.code})}
            deltas.append({"tool_calls": [{"index": 0, "id": f"call_{uuid.uuid4().hex}", "function": function}]})
        choices = [*({"delta": delta} for delta in deltas), {"delta": {}, "finish_reason": "stop"}]
        lines = [*(json.dumps({"choices": [choice]}) for choice in choices), "[DONE]"]
        return "".join(f"data: {line}\n\n" for line in lines).encode()


class ScriptedModel(ThreadingHTTPServer):
    request_queue_size = 128
    answer: Callable[[bytes], Reply]  # Given a request's body.
    page = b""  # What GET /page gives.

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/v1"

    def options(self, name: str = "scripted") -> list[str]:
        """For Retort, with a context that holds every chat whole."""
        limits = ["--context-tokens", "1000000", "--max-steps", "1000"]
        return ["--yes", "--provider", "openai", "--base-url", self.url, "--model", name, *limits]

    def play(self, replies: list[Reply]) -> None:
        waiting = iter(replies)
        self.answer = lambda _: next(waiting)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: ScriptedModel

    def do_GET(self) -> None:
        self._send(*((200, self.server.page) if self.path == "/page" else (404, b"")))

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self._send(*((200, self.server.answer(body).events()) if self.path.endswith("/completions") else (404, b"")))

    def _send(self, status: int, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def scripted_model() -> Iterator[ScriptedModel]:
    with ScriptedModel(("127.0.0.1", 0), _Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server
        finally:
            server.shutdown()


def step(number: int) -> Reply:
    """One round of an analysis. It quotes the last run's total, and prints a small table and the next total."""
    code = (
        f"sales = {{shop: ({number} + 3) * 7919 * (shop + 11) % 9973 for shop in range(8)}}\n"
        "for shop, amount in sales.items():\n"
        f"    print(f'Week {number}, shop {{shop}}: {{amount:,}} sold, {{amount / 70:.2f}} a day')\n"
        "total = sum(sales.values())\nprint('Total:', total)"
    )
    return Reply(f"{conclusion(number)} Now for the next week.", code)


def total(number: int) -> int:
    """What that step leaves in `total`."""
    return sum((number + 3) * 7919 * (shop + 11) % 9973 for shop in range(8))


def conclusion(steps: int) -> str:
    return f"The total was **{total(steps - 1):,}**." if steps else "I will go week by week."


def essay(tokens: int) -> str:
    """A reply is stopped if it repeats itself, and sent back if it makes figures up."""
    names = (str(n * 7919).translate(str.maketrans("0123456789", "aeioulmnrs")) for n in range(tokens // 8))
    lines = (f"- The shop in {name.title()} sold **more** crates than `{name[::-1]}`.\n" for name in names)
    return "".join(lines)[: tokens * PIECE].strip()
