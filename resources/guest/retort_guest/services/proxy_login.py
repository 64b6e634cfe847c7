"""Keeps other programs out of a proxy whose port the whole computer can reach. See docs/dev/guest.md."""

from __future__ import annotations

import base64
import hmac
import re
import socket
from collections.abc import Callable
from contextlib import suppress

from retort_guest.frames import MAX_PAYLOAD

from .service import Service

_END_OF_HEAD = re.compile(rb"\n\r?\n")
_CREDENTIALS = re.compile(rb"^proxy-authorization:[ \t]*basic +(\S+)[ \t]*\r?\n", re.IGNORECASE | re.MULTILINE)
_REFUSAL = (
    b'HTTP/1.1 407 Proxy Authentication Required\r\nProxy-Authenticate: Basic realm="Retort"\r\n'
    b"Content-Length: 0\r\nConnection: close\r\n\r\n"
)


class Login:
    """Reads a request's head. With the secret in it, `admit` gets the client and all it sent but that line."""

    def __init__(
        self, proxy: Service, client: socket.socket, secret: str, admit: Callable[[socket.socket, bytes], None]
    ) -> None:
        self.is_open = True
        self._proxy = proxy
        self._client = client
        self._expected = base64.b64encode(f"retort:{secret}".encode())
        self._admit = admit
        self._start = b""
        self._is_refused = False
        proxy.readers[client.fileno()] = self._read

    def close(self) -> None:
        self._leave()
        self._client.close()

    def _leave(self) -> None:
        self.is_open = False
        del self._proxy.readers[self._client.fileno()]

    def _read(self) -> None:
        try:
            data = self._client.recv(MAX_PAYLOAD - len(self._start))
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if not data:
            self.close()
        elif not self._is_refused:
            self._start += data
            end = _END_OF_HEAD.search(self._start)
            if end or len(self._start) == MAX_PAYLOAD:
                self._decide(end.end() if end else 0)

    def _decide(self, head_size: int) -> None:
        found = _CREDENTIALS.search(self._start, 0, head_size)
        if found and hmac.compare_digest(found[1], self._expected):
            self._leave()
            self._admit(self._client, self._start[: found.start()] + self._start[found.end() :])
            return
        # It stays open, since closing on a client that is still sending would lose it the answer.
        self._is_refused, self._start = True, b""
        with suppress(OSError):
            self._client.send(_REFUSAL)
            self._client.shutdown(socket.SHUT_WR)
