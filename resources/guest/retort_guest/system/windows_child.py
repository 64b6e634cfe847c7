"""Windows: the processes that the supervisor starts. Each is a new interpreter in a job of its own."""

from __future__ import annotations

import sys

assert sys.platform == "win32"

import _winapi
import ctypes
import msvcrt
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from ctypes import byref, c_void_p
from functools import partial

from . import windows_io
from .windows import c_runtime
from .windows_io import PIPE_SIZE, HostInput, Incoming, Outgoing, Threaded, pipes
from .windows_jobs import Handle, Job, check, kernel32

Work = Callable[[int, int], object]

_ENDINGS = -2
_LOCAL_BYTE_PIPE = 0x8
_READ_ATTRIBUTES = 0x80
_UTF8 = 65001
_STOP_CHECK_SECONDS = 0.1


def _incoming_pipe() -> tuple[Handle, Handle]:
    """Unlike an anonymous pipe, its reading end can be looked at while a thread waits on it."""
    name = r"\\.\pipe\retort-" + os.urandom(16).hex()
    mode = _winapi.PIPE_ACCESS_INBOUND | _winapi.FILE_FLAG_OVERLAPPED | _winapi.FILE_FLAG_FIRST_PIPE_INSTANCE
    reading = Handle(_winapi.CreateNamedPipe(name, mode, _LOCAL_BYTE_PIPE, 1, PIPE_SIZE, PIPE_SIZE, 0, 0))
    access = _winapi.GENERIC_WRITE | _READ_ATTRIBUTES
    return reading, Handle(_winapi.CreateFile(name, access, 0, 0, _winapi.OPEN_EXISTING, 0, 0))


def _copy(handle: int, inheritable: bool = False) -> Handle:
    process = _winapi.GetCurrentProcess()
    return Handle(_winapi.DuplicateHandle(process, handle, process, 0, inheritable, _winapi.DUPLICATE_SAME_ACCESS))


def _set_timer(timer: Handle, seconds: float) -> None:
    due = ctypes.c_int64(-int(seconds * 1e7))  # Negative is from now, and 0 is long past.
    kernel32.SetWaitableTimer(timer, byref(due), 0, None, None, False)


class _Endings(Threaded):
    def __init__(self) -> None:
        self.ended: deque[tuple[int, int]] = deque()

    def is_ready(self) -> bool:
        return bool(self.ended)

    def watch(self, pid: int, wait: Callable[[], int]) -> None:
        self._begin(lambda: self.ended.append((pid, wait())))


_endings = _Endings()


class Child:
    def __init__(self, work: Work, files: dict[str, bytes], has_output: bool = False) -> None:
        import subprocess

        from . import spawning

        commands, to_child = map(Handle, _winapi.CreatePipe(None, PIPE_SIZE))
        reports, *output = (_incoming_pipe() for _ in range(3 if has_output else 1))
        self._stop = Handle(kernel32.CreateWaitableTimerW(None, False, None))
        lent = [_copy(each.value, True) for each in (self._stop, commands, reports[1], *(pipe[0] for pipe in output))]
        numbers = [each.value for each in lent]
        # A virtual environment's python.exe would only start the real one, before the job could take it.
        program = getattr(sys, "_base_executable", sys.executable)
        launcher = {} if program == sys.executable else {"__PYVENV_LAUNCHER__": sys.executable}
        streams = [_descriptor(_copy(pipe[1].value), os.O_WRONLY) for pipe in output]
        try:
            self._process = subprocess.Popen(
                [program, *spawning.arguments(files)],
                stdin=subprocess.PIPE,
                stdout=streams[0] if streams else subprocess.DEVNULL,
                stderr=streams[1] if streams else subprocess.DEVNULL,
                env={**os.environ, **launcher},
                creationflags=subprocess.CREATE_NO_WINDOW,
                startupinfo=subprocess.STARTUPINFO(lpAttributeList={"handle_list": numbers}),
            )
        finally:
            for stream in streams:
                os.close(stream)
        try:
            self._job = Job(self._process._handle)  # type: ignore[attr-defined]
        except OSError:
            self._process.kill()
            raise
        assert self._process.stdin
        spawning.hand_over(self._process.stdin, files, partial(_enter, work, *numbers))
        self.pid = self._process.pid
        _endings.watch(self.pid, self._process.wait)
        self._ends: dict[int, Threaded] = {to_child.value: Outgoing(to_child), reports[0].value: Incoming(reports[0])}
        self._ends.update({reading.value: Incoming(reading, is_text=True) for reading, _ in output})
        pipes.update(self._ends)
        self.commands, self.reports, self.stdout, self.stderr = (*self._ends, -1, -1)[:4]

    def interrupt(self) -> None:
        _set_timer(self._stop, 0)

    def kill(self, has_ended: bool = False) -> None:
        self._job.kill()

    def close(self) -> None:
        self._job.close()
        for end in self._ends:
            windows_io.close(end)


def _descriptor(handle: Handle, flags: int) -> int:
    descriptor = msvcrt.open_osfhandle(handle.value, flags | os.O_NOINHERIT)
    handle.value = 0  # The descriptor owns it now.
    return descriptor


class _StopSignal:
    """In a child, raises SIGINT when a timer fires. That wakes time.sleep, as Ctrl+C would."""

    timer: Handle
    _callback: object

    @classmethod
    def listen(cls, timer: Handle) -> None:
        cls.timer = timer
        # The C function needs no interpreter lock, which a long call may hold. On 32 bits its convention does not fit.
        cls._callback = getattr(c_runtime, "raise")
        if ctypes.sizeof(c_void_p) == 4:
            cls._callback = ctypes.WINFUNCTYPE(None, c_void_p, ctypes.c_int)(
                lambda *_: signal.raise_signal(signal.SIGINT)
            )
        forever = ctypes.c_uint32(_winapi.INFINITE)
        number = c_void_p(signal.SIGINT)
        check(kernel32.RegisterWaitForSingleObject(byref(c_void_p()), timer, cls._callback, number, forever, 0))


def interrupt_after(seconds: float) -> None:
    if seconds:
        _set_timer(_StopSignal.timer, seconds)
    else:
        kernel32.CancelWaitableTimer(_StopSignal.timer)


class _Waiter:
    """The lock on which events, queues, futures and pools wait. No signal ends a wait for a plain one."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.release = self._lock.release

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if blocking and threading.current_thread() is threading.main_thread():
            while timeout < 0 or timeout > _STOP_CHECK_SECONDS:
                if self._lock.acquire(True, _STOP_CHECK_SECONDS):
                    return True
                timeout = timeout - _STOP_CHECK_SECONDS if timeout > 0 else -1
        return self._lock.acquire(blocking, timeout)


def _enter(work: Work, *numbers: int) -> None:
    try:
        for number in numbers:
            os.set_handle_inheritable(number, False)
        stop, commands, reports, *output = map(Handle, numbers)
        nowhere = os.open(os.devnull, os.O_RDONLY)
        os.dup2(nowhere, 0)
        os.close(nowhere)
        # The hidden console is this child's alone, and most programs write in their console's code page.
        kernel32.SetConsoleOutputCP(_UTF8)
        kernel32.SetConsoleCP(_UTF8)
        _StopSignal.listen(stop)
        vars(threading)["_allocate_lock"] = _Waiter
        watched = Incoming(_copy(commands.value))
        ends = _descriptor(commands, os.O_RDONLY), _descriptor(reports, os.O_WRONLY)
        pipes.update({ends[0]: watched, **dict(enumerate(map(Incoming, output), 1))})
        work(*ends)
    except BaseException as error:
        os.write(2, f"{type(error).__name__}: {error}\n".encode(errors="replace"))
    finally:
        os._exit(1)


def watch_children() -> int:
    pipes[0] = HostInput(msvcrt.get_osfhandle(0))
    pipes[1] = Outgoing(_copy(msvcrt.get_osfhandle(1)))
    pipes[_ENDINGS] = _endings
    return _ENDINGS


def ended_children(watch: int) -> Iterator[tuple[int, int]]:
    while _endings.ended:
        yield _endings.ended.popleft()
