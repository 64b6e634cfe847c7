"""Lists the files and folders that the worker has open."""

from __future__ import annotations

import os
import stat

_DESCRIPTORS_TRIED = 32  # Where the system does not list them.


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
    try:
        return list(map(int, os.listdir("/dev/fd")))
    except OSError:
        return list(range(_DESCRIPTORS_TRIED))
