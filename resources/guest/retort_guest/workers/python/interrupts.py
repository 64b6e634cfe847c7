"""Lets SIGINT raise KeyboardInterrupt in a cell, but never in the worker's own steps."""

from __future__ import annotations

import _thread
import os
import signal
from contextlib import contextmanager

from retort_guest import system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Interrupts:
    def __init__(self) -> None:
        self.allowed = False
        self.has_come = False  # Since the cell began.
        self._pending = False
        self._main_thread = _thread.get_ident()
        self._pid = os.getpid()

    def reset(self) -> None:
        """Also takes back the signal from a cell that handled or blocked it."""
        self.allowed = False
        signal.signal(signal.SIGINT, self._handle)
        system.unblock_interrupts()
        self._pending = self.has_come = False

    def allow(self) -> None:
        self.allowed = True
        if self._pending:
            self._pending = False
            raise KeyboardInterrupt

    @contextmanager
    def deferred(self) -> Iterator[None]:
        if not self.allowed or _thread.get_ident() != self._main_thread:
            yield
            return
        self.allowed = False
        try:
            yield
        finally:
            self.allow()

    def _handle(self, number: int, frame: object) -> None:
        if os.getpid() != self._pid:
            raise SystemExit(128 + number)  # A pool's process then releases its locks and prints no traceback.
        self.has_come = True
        if self.allowed:
            raise KeyboardInterrupt
        self._pending = True
