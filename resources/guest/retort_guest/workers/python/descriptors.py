"""Lists the files and folders that the worker has open."""

from __future__ import annotations

import os
import stat
import sys
from contextlib import suppress

__all__ = ["Descriptors", "is_for_writing", "path_of"]

_DESCRIPTORS_TRIED = 128  # Where the system does not list them.


class Descriptors:
    """Asking the system takes as long as a small cell, so the answer is kept until something may have been opened."""

    def __init__(self) -> None:
        self._found: dict[int, os.stat_result] | None = None

    def forget(self) -> None:
        self._found = None

    def of_files(self) -> dict[int, os.stat_result]:
        """Some may have been closed since."""
        if (known := self._found) is not None:
            return known
        found = self._found = {}  # Before the search, so that a thread's `forget` during it counts.
        try:
            for descriptor in _candidates():
                try:
                    status = os.fstat(descriptor)
                except OSError:
                    continue
                if stat.S_ISREG(status.st_mode) or stat.S_ISDIR(status.st_mode):
                    found[descriptor] = status
        except BaseException:  # Stop.
            self.forget()
            raise
        return found


def _candidates() -> list[int]:
    if sys.platform != "win32":
        with suppress(OSError):
            return list(map(int, os.listdir("/dev/fd")))
    return list(range(_DESCRIPTORS_TRIED))


if sys.platform == "win32":
    from retort_guest.system.windows import is_for_writing, path_of
else:
    import fcntl

    def path_of(descriptor: int) -> str:
        if sys.platform == "darwin":
            return os.fsdecode(fcntl.fcntl(descriptor, fcntl.F_GETPATH, bytes(1024)).rstrip(b"\0"))
        return os.readlink(f"/proc/self/fd/{descriptor}")

    def is_for_writing(descriptor: int) -> bool:
        return bool(fcntl.fcntl(descriptor, fcntl.F_GETFL) & (os.O_WRONLY | os.O_RDWR))
