"""One connection to the host's store. It carries blocks, each after its length."""

from __future__ import annotations

import _socket
import json

from retort_guest import system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Stream:
    """Blocks. Raises OSError when the host hangs up."""

    def __init__(self, address: str) -> None:
        self._socket = system.connect(address)

    def fileno(self) -> int:
        return self._socket.fileno()

    def close(self) -> None:
        self._socket.close()

    def send(self, block: bytes | memoryview) -> None:
        for part in (len(block).to_bytes(4, "big"), block):
            self._socket.sendall(part, getattr(_socket, "MSG_NOSIGNAL", 0))

    def send_json(self, value: object) -> None:
        self.send(json.dumps(value, separators=(",", ":")).encode())

    def receive_length(self) -> int:
        length = bytearray(4)
        self.fill(memoryview(length))
        return int.from_bytes(length, "big")

    def receive_json(self) -> Any:
        block = bytearray(self.receive_length())
        self.fill(memoryview(block))
        return json.loads(block)

    def fill(self, place: memoryview) -> None:
        # In one call, since a thread waits long for the interpreter's lock while another imports.
        while place:
            if not (count := self._socket.recv_into(place, 0, _socket.MSG_WAITALL)):
                raise ConnectionResetError
            place = place[count:]
