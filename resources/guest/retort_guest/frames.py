"""The wire format: two big-endian lengths, a JSON header and a payload.

Each length is a u32. The header has up to 16 KiB, and the payload up to 64 KiB. Every header has `type`, `seq` (from 0
in each direction) and `more`, which joins the payload to the next frame's, up to 16 MiB. Frames about a run carry its
number in `run`. A gap in `seq`, an oversized frame or an unexpected message ends the sandbox.
"""

from __future__ import annotations

import json

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    Header = dict[str, Any]

MAX_HEADER = 16 << 10
MAX_PAYLOAD = 64 << 10
MAX_MESSAGE = 16 << 20


class Writer:
    def __init__(self) -> None:
        self._sequence = 0

    def encode(self, header: Header, payload: bytes = b"") -> bytes:
        """One message, as many frames as its payload needs."""
        parts = []
        for start in range(0, len(payload) or 1, MAX_PAYLOAD):
            piece = payload[start : start + MAX_PAYLOAD]
            more = start + MAX_PAYLOAD < len(payload)
            text = json.dumps({**header, "seq": self._sequence, "more": more}).encode()
            self._sequence += 1
            parts += [len(text).to_bytes(4, "big"), len(piece).to_bytes(4, "big"), text, piece]
        return b"".join(parts)


class Reader:
    def __init__(self) -> None:
        self._buffer = bytearray()
        self._payload = bytearray()

    def feed(self, data: bytes) -> Iterator[tuple[Header, bytes]]:
        """Yields the messages that `data` completes. Raises ValueError for anything but frames."""
        buffer = self._buffer
        buffer += data
        while len(buffer) >= 8:
            header_size, size = int.from_bytes(buffer[:4], "big"), int.from_bytes(buffer[4:8], "big")
            if header_size > MAX_HEADER or size > MAX_PAYLOAD or len(self._payload) + size > MAX_MESSAGE:
                raise ValueError("oversized frame")
            end = 8 + header_size + size
            if len(buffer) < end:
                return
            header = json.loads(buffer[8 : end - size])
            if not isinstance(header, dict):
                raise ValueError("malformed header")
            payload = bytes(memoryview(buffer)[end - size : end])
            del buffer[:end]
            if header.get("more"):
                self._payload += payload
                continue
            if self._payload:
                payload, self._payload = b"".join((self._payload, payload)), bytearray()
            yield header, payload
