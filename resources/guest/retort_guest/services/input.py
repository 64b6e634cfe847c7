"""Carries a cell's questions to the host, one at a time, and the answers back.

The guest sends `ask` with a `number` and whether it is `secret`, or `withdraw`. The host sends `answer`, `declined`, or
`nobody` if there is no user.
"""

from __future__ import annotations

from .service import Service
from .worker_socket import Listener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from retort_guest.frames import Header
    from retort_guest.workers.worker import Setting

    from .worker_socket import Peer


class Questions(Service):
    def __init__(self, setting: Setting, settings: Header) -> None:
        super().__init__(setting, settings)
        self._listener = Listener(self, "input", self._on_question, self._on_close)
        self._waiting: dict[Peer, tuple[bool, bytes]] = {}
        self._asked: Peer | None = None
        self._number = 0
        self._in_run = False

    def environment(self) -> dict[str, str]:
        return {"RETORT_INPUT": self._listener.address}

    def receive(self, header: Header, payload: bytes) -> None:
        if self._asked and header["number"] == self._number:
            self._asked.send({"type": header["type"]}, payload)
            self._forget(self._asked)

    def run_began(self) -> None:
        self._in_run = True

    def run_ended(self) -> None:
        self._in_run = False
        for peer in list(self._waiting):
            peer.close()

    def drained(self) -> None:
        self._ask_next()

    def _on_question(self, peer: Peer, header: Header, prompt: bytes) -> None:
        if self._in_run:
            self._waiting[peer] = (bool(header.get("secret")), prompt)
            self._ask_next()
        else:
            peer.close()

    def _on_close(self, peer: Peer) -> None:
        if peer is self._asked:
            self.send({"type": "withdraw"})
        self._forget(peer)

    def _forget(self, peer: Peer) -> None:
        self._waiting.pop(peer, None)
        if peer is self._asked:
            self._asked = None
        self._ask_next()

    def _ask_next(self) -> None:
        if self._in_run and self._waiting and not self._asked and not self.congested:
            self._asked, (secret, prompt) = next(iter(self._waiting.items()))
            self._number += 1
            self.send({"type": "ask", "number": self._number, "secret": secret}, prompt)
