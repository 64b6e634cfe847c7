"""Joins the host to the process that reads a data file. Both speak in frames, which this passes on unread."""

from __future__ import annotations

import os
import signal

from . import frames, system
from .service import Service

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .frames import Header
    from .worker import Setting


class Data(Service):
    def __init__(self, setting: Setting, settings: Header) -> None:
        super().__init__(setting, settings)
        requests, self._requests = os.pipe()
        self._answers, answers = os.pipe()
        self._unwritten = bytearray()
        self._pid = os.fork()
        if self._pid == 0:
            try:
                _become_reader(requests, answers, settings)
            finally:
                os._exit(1)
        os.close(requests)
        os.close(answers)
        os.set_blocking(self._requests, False)
        os.set_blocking(self._answers, False)
        self.readers[self._answers] = self._read

    def receive(self, header: Header, payload: bytes) -> None:
        if header["type"] == "interrupt":
            system.send_signal(self._pid, signal.SIGINT)
        else:
            self._unwritten += payload
            self.writers[self._requests] = self._write
            self.receiving = False

    def drained(self) -> None:
        if self._answers >= 0:
            self.readers[self._answers] = self._read

    def _write(self) -> None:
        try:
            del self._unwritten[: os.write(self._requests, self._unwritten)]
        except BlockingIOError:
            return
        except OSError:
            self._unwritten.clear()
        if not self._unwritten:
            del self.writers[self._requests]
            self.receiving = True

    def _read(self) -> None:
        try:
            data = os.read(self._answers, frames.MAX_PAYLOAD)
        except BlockingIOError:
            return
        del self.readers[self._answers]
        if not data:
            self._answers = -1
        self.send({"type": "bytes" if data else "gone"}, data)


def _become_reader(requests: int, answers: int, settings: Header) -> None:
    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    system.set_dumpable(True)  # The host must be able to measure it.
    system.close_descriptors(keep=(requests, answers))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    from retort_data.server import Server

    Server(requests, answers, settings).serve()
