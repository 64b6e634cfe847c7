"""Sockets by which a worker reaches a service in the supervisor. They carry frames."""

from __future__ import annotations

import _socket  # The socket module would slow every start.
import os
from contextlib import suppress

from . import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .frames import Header
    from .service import Service

_LONGEST_ADDRESS = 100
_MAX_CONNECTIONS = 32


def _at(path: str, act: Callable[[str], None]) -> None:
    if len(os.fsencode(path)) <= _LONGEST_ADDRESS:
        act(path)
        return
    here = os.open(".", os.O_RDONLY)
    try:
        os.chdir(os.path.dirname(path))
        act(os.path.basename(path))
    finally:
        os.fchdir(here)
        os.close(here)


class Client:
    """The worker's end, which blocks. Raises OSError where the service cannot be reached."""

    def __init__(self, path: str) -> None:
        self._socket = _socket.socket(_socket.AF_UNIX)
        self._reader = frames.Reader()
        self._writer = frames.Writer()
        try:
            self._socket.settimeout(None)  # A cell may have set a default.
            _at(path, self._socket.connect)
        except BaseException:
            self.close()
            raise

    def fileno(self) -> int:
        return self._socket.fileno()

    def send(self, header: Header, payload: bytes = b"") -> None:
        self._socket.sendall(self._writer.encode(header, payload), getattr(_socket, "MSG_NOSIGNAL", 0))

    def receive(self) -> Iterator[tuple[Header, bytes]]:
        """Waits for more bytes, and yields the messages that they complete."""
        data = self._socket.recv(frames.MAX_PAYLOAD)
        if not data:
            raise ConnectionResetError
        return self._reader.feed(data)

    def close(self) -> None:
        self._socket.close()


class Peer:
    """The service's end of one connection, which never blocks."""

    def __init__(self, listener: Listener, descriptor: int) -> None:
        self._listener = listener
        self._service = listener.service
        self._descriptor = descriptor
        self._reader = frames.Reader()
        self._writer = frames.Writer()
        self._unsent = bytearray()
        os.set_blocking(descriptor, False)
        self.listen(True)

    def listen(self, listening: bool) -> None:
        if listening:
            self._service.readers[self._descriptor] = self.read
        else:
            self._service.readers.pop(self._descriptor, None)

    def read(self) -> bool:
        """Whether there may be more."""
        try:
            data = os.read(self._descriptor, frames.MAX_PAYLOAD)
            messages = list(self._reader.feed(data))
        except BlockingIOError:
            return False
        except (OSError, ValueError, RecursionError):
            data, messages = b"", []
        for header, payload in messages:
            if self in self._listener.peers and len(payload) <= frames.MAX_PAYLOAD:
                self._listener.on_message(self, header, payload)
        if not data:
            self.close()
        return self in self._listener.peers

    def send(self, header: Header, payload: bytes = b"") -> None:
        self._unsent += self._writer.encode(header, payload)
        self._service.writers[self._descriptor] = self._write

    def close(self) -> None:
        if self in self._listener.peers:
            self._listener.peers.remove(self)
            self.listen(False)
            self._service.writers.pop(self._descriptor, None)
            os.close(self._descriptor)
            self._listener.on_close(self)

    def _write(self) -> None:
        try:
            del self._unsent[: os.write(self._descriptor, self._unsent)]
        except BlockingIOError:
            return
        except OSError:
            self._unsent.clear()
        if not self._unsent:
            del self._service.writers[self._descriptor]


class Listener:
    def __init__(
        self,
        service: Service,
        name: str,
        on_message: Callable[[Peer, Header, bytes], None],
        on_close: Callable[[Peer], None],
    ) -> None:
        self.service = service
        self.on_message = on_message
        self.on_close = on_close
        self.peers: set[Peer] = set()
        self.path = os.path.join(service.setting.scratch, name)
        with suppress(OSError):  # Cells run well enough without the service.
            os.makedirs(service.setting.scratch, 0o700, exist_ok=True)
            self._socket = _socket.socket(_socket.AF_UNIX)
            _at(self.path, self._socket.bind)
            self._socket.listen(_MAX_CONNECTIONS)
            self._socket.setblocking(False)
            service.readers[self._socket.fileno()] = self.accept

    def accept(self) -> None:
        with suppress(OSError, AttributeError):
            descriptor, _ = self._socket._accept()  # type: ignore[attr-defined]
            if len(self.peers) < _MAX_CONNECTIONS:
                self.peers.add(Peer(self, descriptor))
            else:
                os.close(descriptor)
