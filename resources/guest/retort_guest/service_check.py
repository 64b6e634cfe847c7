"""Checks code against an allow-list before the host runs it. See docs/tools.md.

Parsing can exhaust the stack, the memory or anybody's patience, so a short-lived fork of the supervisor does it. Like
the supervisor, it sees neither the workspace nor the package layer.
"""

from __future__ import annotations

import json
import os
import signal

from . import frames, system
from .service import Service

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .frames import Header
    from .worker import Setting

_SECONDS = 20


class Checker(Service):
    def __init__(self, setting: Setting, settings: Header) -> None:
        super().__init__(setting, settings)
        self._code = bytearray()
        # What the cells that passed have bound: each name, with the module that it stands for or "".
        self._names: dict[str, str] = {}

    def receive(self, header: Header, payload: bytes) -> None:
        self._code += payload
        if header["type"] == "check":
            request, self._code = bytes(self._code), bytearray()
            try:
                self._start(header["check"], request)
            except OSError:
                self.send({"type": "failed", "check": header["check"]})

    def _start(self, number: int, request: bytes) -> None:
        pipe, childs_end = os.pipe()
        try:
            if os.fork() == 0:
                self._check_and_exit(request, childs_end)
        except OSError:
            os.close(pipe)
            raise
        finally:
            os.close(childs_end)
        os.set_blocking(pipe, False)
        report = bytearray()
        self.readers[pipe] = lambda: self._read(number, pipe, report)

    def _check_and_exit(self, request: bytes, pipe: int) -> None:
        try:
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(_SECONDS)
            nowhere = os.open(os.devnull, os.O_RDWR)
            for descriptor in (0, 1, 2):
                os.dup2(nowhere, descriptor)
            system.close_descriptors(keep=(pipe,))
            from . import allow_list

            lists, _, code = request.partition(b"\n")
            report = allow_list.check(code.decode(errors="replace"), json.loads(lists), self._names)
            with open(pipe, "w") as file:
                json.dump(report, file)
        finally:
            os._exit(0)

    def _read(self, number: int, pipe: int, report: bytearray) -> None:
        try:
            data = os.read(pipe, frames.MAX_PAYLOAD)
        except BlockingIOError:
            return
        if data:
            report += data
            return
        del self.readers[pipe]
        os.close(pipe)
        try:
            findings, left_out, names = json.loads(report)
        except ValueError:
            self.send({"type": "failed", "check": number})
            return
        if not findings:
            self._names = names
        verdict = json.dumps(findings, ensure_ascii=False).encode(errors="replace")
        self.send({"type": "verdict", "check": number, "left_out": left_out}, verdict)
