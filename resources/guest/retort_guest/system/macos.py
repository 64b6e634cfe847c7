"""The counterpart of linux.py. Orphans go to launchd here, so they are known by their session or their sandbox."""

from __future__ import annotations

import sys

assert sys.platform == "darwin"

import ctypes
import os
import select
from contextlib import suppress

libc: ctypes.CDLL | None = ctypes.CDLL(None)
_libproc = ctypes.CDLL("/usr/lib/libproc.dylib")
_SHORT_BSD_INFO = 13
_ZOMBIE = 5
_LAUNCHD = 1


class _Family:
    """Settled in the process that the host started."""

    first = os.getpid()
    host = os.getppid()
    is_sandboxed = False


def set_dumpable(dumpable: bool) -> bool:
    return False


def _can_signal(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except PermissionError:
        return False
    except OSError:
        pass
    return True


def adopt_orphans(in_sandbox: bool = False) -> None:
    if os.getpid() == _Family.first:
        with suppress(OSError):  # It may lead a session already.
            os.setsid()
        # Taken on trust, this would have Stop kill every program of the user's.
        _Family.is_sandboxed = in_sandbox and _Family.host != _LAUNCHD and not _can_signal(_Family.host)


def lead_group() -> None:
    os.setpgid(0, 0)  # The session stays, as the mark of the family.


def wait_for_host_to_end(or_readable: tuple[int, ...]) -> None:
    endings = [select.kevent(descriptor, select.KQ_FILTER_READ) for descriptor in or_readable]
    endings.append(select.kevent(_Family.host, select.KQ_FILTER_PROC, fflags=select.KQ_NOTE_EXIT))
    with suppress(ProcessLookupError):
        select.kqueue().control(endings, 1)


class _ShortInfo(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_uint32) for name in ("pid", "parent", "group", "status")),
        ("rest", ctypes.c_char * 48),
    )


def _describe(pid: int) -> _ShortInfo | None:
    info = _ShortInfo()
    size = ctypes.sizeof(info)
    filled = _libproc.proc_pidinfo(pid, _SHORT_BSD_INFO, ctypes.c_uint64(0), ctypes.byref(info), size)
    return info if filled == size else None


def all_processes() -> set[int]:
    pids = (ctypes.c_int * (max(_libproc.proc_listallpids(None, 0), 0) + 256))()
    return set(pids[: max(_libproc.proc_listallpids(pids, ctypes.sizeof(pids)), 0)])


def _is_family(pid: int) -> bool:
    if pid in (_Family.first, os.getpid()):
        return False
    if _Family.is_sandboxed:
        return _can_signal(pid)
    try:
        return os.getsid(pid) == _Family.first
    except OSError:
        return False


def living_children() -> dict[int, list[int]]:
    children: dict[int, list[int]] = {}
    for pid in all_processes():
        info = _describe(pid)
        if info and info.status != _ZOMBIE:
            parent = os.getpid() if info.parent == _LAUNCHD and _is_family(pid) else info.parent
            children.setdefault(parent, []).append(pid)
    return children
