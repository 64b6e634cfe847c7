"""Checks code against an allow-list before the host runs it. See docs/reference/tools.md.

Parsing can exhaust the stack, the memory or anybody's patience, so a short-lived child of the supervisor does it. Like
the supervisor, it sees neither the workspace nor the package layer.
"""

from __future__ import annotations

import json
import time
from contextlib import ExitStack
from functools import partial

from retort_guest import frames, system

from .service import Service

TYPE_CHECKING = False
if TYPE_CHECKING:
    from retort_guest.frames import Header
    from retort_guest.workers.worker import Setting

_SECONDS = 20


def _check(request: bytes, names: dict[str, str], setting: Setting, commands: int, reports: int) -> None:
    from . import allow_list

    lists, _, code = request.partition(b"\n")
    with ExitStack() as stack:
        if setting.ipython:
            from tempfile import TemporaryDirectory

            from retort_guest.workers.python import brought_packages

            # Not the workers' copy, which a cell may have changed.
            brought_packages.adopt(setting.ipython, stack.enter_context(TemporaryDirectory()))
        report = allow_list.check(code.decode(errors="replace"), json.loads(lists), names)
    with open(reports, "w") as file:
        json.dump(report, file)


class Checker(Service):
    def __init__(self, setting: Setting, settings: Header) -> None:
        super().__init__(setting, settings)
        self._code = bytearray()
        # What the cells that passed have bound: each name, with the module that it stands for or "".
        self._names: dict[str, str] = {}
        self._deadlines: dict[system.Child, float] = {}

    def receive(self, header: Header, payload: bytes) -> None:
        self._code += payload
        if header["type"] == "check":
            request, self._code = bytes(self._code), bytearray()
            try:
                self._start(header["check"], request)
            except OSError:
                self.send({"type": "failed", "check": header["check"]})

    def wake(self) -> None:
        for child, deadline in list(self._deadlines.items()):
            if deadline <= time.monotonic():
                del self._deadlines[child]
                child.kill()
        self.wake_at = min(self._deadlines.values(), default=None)

    def _start(self, number: int, request: bytes) -> None:
        child = system.Child(partial(_check, request, self._names, self.setting), self.setting.files)
        self._deadlines[child] = time.monotonic() + _SECONDS
        self.wake()
        report = bytearray()
        self.readers[child.reports] = lambda: self._read(number, child, report)

    def _read(self, number: int, child: system.Child, report: bytearray) -> None:
        try:
            data = system.read(child.reports, frames.MAX_PAYLOAD)
        except BlockingIOError:
            return
        if data:
            report += data
            return
        del self.readers[child.reports]
        child.close()
        self._deadlines.pop(child, None)
        self.wake()
        try:
            findings, left_out, names = json.loads(report)
        except ValueError:
            self.send({"type": "failed", "check": number})
            return
        if not findings:
            self._names = names
        verdict = json.dumps(findings, ensure_ascii=False).encode(errors="replace")
        self.send({"type": "verdict", "check": number, "left_out": left_out}, verdict)
