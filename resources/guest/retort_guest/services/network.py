"""The proxy on the sandbox's loopback. It only carries bytes: the host reads them and decides.

Each message has the connection's number in `tunnel`. The guest says `open` when a client connects, and `end` when it
will send no more. Both sides send `data`, confirm `bytes` with `taken`, and say `close`. At most 256 KiB of a tunnel
may be unconfirmed, so a stuck one holds up no other.
"""

from __future__ import annotations

import os
import socket
import time
from contextlib import suppress

from retort_guest import frames

from .service import Service

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from retort_guest.frames import Header
    from retort_guest.workers.worker import Setting

    from .proxy_login import Login

# The host has the same two limits.
_MAX_TUNNELS = 128
_WINDOW = 256 << 10
_LINGER_SECONDS = 20
_MAX_LOGINS = 64


def _watch(actions: dict[int, Callable[[], object]], descriptor: int, action: Callable[[], object] | None) -> None:
    if action:
        actions[descriptor] = action
    else:
        actions.pop(descriptor, None)


class _Tunnel:
    def __init__(self, proxy: Proxy, number: int, client: socket.socket, start: bytes) -> None:
        self._proxy = proxy
        self._number = number
        self._client = client
        self._unwritten = bytearray()
        self._in_flight = len(start)
        self._owed = 0
        self._client_is_done = False
        self._host_is_done = False
        self.close_at: float | None = None
        self._send("open")
        if start:
            self._send("data", start)
        self._update()

    def receive(self, header: Header, payload: bytes) -> None:
        if header["type"] == "data":
            self._unwritten += payload
        elif header["type"] == "taken":
            self._in_flight -= header["bytes"]
        else:
            self._host_is_done = True
        self._update()

    def close(self) -> None:
        self._send("close")
        _watch(self._proxy.readers, self._client.fileno(), None)
        _watch(self._proxy.writers, self._client.fileno(), None)
        self._client.close()
        self._proxy.forget(self._number)

    def _send(self, kind: str, payload: bytes = b"", **details: int) -> None:
        if not self._host_is_done:
            self._proxy.send({"type": kind, "tunnel": self._number, **details}, payload)

    def _room(self) -> int:
        return frames.MAX_PAYLOAD if self._host_is_done else min(_WINDOW - self._in_flight, frames.MAX_PAYLOAD)

    def _read(self) -> None:
        try:
            data = self._client.recv(self._room())
        except BlockingIOError:
            return
        except OSError:
            self.close()
            return
        self._in_flight += len(data)
        self._client_is_done = not data
        self._send("data" if data else "end", data)
        self._update()

    def _write(self) -> None:
        try:
            count = self._client.send(self._unwritten)
        except BlockingIOError:
            return
        except OSError:
            self.close()
            return
        del self._unwritten[:count]
        self._owed += count
        if self._owed >= _WINDOW // 4:
            self._send("taken", bytes=self._owed)
            self._owed = 0
        self._update()

    def _update(self) -> None:
        if self._host_is_done and not self._unwritten:
            if self._client_is_done:
                self.close()
                return
            # Closing on a client that is still sending would reset the connection, and lose it the answer.
            if self.close_at is None:
                with suppress(OSError):
                    self._client.shutdown(socket.SHUT_WR)
                self.close_at = time.monotonic() + _LINGER_SECONDS
                self._proxy.wake_at = self._proxy.wake_at or self.close_at
        can_read = not self._client_is_done and self._room() > 0
        _watch(self._proxy.readers, self._client.fileno(), self._read if can_read else None)
        _watch(self._proxy.writers, self._client.fileno(), self._write if self._unwritten else None)


class Proxy(Service):
    def __init__(self, setting: Setting, settings: Header) -> None:
        super().__init__(setting, settings)
        self._tunnels: dict[int, _Tunnel] = {}
        self._count = 0
        self._logins: list[Login] = []
        self._admitted: list[tuple[socket.socket, bytes]] = []  # They wait for a tunnel.
        self._secret = ""
        if setting.proxy_socket >= 0:  # Every program on the computer can reach this one.
            self._secret = os.urandom(16).hex()
            self._listener = socket.socket(fileno=setting.proxy_socket)
            self._listener.set_inheritable(False)
        else:
            self._listener = socket.socket()
            self._listener.bind(("127.0.0.1", 0))
            self._listener.listen(1024)
        self._listener.setblocking(False)
        self._accept_while_room()

    def environment(self) -> dict[str, str]:
        login = f"retort:{self._secret}@" if self._secret else ""
        url = f"http://{login}127.0.0.1:{self._listener.getsockname()[1]}"
        variables = {"http_proxy": url, "https_proxy": url, "no_proxy": "localhost,127.0.0.1"}
        return {**variables, **{name.upper(): value for name, value in variables.items()}}

    def receive(self, header: Header, payload: bytes) -> None:
        if tunnel := self._tunnels.get(header["tunnel"]):
            tunnel.receive(header, payload)

    def wake(self) -> None:
        for tunnel in list(self._tunnels.values()):
            if tunnel.close_at and tunnel.close_at <= time.monotonic():
                tunnel.close()
        self.wake_at = min((each.close_at for each in self._tunnels.values() if each.close_at), default=None)

    def forget(self, number: int) -> None:
        del self._tunnels[number]
        if self._admitted:
            self._open(*self._admitted.pop(0))
        self._accept_while_room()

    def _accept_while_room(self) -> None:
        _watch(self.readers, self._listener.fileno(), self._accept if len(self._tunnels) < _MAX_TUNNELS else None)

    def _accept(self) -> None:
        try:
            client, _ = self._listener.accept()
        except OSError:
            return
        client.setblocking(False)
        with suppress(OSError):
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if not self._secret:
            self._open(client, b"")
            return
        from .proxy_login import Login

        # Strangers who stay silent give way, so they cannot keep cells out.
        self._logins = [login for login in self._logins if login.is_open]
        if len(self._logins) >= _MAX_LOGINS:
            self._logins.pop(0).close()
        self._logins.append(Login(self, client, self._secret, self._open))

    def _open(self, client: socket.socket, start: bytes) -> None:
        if len(self._tunnels) >= _MAX_TUNNELS:
            self._admitted.append((client, start))
            return
        self._count += 1
        self._tunnels[self._count] = _Tunnel(self, self._count, client, start)
        self._accept_while_room()
