"""Windows: job objects, which hold a child with all that it starts."""

from __future__ import annotations

import sys

assert sys.platform == "win32"

import _winapi
import ctypes
import os
from collections.abc import Iterator
from ctypes import byref, c_size_t, c_uint32, c_uint64, c_void_p, sizeof

kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)
for _name in ("CreateJobObjectW", "CreateToolhelp32Snapshot", "CreateWaitableTimerW", "OpenProcess"):
    getattr(kernel32, _name).restype = c_void_p

_EXTENDED_LIMITS = 9
_KILL_ON_CLOSE = 0x2000
_DIE_ON_UNHANDLED_EXCEPTION = 0x400
_TERMINATE_AND_QUERY = 0x401
_SNAPSHOT_OF_PROCESSES = 2
_KILLED = 1


class Handle:
    """Closes when the last thread lets go of it. It can be passed to ctypes."""

    def __init__(self, value: int | None) -> None:
        self.value = value or 0
        self._as_parameter_ = c_void_p(value)
        if not value:
            raise ctypes.WinError(ctypes.get_last_error())

    def __del__(self, close: object = kernel32.CloseHandle) -> None:
        if self.value:
            close(self)  # type: ignore[operator]


def check(succeeded: int) -> None:
    if not succeeded:
        raise ctypes.WinError(ctypes.get_last_error())


class _Limits(ctypes.Structure):
    _fields_ = (
        ("times", c_uint64 * 2),
        ("flags", c_uint32),
        ("working_set", c_size_t * 2),
        ("processes", c_uint32),
        ("affinity", c_size_t),
        ("classes", c_uint32 * 2),
        ("io", c_uint64 * 6),
        ("memory", c_size_t * 4),
    )


class _ProcessEntry(ctypes.Structure):
    _fields_ = (
        ("size", c_uint32),
        ("usage", c_uint32),
        ("pid", c_uint32),
        ("heap", c_size_t),
        ("module", c_uint32),
        ("threads", c_uint32),
        ("parent", c_uint32),
        ("priority", c_uint32),
        ("flags", c_uint32),
        ("name", ctypes.c_wchar * 260),
    )


class _Members(ctypes.Structure):
    _fields_ = (("assigned", c_uint32), ("listed", c_uint32), ("pids", c_size_t * 8192))


class Job:
    """No member can leave it, and all end when it is closed, as it is when the supervisor dies."""

    def __init__(self, process: int) -> None:
        self._handle = Handle(kernel32.CreateJobObjectW(None, None))
        limits = _Limits(flags=_KILL_ON_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION)
        check(kernel32.SetInformationJobObject(self._handle, _EXTENDED_LIMITS, byref(limits), sizeof(limits)))
        check(kernel32.AssignProcessToJobObject(self._handle, c_void_p(process)))
        _jobs.add(self)

    def members(self) -> list[int]:
        members = _Members()
        kernel32.QueryInformationJobObject(self._handle, 3, byref(members), sizeof(members), None)
        return list(members.pids[: members.listed])

    def holds(self, process: Handle) -> bool:
        answer = ctypes.c_int()
        return bool(kernel32.IsProcessInJob(process, self._handle, byref(answer)) and answer.value)

    def kill(self) -> None:
        kernel32.TerminateJobObject(self._handle, _KILLED)

    def close(self) -> None:
        self.kill()
        _jobs.discard(self)


_jobs: set[Job] = set()


def all_processes() -> set[int]:
    return {pid for job in _jobs for pid in job.members()}


def _snapshot() -> Iterator[_ProcessEntry]:
    snapshot = Handle(kernel32.CreateToolhelp32Snapshot(_SNAPSHOT_OF_PROCESSES, 0))
    entry = _ProcessEntry(size=sizeof(_ProcessEntry))
    found = kernel32.Process32FirstW(snapshot, byref(entry))
    while found:
        yield entry
        found = kernel32.Process32NextW(snapshot, byref(entry))


def living_children() -> dict[int, list[int]]:
    members = all_processes()
    children: dict[int, list[int]] = {}
    for entry in _snapshot():
        # A console's host ends with its last client, and a worker needs its own.
        if entry.pid in members and entry.name.lower() != "conhost.exe":
            children.setdefault(entry.parent if entry.parent in members else os.getpid(), []).append(entry.pid)
    return children


def kill_process(target: int) -> bool:
    try:
        process = Handle(kernel32.OpenProcess(_TERMINATE_AND_QUERY, False, target))
        if not any(job.holds(process) for job in _jobs):  # Numbers are soon used again.
            return False
        _winapi.TerminateProcess(process.value, _KILLED)
    except OSError:
        return False
    return True
