"""Sockets by which a worker reaches a service in the supervisor. They carry frames."""

from __future__ import annotations

import _socket  # The socket module would slow every start.
from contextlib import suppress

from retort_guest import frames, system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from retort_guest.frames import Header

    from .service import Service

_MAX_CONNECTIONS = 32


class Client:
    """The worker's end, which blocks. Raises OSError where the service cannot be reached."""

    def __init__(self, address: str) -> None:
        self._socket = system.connect(address)
        self._reader = frames.Reader()
        self._writer = frames.Writer()

    def fileno(self) -> int:
        return self._socket.fileno()

    def send(self, header: Header, payload: bytes = b"") -> None:
        self._socket.sendall(self._writer.encode(header, payload), getattr(_socket, "MSG_NOSIGNAL", 0))

    def receive(self) -> Iterator[tuple[Header, bytes]]:
        """Waits for more bytes, and yields the messages that they complete."""
        system.await_socket(self.fileno())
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
        self.listen(True)

    @property
    def backlog(self) -> int:
        """Bytes that the worker has yet to take."""
        return len(self._unsent)

    def listen(self, listening: bool) -> None:
        if listening:
            self._service.readers[self._descriptor] = self.read
        else:
            self._service.readers.pop(self._descriptor, None)

    def read(self) -> bool:
        """Whether there may be more."""
        try:
            data = system.read(self._descriptor, frames.MAX_PAYLOAD)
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
            system.close(self._descriptor)
            self._listener.on_close(self)

    def _write(self) -> None:
        try:
            del self._unsent[: system.write(self._descriptor, self._unsent)]
        except BlockingIOError:
            return
        except OSError:
            self._unsent.clear()
        if not self._unsent:
            del self._service.writers[self._descriptor]
        self._listener.on_written()


class Listener:
    def __init__(
        self,
        service: Service,
        name: str,
        on_message: Callable[[Peer, Header, bytes], None],
        on_close: Callable[[Peer], None],
        on_written: Callable[[], None] = lambda: None,
    ) -> None:
        self.service = service
        self.on_message = on_message
        self.on_close = on_close
        self.on_written = on_written
        self.peers: set[Peer] = set()
        self.address = ""
        with suppress(OSError):  # Cells run well enough without the service.
            self._socket = system.Listener(service.setting.scratch, name, _MAX_CONNECTIONS)
            self.address = self._socket.address
            service.readers[self._socket.descriptor] = self.accept

    def accept(self) -> None:
        with suppress(OSError, AttributeError):
            descriptor = self._socket.accept()
            if len(self.peers) < _MAX_CONNECTIONS:
                self.peers.add(Peer(self, descriptor))
            else:
                system.close(descriptor)
