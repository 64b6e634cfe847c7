"""Passes the editor's questions about code to the worker of that language.

A worker that can answer makes an AssistLink, and serves it while it has no cell. It is given the code around the
cursor, and the cursor's place in code points. An answer is one frame, and may be empty:

- complete: `start`, from where a match replaces the code; up to 1,000 `matches`, each with `text` and `kind`.
- signature: `name`, `parameters`, and `active`, the index of the one at the cursor or -1.
- help: `title` and `text`.
"""

from __future__ import annotations

from .service import Service
from .worker_socket import Listener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from retort_guest.frames import Header
    from retort_guest.workers.worker import Setting

    from .worker_socket import Peer


class Assist(Service):
    """A worker gets one question at a time, and of those that wait only the latest of each kind."""

    def __init__(self, setting: Setting, settings: Header) -> None:
        super().__init__(setting, settings)
        self._listener = Listener(self, "assist", self._on_message, self._on_close)
        self._workers: dict[str, Peer] = {}
        self._waiting: dict[str, tuple[Header, bytes]] = {}
        self._asked: tuple[Peer, int] | None = None
        self._in_run = False
        # This worker starts with the sandbox, so the first question may be here before it.
        self._expected = {settings.get("starts")} if self._listener.address else set()

    def environment(self) -> dict[str, str]:
        return {"RETORT_ASSIST": self._listener.address}

    def receive(self, header: Header, payload: bytes) -> None:
        if older := self._waiting.get(header["type"]):
            self._answer(older[0]["number"])
        self._waiting[header["type"]] = header, payload
        self._ask_next()

    def run_began(self) -> None:
        self._in_run = True
        self._ask_next()

    def run_ended(self) -> None:
        self._in_run = False

    def _ask_next(self) -> None:
        for kind, (header, code) in list(self._waiting.items()):
            worker = self._workers.get(header["language"])
            if self._in_run or not (worker or header["language"] in self._expected):
                del self._waiting[kind]
                self._answer(header["number"])
            elif worker and not self._asked:
                del self._waiting[kind]
                self._asked = worker, header["number"]
                worker.send({"type": kind, "cursor": header["cursor"]}, code)

    def _answer(self, number: int, answer: bytes = b"") -> None:
        self.send({"type": "answer", "number": number}, answer)

    def _settle(self, peer: Peer, answer: bytes = b"") -> None:
        if self._asked and self._asked[0] is peer:
            self._answer(self._asked[1], answer)
            self._asked = None
        self._ask_next()

    def _on_message(self, peer: Peer, header: Header, payload: bytes) -> None:
        if header.get("type") == "hello":
            language = str(header.get("language"))
            self._workers[language] = peer
            self._ask_next()
        else:
            self._settle(peer, payload)

    def _on_close(self, peer: Peer) -> None:
        self._expected -= {language for language, worker in self._workers.items() if worker is peer}
        self._workers = {language: worker for language, worker in self._workers.items() if worker is not peer}
        self._settle(peer)
