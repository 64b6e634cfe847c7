"""Tells the host what variables Python has after each run, and brings out frames.

The guest sends a `listing` when they have changed, and `current` after each run, which is held until then for at most
10 s. The host's `save` asks for a frame as transfer `number`, and `cancel` stops it. Parquet comes as `data`, and then
`end` with the `outcome`: saved, missing, failed or lost.
"""

from __future__ import annotations

from .service import Service
from .worker_socket import Listener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from retort_guest.frames import Header
    from retort_guest.workers.worker import Setting

    from .worker_socket import Peer

_NONE = b"[]"
_READS_PER_LISTING = 8


class Variables(Service):
    def __init__(self, setting: Setting, settings: Header) -> None:
        super().__init__(setting, settings)
        self._listener = Listener(self, "variables", self._on_message, self._on_close)
        self._worker: Peer | None = None
        self._listing = self._told = _NONE
        self._changes = b""
        self._in_run = False
        self._wanted: int | None = None  # The number of the frame that the host waits for.
        self._sender: Peer | None = None

    def environment(self) -> dict[str, str]:
        return {"RETORT_VARIABLES": self._listener.address}

    def receive(self, header: Header, payload: bytes) -> None:
        self._wanted = None
        if self._sender:
            self._sender.close()
        if header["type"] == "save":
            self._wanted = header["number"]
            if self._worker:
                self._worker.send({"number": self._wanted}, payload)
            else:
                self._end("missing")

    def run_began(self) -> None:
        self._in_run = True
        self._changes = b""

    def run_ended(self) -> None:
        # The worker wrote its listing before it said that it was done, but to another descriptor.
        self._listener.accept()
        for peer in self._listener.peers - {self._sender}:
            for _ in range(_READS_PER_LISTING):
                if peer is self._sender or not peer.read():
                    break
        self._in_run = False
        self._tell()
        self.send({"type": "current"}, self._changes)

    def drained(self) -> None:
        if self._sender:
            self._sender.listen(True)

    def _tell(self) -> None:
        if self._listing != self._told:
            self._told = self._listing
            self.send({"type": "listing"}, self._listing)

    def _on_message(self, peer: Peer, header: Header, payload: bytes) -> None:
        kind = header.get("type")
        if kind == "listing":
            self._worker, self._listing = peer, payload
        elif kind == "changes":
            self._changes = payload
        elif self._wanted is None or header.get("number") != self._wanted:
            if peer is not self._worker:
                peer.close()
        elif kind == "data":
            self._sender = peer
            self.send({"type": "data", "number": self._wanted}, payload)
            peer.listen(False)
        else:
            self._end(str(kind)[:16], payload)

    def _on_close(self, peer: Peer) -> None:
        if peer is self._sender:
            self._end("lost")
        if peer is self._worker:
            self._worker, self._listing = None, _NONE
            self._end("missing")
            if not self._in_run:
                self._tell()

    def _end(self, outcome: str, detail: bytes = b"") -> None:
        if self._wanted is not None:
            self.send({"type": "end", "number": self._wanted, "outcome": outcome}, detail)
        if self._sender in self._listener.peers and self._sender:
            self._sender.listen(True)
        self._wanted = self._sender = None
