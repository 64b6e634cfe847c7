"""A fast model server, in another process than the window that is timed."""

from __future__ import annotations

import json
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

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


def table_tokens() -> list[str]:
    """A table of 300 rows and nine columns, after a few formulas."""
    formulas = "".join(f"With $x_{{{n}}} = \\frac{{a}}{{{n + 2}}}$. " for n in range(10))
    rows = "".join(f"| R{row} " + f"| {row * 137} " * 8 + "|\n" for row in range(300))
    return re.findall(r"\s*\S{1,8}", f"{formulas}\n\n{'| Name ' * 9}|\n{'|---' * 9}|\n{rows}")


def paced(pieces: list[str]) -> Iterator[str]:
    start = time.perf_counter()
    for index, piece in enumerate(pieces):
        time.sleep(max(0, start + index / TOKENS_PER_SECOND - time.perf_counter()))
        yield piece


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for piece in paced(table_tokens() if "/table/" in self.path else tokens()):
            self._send(json.dumps({"choices": [{"delta": {"content": piece}}]}))
        self._send(json.dumps({"choices": [{"delta": {}, "finish_reason": "stop"}]}))
        self._send("[DONE]")

    def _send(self, data: str) -> None:
        self.wfile.write(f"data: {data}\n\n".encode())

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def streaming_model() -> Iterator[str]:
    """Yields its base URL."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()
