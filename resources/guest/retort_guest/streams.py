"""The standard streams of Python cells."""

from __future__ import annotations

import builtins
import io
import os
import sys
import time
from contextlib import suppress

from . import questions, system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _OrderedPipe(io.FileIO):
    """Two pipes have no order between them, so a write waits until the other pipe has been read."""

    last_written = 1

    def write(self, data: Any) -> int:
        if _OrderedPipe.last_written != self.name:
            give_up = time.monotonic() + 0.25
            while system.unread_bytes(_OrderedPipe.last_written) and time.monotonic() < give_up:
                time.sleep(0.00005)
            _OrderedPipe.last_written = self.fileno()
        return super().write(data)


def _open(descriptor: int) -> io.TextIOWrapper:
    # Whole lines leave at once, so they keep their place among a child's output and survive a crash.
    pipe = io.BufferedWriter(_OrderedPipe(descriptor, "w", closefd=False))
    return io.TextIOWrapper(pipe, encoding="utf-8", errors="backslashreplace", newline="\n", line_buffering=True)


class Streams:
    def __init__(self) -> None:
        self._spares = {1: os.dup(1), 2: os.dup(2)}
        self._streams = {"stdout": _open(1), "stderr": _open(2)}
        for name, stream in self._streams.items():
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)
        builtins.input = questions.ask

    def repair(self) -> None:
        """Undoes what an earlier cell closed or redirected."""
        for descriptor, name in enumerate(self._streams, 1):
            os.dup2(self._spares[descriptor], descriptor)
            if not _is_usable(self._streams[name]):
                self._streams[name] = _open(descriptor)
            current = getattr(sys, name, None)
            if not _is_usable(current) or isinstance(current, io.StringIO):
                setattr(sys, name, self._streams[name])
        if not _is_usable(sys.stdin):
            sys.stdin = io.StringIO()

    def flush(self) -> None:
        for stream in (sys.stdout, sys.stderr, *self._streams.values()):
            with suppress(Exception):  # A cell may have closed or replaced it.
                stream.flush()
        system.flush_c_streams()


def _is_usable(stream: object) -> bool:
    try:
        return stream is not None and not getattr(stream, "closed", False)
    except ValueError:  # It was detached from its buffer.
        return False
