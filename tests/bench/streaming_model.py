"""A fast model server, in another process than the window that is timed."""

from __future__ import annotations

import json
import re
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import TypeVar

Piece = TypeVar("Piece")

TOKENS_PER_SECOND = 1000


# No two sentences are alike, since a reply that repeats itself is stopped.
def _prose(section: int) -> str:
    return "".join(
        f"Orders rose in **most** regions, while `returns` stayed near {section}.{n}% of all that was sold that year. "
        for n in range(5)
    )


def _points(section: int) -> str:
    return "".join(f"- Region {region}{section} sold more than it did in the year before\n" for region in "ABCDEF")


def tokens() -> list[str]:
    """A long answer with headings, prose, lists, a table and 80 lines of code."""
    table = "| Region | Orders |\n|---|--:|\n" + "".join(f"| R{row} | {row * 137} |\n" for row in range(12))
    code = "".join(
        f'totals["r{row}"] = orders[orders.region == {row}].amount.sum()  # by region\n' for row in range(80)
    )
    sections = "".join(f"### Finding {n}\n\n{_prose(n)}\n\n{_points(n)}\n" for n in range(6))
    return re.findall(r"\s*\S{1,4}", f"{sections}{table}\n```python\n{code}```\n\n{_prose(6)}")


def paced(pieces: Sequence[Piece]) -> Iterator[Piece]:
    start = time.perf_counter()
    for index, piece in enumerate(pieces):
        time.sleep(max(0, start + index / TOKENS_PER_SECOND - time.perf_counter()))
        yield piece


@contextmanager
def streaming_model(reply: Sequence[str | dict[str, object]] = ()) -> Iterator[str]:
    """Yields its base URL. It always gives that reply, in pieces of text or whole deltas, or else `tokens()`."""
    deltas = [{"content": piece} if isinstance(piece, str) else piece for piece in reply or tokens()]

    class Handler(BaseHTTPRequestHandler):
        disable_nagle_algorithm = True

        def do_POST(self) -> None:
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            for delta in paced(deltas):
                self._send(json.dumps({"choices": [{"delta": delta}]}))
            self._send(json.dumps({"choices": [{"delta": {}, "finish_reason": "stop"}]}))
            self._send("[DONE]")

        def _send(self, data: str) -> None:
            self.wfile.write(f"data: {data}\n\n".encode())

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()
