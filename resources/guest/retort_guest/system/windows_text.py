"""Windows: makes programs' output UTF-8 with plain line ends."""

from __future__ import annotations

import codecs


def _as_utf8(line: bytes) -> bytes:
    try:
        line.decode()
    except UnicodeDecodeError:
        return line.decode("oem", errors="replace").encode()
    return line


def _unfinished(data: bytes) -> int:
    """How many bytes at the end may be the start of a character or of CRLF."""
    if data.endswith(b"\r"):
        return 1
    tail = data[-3:]
    return len(tail) - codecs.utf_8_decode(tail, "replace", False)[1]


class Transcoder:
    """Each line that is not UTF-8 is taken to be in the OEM code page, which older console programs write."""

    def __init__(self) -> None:
        self._held = b""

    def feed(self, data: bytes, is_last: bool = False) -> bytes:
        data = self._held + data
        end = len(data) - (0 if is_last else _unfinished(data))
        data, self._held = data[:end].replace(b"\r\n", b"\n"), data[end:]
        return data if data.isascii() else b"\n".join(map(_as_utf8, data.split(b"\n")))
