"""Writes out what a cell left in the buffers of open files, since a sandbox ends without closing them."""

from __future__ import annotations

import gc
import io
import os
import stat
import weakref
from contextlib import suppress

from .descriptors import Descriptors

_BUFFERED = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)


def _being_written(descriptors: Descriptors) -> set[tuple[int, int]]:
    """The descriptor and the inode of each ordinary file that is open for writing."""
    found = set()
    for descriptor, status in descriptors.of_files().items():
        try:
            if stat.S_ISREG(status.st_mode):
                os.write(descriptor, b"")
                found.add((descriptor, status.st_ino))
        except OSError:
            continue
    return found


class OpenFiles:
    def __init__(self, descriptors: Descriptors) -> None:
        self._descriptors = descriptors
        self._known: set[tuple[int, int]] = set()
        self._files: weakref.WeakSet[io.IOBase] = weakref.WeakSet()
        self._count = 0

    def flush(self) -> None:
        now = _being_written(self._descriptors)
        # Looking through all objects takes a while, so it is done only when there may be something new to find.
        if now and (now - self._known or not self._flush_known()):
            self._find({descriptor for descriptor, _ in now})
            self._flush_known()
        self._known = now

    def _flush_known(self) -> bool:
        """False if one of them is closed or gone, and so may have been opened again."""
        flushed = 0
        for file in list(self._files):
            with suppress(OSError, ValueError, RuntimeError):
                file.flush()
                flushed += 1
        return flushed == self._count

    def _find(self, descriptors: set[int]) -> None:
        self._files.clear()
        for found in gc.get_objects():
            if type(found) in _BUFFERED:
                with suppress(OSError, ValueError, AttributeError):
                    if found.fileno() in descriptors:
                        self._files.add(found)
        self._count = len(self._files)
