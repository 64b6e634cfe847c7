"""The supervisor's handle on one language's process."""

from __future__ import annotations

import os
import signal

from . import frames, system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .frames import Header
    from .layer import Layer


class Setting:
    def __init__(self, workspace: str, scratch: str, files: dict[str, bytes]) -> None:
        self.workspace = workspace
        self.scratch = scratch
        self.files = files
        self.layer: Layer | None = None


class Worker:
    """A process group with pipes for its output, and two more, apart from 0, 1 and 2, for commands and reports.

    A worker reports `began` once a cell can be interrupted, then what the cell made, then `done`. One that is
    slow to start first reports `starting`, and the time until `began` does not count against the run.
    """

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.unsent = bytearray()
        self.is_new = True
        self._reader = frames.Reader()
        self._writer = frames.Writer()
        self.stdout, stdout = os.pipe()
        self.stderr, stderr = os.pipe()
        self.reports, reports = os.pipe()
        commands, self.commands = os.pipe()
        try:
            self.pid = os.fork()
            if self.pid == 0:
                self._start_child(stdout, stderr, commands, reports)
        except OSError:
            self.close()
            raise
        finally:
            for end in (stdout, stderr, commands, reports):
                os.close(end)
        for end in (self.stdout, self.stderr, self.reports, self.commands):
            os.set_blocking(end, False)

    @classmethod
    def version(cls) -> str | None:
        """None when the language is not installed."""
        raise NotImplementedError

    @classmethod
    def build(cls, setting: Setting) -> None:
        """Fills RETORT_WORKER_CACHE, in a sandbox that runs no cell."""

    def become(self, commands: int, reports: int) -> None:
        """Runs in the new process."""
        raise NotImplementedError

    def submit(self, code: bytes) -> None:
        self.unsent += self._writer.encode({"type": "run"}, code)

    def parse(self, data: bytes) -> Iterable[tuple[Header, bytes]]:
        return self._reader.feed(data)

    def interrupt(self) -> None:
        system.send_signal(-self.pid, signal.SIGINT)

    def kill(self) -> None:
        system.send_signal(-self.pid)
        system.send_signal(self.pid)

    def close(self) -> None:
        for end in (self.stdout, self.stderr, self.reports, self.commands):
            os.close(end)

    def _start_child(self, stdout: int, stderr: int, commands: int, reports: int) -> None:
        try:
            os.setsid()
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
            os.dup2(stdout, 1)
            os.dup2(stderr, 2)
            system.close_descriptors(keep=(commands, reports))
            system.set_dumpable(True)
            if self.setting.layer:
                self.setting.layer.enter()
            self.become(commands, reports)
        except BaseException as error:
            os.write(2, f"{type(error).__name__}: {error}\n".encode(errors="replace"))
        finally:
            os._exit(1)
