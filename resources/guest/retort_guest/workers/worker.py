"""The supervisor's handle on one language's process."""

from __future__ import annotations

from retort_guest import frames, system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from retort_guest.frames import Header
    from retort_guest.services.package_layer import Layer


class Setting:
    def __init__(self, workspace: str, scratch: str, files: dict[str, bytes]) -> None:
        self.workspace = workspace
        self.scratch = scratch
        self.files = files
        self.layer: Layer | None = None
        self.ipython = b""  # The archive of the pinned IPython, if this interpreter lacks it.
        self.proxy_socket = -1  # One that listens already, where the sandbox has no loopback of its own.


class Worker:
    """A child that runs cells. Where children are not forks, what it holds when it starts must be fit for pickle.

    A worker reports `began` once a cell can be interrupted, then what the cell made, then `done`. One that is
    slow to start first reports `starting`, and the time until `began` does not count against the run.
    """

    language = ""
    starts_at_once = False  # It gets ready while the host does, rather than at its first cell.
    stop_reaches_children = system.STOP_REACHES_CHILDREN

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.unsent = bytearray()
        self.is_new = True
        self._reader = frames.Reader()
        self._writer = frames.Writer()
        self.child = system.Child(self._enter, setting.files, has_output=True)
        self.processes = {self.child.pid}  # Stop spares these.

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

    def submit(self, code: bytes, language: str) -> None:
        self.unsent += self._writer.encode({"type": "run", "language": language}, code)

    def expect_code(self, expected: bool) -> None:
        """Between cells: a model has begun or ceased to write."""

    def acknowledge(self) -> None:
        """All that it printed before its last display has been read."""
        self.unsent += self._writer.encode({"type": "seen"}, b"")

    def parse(self, data: bytes) -> Iterable[tuple[Header, bytes]]:
        return self._reader.feed(data)

    def interrupt(self) -> None:
        self.child.interrupt()

    def _enter(self, commands: int, reports: int) -> None:
        system.set_dumpable(True)
        if self.setting.layer:
            self.setting.layer.enter()
        self.become(commands, reports)
