"""Decides when and in which process the variables are saved. Only this module is on a cell's path."""

from __future__ import annotations

import os
import re
import signal
import sys
import threading
import time
import warnings
from contextlib import closing, suppress

from retort_guest import system
from retort_guest.services.saving import ORDER_BYTES

from ..reach import only_calculates
from .stream import Stream
from .trail import Trail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# While cells follow each other with no pause, saving may take this share of the time, after a first allowance.
_SHARE = 0.04
_ALLOWANCE = 0.15
_PAUSE = 0.03
_MAX_SAVERS = 8
_MAX_REUSES = 16  # Behind a saver, where each waits as one of the service's few streams.
_LONGEST_WAIT = 0.25  # Of a cell, for a save that has no process of its own.
# Their threads are missing in a fork, and would be waited for.
_UNFORKABLE = ("polars", "jax", "tensorflow")


class Keeper:
    def __init__(self, namespace: dict[str, Any], workspace: str, commands: int) -> None:
        self._address, order_path, memory = (os.environ.pop("RETORT_SAVING", "") or "\n\n0").split("\n")
        self._memory_limit = int(memory)
        self._order_file = -1
        with suppress(OSError):
            self._order_file = os.open(order_path, os.O_RDONLY)
        self._namespace = namespace
        self._workspace = workspace
        self._commands = commands
        self._trail: Trail | None = None
        self._order = b""
        self._unchanged_since = b""  # The order of the last save, while nothing can have changed.
        self._is_due = False  # The last cell's variables have yet to be saved.
        self._reuses = 0
        self._savers: set[int] = set()  # For each, a pipe that ends with it.
        self._children: set[int] = set()  # Each starts a saver and ends.
        self._credit = _ALLOWANCE
        self._credited_at = time.monotonic()

    def begin(self, source: str) -> Callable[[], None] | None:
        """Returns what to do in place of the cell, if the host only wants variables loaded."""
        self._trail = self._trail or Trail(self._namespace, self._workspace)
        try:
            os.lseek(self._order_file, 0, os.SEEK_SET)
            self._order = os.read(self._order_file, ORDER_BYTES).strip()
        except OSError:
            self._order = b""
        self._is_due = False
        self._trail.begin(source)
        if self._unchanged_since and not only_calculates(source, self._namespace):
            self._unchanged_since = b""
        self._reap(waits="wait" in source)  # A cell that waits for any child must not get one of these.
        return self._load if self._order == b"load" else None

    def finish(self) -> None:
        """Once the cell is reported as done."""
        earlier, self._unchanged_since = self._unchanged_since, b""
        if not self._trail or self._order in (b"", b"load"):
            return
        if self._savers:
            self._forget_savers(system.wait(self._savers, set(), 0)[0])
        if not self._savers:
            self._reuses = 0
        if earlier and self._reuses < _MAX_REUSES:
            with suppress(OSError), closing(Stream(self._address)) as stream:
                used = self._namespace.keys() & re.findall(r"\w+", self._trail.source)
                stream.send(b" ".join((self._order, earlier, *map(str.encode, used))))
                self._unchanged_since = self._order
            self._reuses += 1
            return
        self._is_due = True

    def save_if_due(self) -> None:
        """Before each wait for a command. A save gives way to any command, and not every command is a cell."""
        if not (self._is_due and self._trail and self._find_time()):
            return
        self._is_due = False
        is_alone = threading.active_count() == 1
        began = time.monotonic()
        with suppress(Exception), closing(Stream(self._address)) as stream:  # No failure here may cost the variables.
            stream.send(self._order)
            self._trail.finish()
            if system.SPAWNS or any(name in sys.modules for name in _UNFORKABLE) or not self._fork(self._trail, stream):
                self._save_here(self._trail, stream)
            elif is_alone:
                self._unchanged_since = self._order
        self._credit = max(self._credit - (time.monotonic() - began), -_ALLOWANCE)

    def _load(self) -> None:
        from .loader import load

        assert self._trail
        with closing(Stream(self._address)) as stream:
            stream.send(b"load")
            load(self._trail, stream)

    def _find_time(self) -> bool:
        """False if a command comes first. If that is a cell, the host can make this state from an earlier one."""
        now = time.monotonic()
        self._credit = min(self._credit + (now - self._credited_at) * _SHARE, _ALLOWANCE)
        self._credited_at = now
        pause = 0 if self._credit > 0 else _PAUSE
        while True:
            is_full = len(self._savers) >= _MAX_SAVERS
            if not (is_full or pause or self._savers):
                return True
            readable, _ = system.wait({self._commands, *self._savers}, set(), None if is_full else pause)
            self._forget_savers(readable)
            if len(self._savers) < _MAX_SAVERS and not (pause and readable):
                return True
            if self._commands in readable:
                return False

    def _forget_savers(self, ended: set[int]) -> None:
        for pipe in ended & self._savers:
            self._savers.remove(pipe)
            os.close(pipe)

    def _fork(self, trail: Trail, stream: Stream) -> bool:
        """In a fork the work delays no cell and sees no later change."""
        if sys.platform == "win32":
            return False
        worker = os.getpid()
        ended, alive = os.pipe()
        self._savers.add(ended)
        forked, forking = os.pipe()
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                child = os.fork()
        except OSError:
            child = -1
        if child:
            os.close(alive)
            os.close(forking)
            if child > 0:
                self._children.add(child)
                # A cell that comes at once need not wait for the second fork.
                self._reap(waits=forked in system.wait({forked, self._commands}, set(), None)[0])
            os.close(forked)
            return child > 0
        status = 1
        try:
            os.setpgid(0, 0)  # Neither Stop nor the worker's death ends it.
            os.nice(5)
            if os.fork() == 0:  # The supervisor adopts and reaps this one.
                self._become_saver(keep=(alive, stream.fileno()))
                from .saver import MemoryGuard, save

                save(trail, stream, MemoryGuard(worker, self._memory_limit))
            status = 0
        finally:
            os._exit(status)

    def _reap(self, waits: bool) -> None:
        if sys.platform == "win32":
            return
        for child in list(self._children):
            with suppress(ChildProcessError):
                if not os.waitpid(child, 0 if waits else os.WNOHANG)[0]:
                    continue
            self._children.remove(child)

    @staticmethod
    def _become_saver(keep: tuple[int, ...]) -> None:
        if sys.platform == "win32":
            return
        import gc

        gc.disable()  # It would touch every page, and close files that are the worker's.
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        nothing = os.open(os.devnull, os.O_RDWR)
        for descriptor in map(int, os.listdir("/dev/fd")):
            if descriptor not in (nothing, *keep):
                os.dup2(nothing, descriptor)
        # Where memory runs out, this process goes first.
        for name, value in (("oom_score_adj", "1000"), ("comm", "retort-saver")):
            with suppress(OSError), open(f"/proc/self/{name}", "w") as setting:
                setting.write(value)

    def _save_here(self, trail: Trail, stream: Stream) -> None:
        from .saver import Abandoned, save

        wanted_since = 0.0

        def give_way() -> None:
            nonlocal wanted_since
            if not wanted_since and system.wait({self._commands}, set(), 0)[0]:
                wanted_since = time.monotonic()
            if wanted_since and time.monotonic() - wanted_since > _LONGEST_WAIT:
                raise Abandoned

        save(trail, stream, give_way)
