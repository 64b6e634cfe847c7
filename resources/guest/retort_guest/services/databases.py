"""Carries queries from cells to the host, and their results back.

Each query is a connection, and the host gets one at a time. Hanging up cancels the query.

The host sends every statement read-only first, and asks the user only about one that is refused as a write. It stores
the result, an Arrow IPC stream, without parsing it, and a rerun is sent the same file. The channel's settings are the
most `rows` and `bytes` of a result.

- Guest: piece (of JSON with `on`, `query` and `parameters`), then query (its number); cancel.
- Host: preview (the first `rows` and the `columns`); data; end (the `rows` and the rows `changed`, or an `error` with
  `line` and `column`, which voids the data).
"""

from __future__ import annotations

from retort_guest import frames

from .service import Service
from .worker_socket import Listener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from retort_guest.frames import Header
    from retort_guest.workers.worker import Setting

    from .worker_socket import Peer

VARIABLE = "RETORT_DATABASES"
MAX_REQUEST = 1 << 20  # The host has the same limit.
_MAX_UNREAD = 4 << 20


class Databases(Service):
    def __init__(self, setting: Setting, settings: Header) -> None:
        super().__init__(setting, settings)
        self._listener = Listener(self, "databases", self._on_message, self._on_close, self._pace)
        self._requests: dict[Peer, bytes] = {}
        self._waiting: list[Peer] = []
        self._served: Peer | None = None
        self._number = 0

    def environment(self) -> dict[str, str]:
        return {VARIABLE: f"{self.settings['rows']} {self.settings['bytes']} {self._listener.address}"}

    def receive(self, header: Header, payload: bytes) -> None:
        if self._served and header["query"] == self._number:
            self._served.send({"type": header["type"]}, payload)
            if header["type"] == "end":
                self._served = None
            self._ask_next()

    def _pace(self) -> None:
        self.receiving = not self._served or self._served.backlog < _MAX_UNREAD

    def _on_message(self, peer: Peer, header: Header, payload: bytes) -> None:
        self._requests[peer] = self._requests.get(peer, b"") + payload
        if len(self._requests[peer]) > MAX_REQUEST or peer in self._waiting or peer is self._served:
            peer.close()
        elif header.get("type") == "query":
            self._waiting.append(peer)
            self._ask_next()

    def _on_close(self, peer: Peer) -> None:
        self._requests.pop(peer, None)
        if peer in self._waiting:
            self._waiting.remove(peer)
        if peer is self._served:
            self._served = None
            self.send({"type": "cancel", "query": self._number})
            self._ask_next()

    def _ask_next(self) -> None:
        if self._waiting and not self._served:
            self._served = self._waiting.pop(0)
            self._number += 1
            request = self._requests.pop(self._served)
            for start in range(0, len(request), frames.MAX_PAYLOAD):
                self.send({"type": "piece"}, request[start : start + frames.MAX_PAYLOAD])
            self.send({"type": "query", "query": self._number})
        self._pace()
