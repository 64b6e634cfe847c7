"""Linux and macOS: the supervisor's own process, descriptors and sockets."""

from __future__ import annotations

import sys

assert sys.platform != "win32"

import _socket  # The socket module would slow every start.
import fcntl
import os
import resource
import select
import signal
import termios
from contextlib import suppress

if sys.platform == "darwin":
    from . import macos as kernel
else:
    from . import linux as kernel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Whether a child is a new interpreter rather than a fork. Apple's frameworks crash in a fork.
SPAWNS = sys.platform == "darwin" or bool(os.environ.get("RETORT_SPAWN_WORKERS"))
STOP_REACHES_CHILDREN = True
_LONGEST_ADDRESS = 100

read = os.read
write = os.write
close = os.close
lead_group = kernel.lead_group
all_processes = kernel.all_processes
living_children = kernel.living_children
set_dumpable = kernel.set_dumpable


def prepare(keep: int, has_keeper: bool) -> None:
    """Sets up the supervisor's process. Of inherited descriptors past 2, only `keep` stays."""
    close_descriptors(keep=(keep,))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if not set_dumpable(False) and os.getpid() == 1:
        sys.exit("This Python has no working ctypes module, which the sandbox needs. Choose another interpreter.")
    # With no handler, process 1 gets no signal from inside its sandbox.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    tasks = int(os.environ.pop("RETORT_TASK_LIMIT", "0"))
    hard = resource.getrlimit(resource.RLIMIT_NPROC)[1]
    if tasks and (hard == resource.RLIM_INFINITY or tasks < hard):
        resource.setrlimit(resource.RLIMIT_NPROC, (tasks, tasks))
    if sys.platform == "linux":
        with suppress(OSError):  # With room for only one frame, the host and the supervisor would work in turns.
            fcntl.fcntl(0, fcntl.F_SETPIPE_SZ, 512 << 10)
    if has_keeper:
        kernel.adopt_orphans(in_sandbox=True)


def start_keeper(clean_up: Callable[[], None]) -> None:
    """Returns in a child. The parent stays, to clean up when either the host or that child goes away."""
    kernel.adopt_orphans()
    child_gone, held_by_child = os.pipe()
    if os.fork() == 0:
        os.close(child_gone)
        kernel.adopt_orphans()
        return
    os.close(held_by_child)
    terminated, wake = os.pipe()
    signal.signal(signal.SIGTERM, lambda *_: os.write(wake, b"!"))
    kernel.wait_for_host_to_end(or_readable=(child_gone, terminated))
    clean_up()
    os._exit(0)


def temporary_folder() -> str:
    return os.environ.get("TMPDIR", "/tmp")


def flush_c_streams() -> None:
    if kernel.libc is not None:
        kernel.libc.fflush(None)


def unblock_interrupts() -> None:
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


def interrupt_after(seconds: float) -> None:
    """In a child, calls the handler of SIGINT later. 0 cancels that."""
    signal.signal(signal.SIGALRM, signal.getsignal(signal.SIGINT))
    signal.setitimer(signal.ITIMER_REAL, seconds)


def kill_process(target: int, number: int = signal.SIGKILL) -> bool:
    try:
        os.kill(target, number)
    except OSError:
        return False
    return True


def close_descriptors(keep: tuple[int, ...]) -> None:
    for name in os.listdir("/dev/fd"):
        if int(name) > 2 and int(name) not in keep:
            with suppress(OSError):  # One was the listing's own.
                os.close(int(name))


def unread_bytes(pipe: int) -> int:
    """In a child, this also answers for its stdout and stderr."""
    try:
        return int.from_bytes(fcntl.ioctl(pipe, termios.FIONREAD, bytes(4)), sys.byteorder)
    except OSError:
        return 0


def read_rest(pipe: int) -> bytes:
    """Only what is there now: a background job may hold the pipe open and write for ever."""
    size = unread_bytes(pipe)
    with suppress(BlockingIOError):
        return os.read(pipe, size) if size else b""
    return b""


def wait(readers: set[int], writers: set[int], seconds: float | None) -> tuple[set[int], set[int]]:
    """Those that are ready, or seem so. Both may be empty."""
    if sys.platform == "darwin":  # Apple's Python has no poll.
        readable, writable, _ = select.select(readers, writers, (), seconds)
        return set(readable), set(writable)
    poll = select.poll()
    for descriptor in readers | writers:
        poll.register(descriptor, select.POLLIN * (descriptor in readers) | select.POLLOUT * (descriptor in writers))
    events = poll.poll(None if seconds is None else seconds * 1000)
    return (
        {descriptor for descriptor, event in events if event & ~select.POLLOUT} & readers,
        {descriptor for descriptor, event in events if event & ~select.POLLIN} & writers,
    )


def await_socket(descriptor: int) -> None:
    """Comes before a blocking read that Stop must be able to end. Here a signal ends the read itself."""


def _at(address: str, act: Callable[[str], None]) -> None:
    if "/" not in address:
        act("\0" + address)
    elif len(os.fsencode(address)) <= _LONGEST_ADDRESS:
        act(address)
    else:
        here = os.open(".", os.O_RDONLY)
        try:
            os.chdir(os.path.dirname(address))
            act(os.path.basename(address))
        finally:
            os.fchdir(here)
            os.close(here)


class Listener:
    """A socket that only this user's processes can use. One that is `hidden` is, where possible, no file to delete."""

    def __init__(self, folder: str, name: str, backlog: int, hidden: bool = False) -> None:
        self._is_abstract = hidden and sys.platform == "linux"
        self.address = "retort-" + os.urandom(12).hex() if self._is_abstract else os.path.join(folder, name)
        if not self._is_abstract:
            os.makedirs(folder, 0o700, exist_ok=True)
        self._socket = _socket.socket(_socket.AF_UNIX)
        _at(self.address, self._socket.bind)
        self._socket.listen(backlog)
        self._socket.setblocking(False)
        self.descriptor = self._socket.fileno()

    def accept(self) -> int:
        """A descriptor that never blocks. Raises OSError when nobody is there."""
        descriptor: int = self._socket._accept()[0]  # type: ignore[attr-defined]
        client = _socket.socket(fileno=descriptor)
        if sys.platform == "linux" and self._is_abstract:
            credentials = client.getsockopt(_socket.SOL_SOCKET, _socket.SO_PEERCRED, 12)
            if int.from_bytes(credentials[4:8], sys.byteorder) != os.geteuid():
                client.close()
                raise PermissionError
        client.setblocking(False)
        return client.detach()


def connect(address: str) -> _socket.socket:
    """To a Listener. The socket blocks."""
    connection = _socket.socket(_socket.AF_UNIX)
    try:
        connection.settimeout(None)  # A cell may have set a default.
        _at(address, connection.connect)
    except BaseException:
        connection.close()
        raise
    return connection
