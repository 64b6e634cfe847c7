"""The Python worker's end of its control pipes."""

from __future__ import annotations

import _thread
import os
import sys

from retort_guest import frames, system

from .bundles import shortened
from .interrupts import Interrupts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from retort_guest.frames import Header

_MAX_PARTS = 16
_MAX_NAME = 120


class Channel:
    def __init__(self, commands: int, reports: int, interrupts: Interrupts) -> None:
        self._commands = commands
        self._reports = reports
        self._interrupts = interrupts
        self._reader = frames.Reader()
        self._writer = frames.Writer()
        self._held = b""
        self._is_in_cell = False
        self.expects_code = False  # A model is writing, or the user reviews.
        self.language = ""  # Of the latest cell.
        self._lock = _thread.allocate_lock()
        self._pid = os.getpid()

    def in_forked_child(self) -> bool:
        return os.getpid() != self._pid

    def cells(self, idle: Callable[[int], None]) -> Iterator[str]:
        """`idle` may do other work until the descriptor that it is given can be read."""
        while True:
            idle(self._commands)
            if not (data := os.read(self._commands, frames.MAX_PAYLOAD)):
                return
            for header, code in self._reader.feed(data):
                self.expects_code = header["type"] == "warm"
                if header["type"] == "run":
                    self.language = header["language"]
                    yield code.decode(errors="replace")

    def send(self, kind: str, payload: bytes = b"", form: str = "") -> None:
        self._send({"type": kind, "as": form}, payload)

    def send_with_next(self, kind: str, payload: bytes) -> None:
        """Spares the supervisor and the host a waking."""
        with self._interrupts.deferred(), self._lock:
            self._held += self._writer.encode({"type": kind, "as": ""}, payload)

    def display(
        self,
        parts: dict[str, bytes],
        *,
        result: bool = False,
        variable: bool = False,
        display_id: str = "",
        update: bool = False,
    ) -> None:
        """Shows a MIME bundle, after all that was printed so far."""
        if self.in_forked_child():  # The pipes are its parent's, so it can only print.
            if not result:
                print(parts.get("text/plain", b"").decode(errors="replace"), flush=True)
            return
        parts = {name: data for name, data in list(parts.items())[:_MAX_PARTS] if len(name) <= _MAX_NAME}
        while sum(map(len, parts.values())) > frames.MAX_MESSAGE:
            largest = max(parts, key=lambda name: len(parts[name]))
            size = len(parts.pop(largest)) >> 20
            limit = frames.MAX_MESSAGE >> 20
            print(
                f"An output's {largest} of {size} MiB was not shown: an output may have {limit} MiB.", file=sys.stderr
            )
        header = {
            "type": "display",
            "parts": [[name, len(data)] for name, data in parts.items()],
            "result": result,
            "as": "variable" if variable else "",
            "id": display_id[:_MAX_NAME],
            "update": update,
        }
        self._send_in_order(header, b"".join(parts.values()), is_last=result)

    def clear(self, wait: bool = False) -> None:
        self._send_in_order({"type": "clear", "wait": bool(wait)}, b"")

    def sweep(self) -> None:
        """Has the processes of a stopped cell ended now, and not once it is done."""
        self._send({"type": "sweep"}, b"", in_order=True)

    def _send_in_order(self, header: Header, payload: bytes, is_last: bool = False) -> None:
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except (AttributeError, OSError, ValueError):  # A cell may have closed or replaced it.
                continue
        # A cell's value need not wait for the supervisor, if that has read all that was printed.
        is_in_order = is_last and system.IS_LINUX and not (system.unread_bytes(1) or system.unread_bytes(2))
        self._send(header, payload, in_order=not is_in_order)

    def _send(self, header: Header, payload: bytes, in_order: bool = False) -> None:
        if self.in_forked_child():
            return
        with self._interrupts.deferred(), self._lock:
            if header["type"] in ("began", "done"):
                self._is_in_cell = header["type"] == "began"
            # Between cells nobody would answer a thread, and the pipe is the main thread's to read.
            waits = in_order and self._is_in_cell
            message = self._writer.encode({**header, "ack": True} if waits else header, payload)
            unsent, self._held = memoryview(self._held + message), b""
            while unsent:
                unsent = unsent[os.write(self._reports, unsent) :]
            while waits and (data := os.read(self._commands, frames.MAX_PAYLOAD)):
                waits = not list(self._reader.feed(data))

    def send_text(self, kind: str, text: str, form: str = "") -> None:
        self.send(kind, shortened(text).encode(errors="replace"), form)
