"""Joins the host to the process that reads a data file. Both speak in frames, which this passes on unread."""

from __future__ import annotations

import signal
from functools import partial

from retort_guest import frames, system

from .service import Service

TYPE_CHECKING = False
if TYPE_CHECKING:
    from retort_guest.frames import Header
    from retort_guest.workers.worker import Setting


class Data(Service):
    needs_own_sandbox = True

    def __init__(self, setting: Setting, settings: Header) -> None:
        super().__init__(setting, settings)
        self._child = system.Child(partial(self.work, settings), setting.files)
        self._requests, self._answers = self._child.commands, self._child.reports
        self._unwritten = bytearray()
        self.readers[self._answers] = self._read

    @staticmethod
    def work(settings: Header, requests: int, answers: int) -> None:
        """Runs in the child."""
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        system.set_dumpable(True)  # The host must be able to measure it.
        from retort_guest.data.server import Server

        Server(requests, answers, settings).serve()

    def receive(self, header: Header, payload: bytes) -> None:
        if header["type"] == "interrupt":
            self._child.interrupt()
        else:
            self._unwritten += payload
            self.writers[self._requests] = self._write
            self.receiving = False

    def drained(self) -> None:
        if self._answers >= 0:
            self.readers[self._answers] = self._read

    def _write(self) -> None:
        try:
            del self._unwritten[: system.write(self._requests, self._unwritten)]
        except BlockingIOError:
            return
        except OSError:
            self._unwritten.clear()
        if not self._unwritten:
            del self.writers[self._requests]
            self.receiving = True

    def _read(self) -> None:
        try:
            data = system.read(self._answers, frames.MAX_PAYLOAD)
        except BlockingIOError:
            return
        del self.readers[self._answers]
        if not data:
            self._answers = -1
        self.send({"type": "bytes" if data else "gone"}, data)
