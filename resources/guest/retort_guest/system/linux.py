"""What only Linux has: prctl and /proc."""

from __future__ import annotations

import sys

assert sys.platform != "win32"

import os
import select

try:
    import ctypes

    libc: ctypes.CDLL | None = ctypes.CDLL(None)
except (ImportError, OSError):
    libc = None


def _prctl(option: int, value: int) -> bool:
    return libc is not None and bool(libc.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0))) == 0)


def set_dumpable(dumpable: bool) -> bool:
    """The memory and descriptors of a process that is not dumpable are closed to others of its user."""
    return _prctl(4, dumpable)


def adopt_orphans(in_sandbox: bool = False) -> None:
    _prctl(36, 1)


def lead_group() -> None:
    os.setsid()


def wait_for_host_to_end(or_readable: tuple[int, ...]) -> None:
    endings = select.poll()
    endings.register(0, select.POLLHUP)
    for descriptor in or_readable:
        endings.register(descriptor, select.POLLIN)
    endings.poll()


def all_processes() -> set[int]:
    return {int(name) for name in os.listdir("/proc") if name.isdigit()}


def living_children() -> dict[int, list[int]]:
    """By parent. Orphans that descend from this process count as its children."""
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
