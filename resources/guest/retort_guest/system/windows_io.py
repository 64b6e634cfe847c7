"""Windows: descriptors that never block. Only sockets can be waited for, so threads wait for pipes and ring a bell."""

from __future__ import annotations

import sys

assert sys.platform == "win32"

import _operator
import _thread
import _winapi
import os
import select
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from .windows_jobs import Handle
from .windows_text import Transcoder

PIPE_SIZE = 64 << 10
_STOP_CHECK_SECONDS = 0.1


@cache
def _bell() -> tuple[socket.socket, socket.socket]:
    ends = socket.socketpair()
    for end in ends:
        end.setblocking(False)
    ends[1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return ends


class Threaded:
    """Does one blocking step at a time, so a reader that falls behind holds up the writer."""

    is_busy = False

    def is_ready(self) -> bool:
        """If not, the bell rings when it may be."""
        raise NotImplementedError

    def read(self, size: int) -> bytes:
        raise NotImplementedError

    def _begin(self, step: Callable[[], object]) -> None:
        ringer = _bell()[1]

        def run() -> None:
            try:
                step()
            finally:
                self.is_busy = False
                with suppress(OSError):
                    ringer.send(b"!")

        self.is_busy = True
        _thread.start_new_thread(run, ())


class Incoming(Threaded):
    """Its thread reads no bytes, so they stay in the pipe, where they can be counted, until they are asked for."""

    def __init__(self, handle: Handle, is_text: bool = False) -> None:
        self.handle = handle
        self._text = Transcoder() if is_text else None

    def waiting(self) -> int:
        """-1 at the end."""
        try:
            return int(_winapi.PeekNamedPipe(self.handle.value)[0])
        except OSError:
            return -1

    def is_ready(self) -> bool:
        if self.is_busy:
            return False
        if self.waiting():
            return True
        self._begin(lambda: self._take(0))
        return False

    def read(self, size: int) -> bytes:
        waiting = self.waiting()
        if waiting < 0:
            return b""
        data = self._take(min(waiting, size)) if waiting else b""
        data = self._text.feed(data) if self._text else data
        if not data:
            raise BlockingIOError
        return data

    def read_rest(self) -> bytes:
        waiting = self.waiting()
        data = self._take(waiting) if waiting > 0 else b""
        return self._text.feed(data, is_last=True) if self._text else data

    def _take(self, size: int) -> bytes:
        try:
            reading, _ = _winapi.ReadFile(self.handle.value, size, overlapped=True)
            reading.GetOverlappedResult(True)
        except OSError:
            return b""
        return reading.getbuffer() or b""


class HostInput(Threaded):
    """Its thread reads ahead, which works with a handle of any kind."""

    def __init__(self, handle: int) -> None:
        self._handle = handle
        self._data: bytes | None = None

    def is_ready(self) -> bool:
        if not self.is_busy and self._data is None:
            self._begin(self._fill)
        return not self.is_busy

    def read(self, size: int) -> bytes:
        if self.is_busy or self._data is None:
            raise BlockingIOError
        data, self._data = self._data[:size], self._data[size:] or None
        return data

    def _fill(self) -> None:
        try:
            self._data = _winapi.ReadFile(self._handle, PIPE_SIZE)[0]
        except OSError:
            self._data = b""


class Outgoing(Threaded):
    def __init__(self, handle: Handle) -> None:
        self._handle = handle
        self._is_broken = False

    def is_ready(self) -> bool:
        return not self.is_busy

    def write(self, data: bytes | bytearray) -> int:
        if self.is_busy:
            raise BlockingIOError
        if self._is_broken:
            raise BrokenPipeError
        piece = bytes(data[: 2 * PIPE_SIZE])
        self._begin(lambda: self._send(piece))
        return len(piece)

    def _send(self, piece: bytes) -> None:
        try:
            while piece:
                piece = piece[_winapi.WriteFile(self._handle.value, piece)[0] :]
        except OSError:
            self._is_broken = True


class _Connection:
    """Any user can connect on the loopback, so a client's first bytes must be the listener's secret."""

    def __init__(self, client: socket.socket, secret: bytes) -> None:
        self.socket = client
        self._secret = secret
        self._shown = b""

    def read(self, size: int) -> bytes:
        while len(self._shown) < len(self._secret):
            if not (data := self.socket.recv(len(self._secret) - len(self._shown))):
                return b""
            self._shown += data
        is_right = _operator._compare_digest(self._shown, self._secret)
        return self.socket.recv(size) if is_right else b""


pipes: dict[int, Threaded] = {}
_connections: dict[int, _Connection] = {}


def read(descriptor: int, size: int) -> bytes:
    return (pipes.get(descriptor) or _connections[descriptor]).read(size)


def write(descriptor: int, data: bytes | bytearray) -> int:
    pipe = pipes.get(descriptor)
    return pipe.write(data) if isinstance(pipe, Outgoing) else _connections[descriptor].socket.send(data)


def close(descriptor: int) -> None:
    if not pipes.pop(descriptor, None):
        _connections.pop(descriptor).socket.close()


def unread_bytes(pipe: int) -> int:
    incoming = pipes.get(pipe)
    return max(incoming.waiting(), 0) if isinstance(incoming, Incoming) else 0


def read_rest(pipe: int) -> bytes:
    incoming = pipes[pipe]
    return incoming.read_rest() if isinstance(incoming, Incoming) else b""


def wait(readers: set[int], writers: set[int], seconds: float | None) -> tuple[set[int], set[int]]:
    bell = _bell()[0]
    watched = (readers | writers) & pipes.keys()
    while True:
        ready = {descriptor for descriptor in watched if pipes[descriptor].is_ready()}
        sockets = select.select([bell.fileno(), *(readers - watched)], writers - watched, (), 0 if ready else seconds)
        if bell.fileno() in sockets[0]:
            with suppress(BlockingIOError):
                bell.recv(4096)
        readable, writable = ready.union(sockets[0]) & readers, ready.union(sockets[1]) & writers
        if readable or writable or seconds is not None:
            return readable, writable


def await_socket(descriptor: int) -> None:
    while not select.select([descriptor], (), (), _STOP_CHECK_SECONDS)[0]:
        pass


class Listener:
    def __init__(self, folder: str, name: str, backlog: int, hidden: bool = False) -> None:
        self._secret = os.urandom(16).hex()
        self._socket = socket.socket()
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        self._socket.bind(("127.0.0.1", 0))
        self._socket.listen(backlog)
        self._socket.setblocking(False)
        self.address = f"{self._socket.getsockname()[1]}:{self._secret}"
        self.descriptor = self._socket.fileno()

    def accept(self) -> int:
        client, _ = self._socket.accept()
        client.setblocking(False)
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        _connections[client.fileno()] = _Connection(client, self._secret.encode())
        return client.fileno()


def connect(address: str) -> socket.socket:
    port, _, secret = address.partition(":")
    if not secret:
        raise ConnectionRefusedError
    connection = socket.socket()
    try:
        connection.settimeout(None)  # A cell may have set a default.
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection.connect(("127.0.0.1", int(port)))
        connection.sendall(secret.encode())
    except BaseException:
        connection.close()
        raise
    return connection
