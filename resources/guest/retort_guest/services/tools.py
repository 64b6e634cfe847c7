"""Carries tool calls between cells and the host, which decides about them. See docs/reference/tools.md.

Each call is a connection. The cell writes one line of JSON, and reads the answer, which ends in + for a result or - for
a failure. Hanging up cancels the call.
"""

from __future__ import annotations

from retort_guest import frames, system
from retort_guest.workers.python import host_tools

from .service import Service

TYPE_CHECKING = False
if TYPE_CHECKING:
    from retort_guest.frames import Header
    from retort_guest.workers.worker import Setting

# The host has the same limit.
_MAX_CALLS = 32


class _Call:
    def __init__(self, relay: Relay, number: int, client: int) -> None:
        self._relay = relay
        self._number = number
        self._client = client
        self._request = bytearray()
        self._answer = bytearray()
        self._is_sent = False
        relay.readers[client] = self._read

    def receive(self, header: Header, payload: bytes) -> None:
        self._answer += payload
        if header["type"] == "answer":
            self._answer += b"+" if header["ok"] else b"-"
            self._relay.writers[self._client] = self._write

    def _read(self) -> None:
        try:
            data = system.read(self._client, frames.MAX_PAYLOAD)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        self._request += data
        if not data or self._is_sent or len(self._request) > host_tools.MAX_REQUEST:
            self._relay.send({"type": "cancel", "call": self._number})
            self._close()
        elif data.endswith(b"\n"):
            for start in range(0, len(self._request), frames.MAX_PAYLOAD):
                self._relay.send({"type": "piece"}, bytes(self._request[start : start + frames.MAX_PAYLOAD]))
            self._relay.send({"type": "call", "call": self._number})
            self._request.clear()
            self._is_sent = True

    def _write(self) -> None:
        try:
            del self._answer[: system.write(self._client, self._answer)]
        except BlockingIOError:
            return
        except OSError:
            self._answer.clear()
        if not self._answer:
            self._close()

    def _close(self) -> None:
        self._relay.readers.pop(self._client)
        self._relay.writers.pop(self._client, None)
        system.close(self._client)
        self._relay.forget(self._number)


class Relay(Service):
    def __init__(self, setting: Setting, settings: Header) -> None:
        super().__init__(setting, settings)
        self._calls: dict[int, _Call] = {}
        self._count = 0
        self._listener = system.Listener(setting.scratch, "tools", 1024, hidden=True)
        self._accept_while_room()

    def environment(self) -> dict[str, str]:
        return {host_tools.VARIABLE: self._listener.address}

    def receive(self, header: Header, payload: bytes) -> None:
        if call := self._calls.get(header["call"]):
            call.receive(header, payload)

    def drained(self) -> None:
        self._accept_while_room()

    def forget(self, number: int) -> None:
        del self._calls[number]
        self._accept_while_room()

    def _accept_while_room(self) -> None:
        if len(self._calls) < _MAX_CALLS and not self.congested:
            self.readers[self._listener.descriptor] = self._accept
        else:
            self.readers.pop(self._listener.descriptor, None)

    def _accept(self) -> None:
        try:
            client = self._listener.accept()
        except OSError:
            return
        self._count += 1
        self._calls[self._count] = _Call(self, self._count, client)
        self._accept_while_room()
