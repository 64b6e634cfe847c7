"""What differs between operating systems."""

from __future__ import annotations

import fcntl
import os
import signal
import sys
import termios
from contextlib import suppress

IS_LINUX = sys.platform == "linux"

try:
    import ctypes

    _libc: ctypes.CDLL | None = ctypes.CDLL(None)
except (ImportError, OSError):
    _libc = None


def _prctl(option: int, value: int) -> bool:
    if not IS_LINUX or _libc is None:
        return False
    return bool(_libc.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0))) == 0)


def flush_c_streams() -> None:
    if _libc is not None:
        _libc.fflush(None)


def set_dumpable(dumpable: bool) -> bool:
    """The memory and descriptors of a process that is not dumpable are closed to others of its user."""
    return _prctl(4, dumpable)


def adopt_orphans() -> None:
    _prctl(36, 1)


def close_descriptors(keep: tuple[int, ...] = ()) -> None:
    for name in os.listdir("/dev/fd"):
        if int(name) > 2 and int(name) not in keep:
            with suppress(OSError):  # One was the listing's own.
                os.close(int(name))


def unread_bytes(pipe: int) -> int:
    try:
        return int.from_bytes(fcntl.ioctl(pipe, termios.FIONREAD, bytes(4)), sys.byteorder)
    except OSError:
        return 0


def all_processes() -> set[int]:
    return {int(name) for name in os.listdir("/proc") if name.isdigit()} if IS_LINUX else set()


def living_children() -> dict[int, list[int]]:
    """By parent."""
    children: dict[int, list[int]] = {}
    for pid in all_processes():
        try:
            with open(f"/proc/{pid}/stat", "rb") as stat:
                state, parent = stat.read().rpartition(b")")[2].split()[:2]
        except (OSError, ValueError):
            continue
        if state != b"Z":
            children.setdefault(int(parent), []).append(pid)
    return children


def send_signal(target: int, number: int = signal.SIGKILL) -> bool:
    try:
        os.kill(target, number)
    except OSError:
        return False
    return True
