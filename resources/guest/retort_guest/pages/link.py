"""The renderer's two pipes to the host."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import Any

from retort_guest import frames

Json = dict[str, Any]


class Link:
    def __init__(self, requests: int, answers: int) -> None:
        self.requests = requests
        self._answers = answers
        self._reader = frames.Reader()
        self._writer = frames.Writer()

    def receive(self) -> Iterator[tuple[Json, bytes]]:
        """Call when `requests` is readable. Ends the process when the host is gone."""
        data = os.read(self.requests, frames.MAX_PAYLOAD)
        if not data:
            os._exit(0)
        return self._reader.feed(data)

    def send(self, header: Json, payload: bytes = b"") -> None:
        unsent = memoryview(self._writer.encode(header, payload))
        while unsent:
            unsent = unsent[os.write(self._answers, unsent) :]
