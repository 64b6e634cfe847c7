"""Linux and macOS: the processes that the supervisor starts."""

from __future__ import annotations

import sys

assert sys.platform != "win32"

import os
import signal

from . import posix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    Work = Callable[[int, int], object]


class Child:
    """A process group with pipes for commands and reports, apart from 0, 1 and 2, and perhaps for its output.

    `work` runs in the new process and gets its ends of the first two, which block. It must be fit for pickle. `files`
    are the guest's own, for a child that is not a fork.
    """

    def __init__(self, work: Work, files: dict[str, bytes], has_output: bool = False) -> None:
        self._ends: list[int] = []
        theirs: list[int] = []
        try:
            for index in range(4 if has_output else 2):
                reading, writing = os.pipe()
                self._ends.append(reading if index else writing)
                theirs.append(writing if index else reading)
            self.pid = _spawn(work, files, theirs) if posix.SPAWNS else os.fork()
            if self.pid == 0:
                _enter(work, *theirs)
        except OSError:
            self.close()
            raise
        finally:
            for end in theirs:
                os.close(end)
        for end in self._ends:
            os.set_blocking(end, False)
        self.commands, self.reports, self.stdout, self.stderr = (*self._ends, -1, -1)[:4]

    def interrupt(self) -> None:
        posix.kill_process(-self.pid, signal.SIGINT)

    def kill(self, has_ended: bool = False) -> None:
        """With its group. Once it `has_ended`, its number may be another's."""
        posix.kill_process(-self.pid)
        if not has_ended:
            posix.kill_process(self.pid)

    def close(self) -> None:
        for end in self._ends:
            os.close(end)


def _spawn(work: Work, files: dict[str, bytes], ends: list[int]) -> int:
    from functools import partial

    from . import spawning

    reading, writing = os.pipe()
    actions = [(os.POSIX_SPAWN_DUP2, reading, 0), (os.POSIX_SPAWN_DUP2, ends[3] if ends[2:] else 2, 1)]
    try:
        for end in ends:
            os.set_inheritable(end, True)
        pid = os.posix_spawn(
            sys.executable, [sys.executable, *spawning.arguments(files)], os.environ, file_actions=actions
        )
    except OSError:
        os.close(writing)
        raise
    finally:
        os.close(reading)
    spawning.hand_over(os.fdopen(writing, "wb"), files, partial(_enter, work, *ends))
    return pid


def _enter(work: Work, commands: int, reports: int, *output: int) -> None:
    try:
        posix.lead_group()
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        for descriptor, end in enumerate(output or [os.open(os.devnull, os.O_WRONLY)] * 2, 1):
            os.dup2(end, descriptor)
        posix.close_descriptors(keep=(commands, reports))
        for end in (commands, reports):
            os.set_inheritable(end, False)
        work(commands, reports)
    except BaseException as error:
        os.write(2, f"{type(error).__name__}: {error}\n".encode(errors="replace"))
    finally:
        os._exit(1)


def watch_children() -> int:
    """Readies the supervisor for `wait`, with the host on 0 and 1. The result is readable when a child has ended."""
    ended, wake = os.pipe()
    for descriptor in (0, 1, wake):
        os.set_blocking(descriptor, False)
    signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    return ended


def ended_children(watch: int) -> Iterator[tuple[int, int]]:
    """Process numbers with exit statuses, which are negative for signals."""
    os.read(watch, 4096)
    while True:
        try:
            pid, status = os.waitpid(-1, os.WNOHANG)
        except ChildProcessError:
            return
        if pid == 0:
            return
        yield pid, os.waitstatus_to_exitcode(status)
