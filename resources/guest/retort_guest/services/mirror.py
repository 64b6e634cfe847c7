"""The far side of the workspace mirror. The host decides what travels.

The host remembers what both sides last had, by SHA-256, so only changes travel. Deletions come back last, and not at
all from a run with a new file that had to stay behind, since that may be the same data. When a sandbox is used again,
the workspace wins where both have a file. Stop gives files that are coming back 5 s more; the rest follow after the
next run. Of the permissions only the owner's executable bit travels. Content that the host did not ask for, or two
minutes without an answer, ends the sandbox.

Paths are the payload, as raw bytes.

- Host: scan (tell what changed), get, folder, remove; cancel drops the scans, gets and marks not yet done.
- Both: file (its path and `executable`), data, end (whether it is `whole`); mark, whose `number` is echoed when all
  before it is done.
- Guest: entry (`kind`, `size`, `hash`, `executable`), gone; partial (a folder past the limits); unread and unwritten
  (with a `reason`); working (a long scan goes on).
"""

from __future__ import annotations

import errno
import hashlib
import os
import shutil
import stat
import sys
import time
from collections import deque
from contextlib import suppress

from retort_guest.frames import MAX_PAYLOAD

from .service import Service

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import BinaryIO

    from retort_guest.frames import Header
    from retort_guest.workers.worker import Setting

if sys.platform == "win32":  # There only variables are rebuilt on a mirror, with no sandbox.
    _PLAINLY = os.O_BINARY
else:
    _PLAINLY = os.O_NOFOLLOW | os.O_NONBLOCK | os.O_NOCTTY

_JUNCTION = 0xA0000003
_SLICE_SECONDS = 0.01
# A file written this recently could be written again and keep its timestamps.
_DOUBT_SECONDS = 2.1
_FOLDER = {"kind": "folder"}


def _signature(status: os.stat_result) -> object:
    return status.st_ino, status.st_mode, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _lasting_signature(status: os.stat_result) -> object:
    return _signature(status) if status.st_mtime + _DOUBT_SECONDS < time.time() else None


def _file(status: os.stat_result, digest: str) -> Header:
    return {"kind": "file", "size": status.st_size, "hash": digest, "executable": bool(status.st_mode & stat.S_IXUSR)}


def _open_regular(path: bytes) -> BinaryIO:
    descriptor = os.open(path, os.O_RDONLY | _PLAINLY)
    if not stat.S_ISREG(os.fstat(descriptor).st_mode):
        os.close(descriptor)
        raise OSError(errno.EINVAL, "It is not an ordinary file")
    return open(descriptor, "rb")


def _pieces(file: BinaryIO, size: int) -> Iterator[bytes]:
    while piece := file.read(min(size, MAX_PAYLOAD)):
        size -= len(piece)
        yield piece


def _is_real_folder(status: os.stat_result) -> bool:
    return stat.S_ISDIR(status.st_mode) and getattr(status, "st_reparse_tag", 0) != _JUNCTION


def _is_folder(path: bytes) -> bool:
    return os.path.isdir(path) and _is_real_folder(os.lstat(path))


def _remove(path: bytes) -> None:
    if _is_folder(path):
        shutil.rmtree(path)
    elif os.path.lexists(path):
        os.unlink(path)


class Arrival:
    """A file from the host, which takes its name only once it is whole."""

    def __init__(self, path: bytes, target: bytes, header: Header) -> None:
        self.path = path
        self._target = target
        self._header = header
        self._temporary = os.path.join(os.path.dirname(target), b".retort-" + os.urandom(8).hex().encode())
        os.makedirs(os.path.dirname(target), exist_ok=True)
        mode = 0o777 if header["executable"] else 0o666
        self.file = os.fdopen(os.open(self._temporary, os.O_WRONLY | os.O_CREAT | os.O_EXCL | _PLAINLY, mode), "wb")

    def commit(self) -> os.stat_result:
        self.file.close()
        os.utime(self._temporary, (time.time(), self._header["modified"] / 1000))
        if _is_folder(self._target):
            _remove(self._target)
        os.replace(self._temporary, self._target)
        return os.lstat(self._target)

    def discard(self) -> None:
        with suppress(OSError):
            self.file.close()
        with suppress(OSError):
            os.unlink(self._temporary)


class Mirror(Service):
    def __init__(self, setting: Setting, settings: Header) -> None:
        super().__init__(setting, settings)
        self._top = os.fsencode(setting.workspace) + b"/"
        # What the host has been told of each path, and a status that vouches for it.
        self._known: dict[bytes, tuple[object, Header]] = {}
        self._jobs: deque[Iterator[None]] = deque()
        self._arrival: Arrival | None = None
        self._read_budget = 0
        self._copy_budget = 0
        self._last_sign_of_life = 0.0

    def receive(self, header: Header, payload: bytes) -> None:
        kind = header["type"]
        if kind == "scan":
            self._jobs.append(self._scan())
        elif kind == "get":
            self._jobs.append(self._send_file(payload))
        elif kind == "mark":
            self._jobs.append(self._echo(header["number"]))
        elif kind == "cancel":
            self._jobs.clear()
        else:
            self._write(kind, header, payload)
        self.drained()

    def drained(self) -> None:
        if self._jobs:
            self.wake_at = 0

    def wake(self) -> None:
        """Works in slices, between which the supervisor answers the host."""
        start = time.monotonic()
        while self._jobs and not self.congested and time.monotonic() < start + _SLICE_SECONDS:
            try:
                next(self._jobs[0])
            except StopIteration:
                self._jobs.popleft()
        if self._jobs and not self.congested:
            self.wake_at = 0
            if start > self._last_sign_of_life + 5:
                self._last_sign_of_life = start
                self.send({"type": "working"})

    def _write(self, kind: str, header: Header, payload: bytes) -> None:
        arrival = self._arrival
        path = arrival.path if arrival else payload
        try:
            if kind == "remove":
                self._known.pop(path, None)
                _remove(self._top + path)
            elif kind == "folder":
                if not _is_folder(self._top + path):
                    _remove(self._top + path)
                    os.makedirs(self._top + path)
                self._known[path] = (None, _FOLDER)
            elif kind == "file":
                self._arrival = Arrival(path, self._top + path, header)
            elif arrival and kind == "data":
                arrival.file.write(payload)
            elif arrival:
                if header["whole"]:
                    status = arrival.commit()
                    self._known[path] = (_lasting_signature(status), _file(status, header["hash"]))
                arrival.discard()
                self._arrival = None
        except OSError as error:
            if arrival:
                arrival.discard()
            self._arrival = None
            self._known.pop(path, None)
            with suppress(OSError):
                os.unlink(self._top + path)  # An outdated copy would mislead the code.
            self.send({"type": "unwritten", "reason": error.strerror}, path)

    def _echo(self, number: int) -> Iterator[None]:
        self.send({"type": "mark", "number": number})
        yield

    def _scan(self) -> Iterator[None]:
        self._read_budget = self._copy_budget = self.settings["copy_bytes"]
        for path in list(self._known):
            try:
                os.lstat(self._top + path)
            except (FileNotFoundError, NotADirectoryError):
                del self._known[path]
                self.send({"type": "gone"}, path)
            except OSError:
                pass  # What cannot be seen may still be there.
            yield
        folders = deque([b""])
        while folders:
            prefix = folders.popleft()
            try:
                yield from self._scan_folder(prefix, folders)
            except OSError as error:
                self.send({"type": "unread", "reason": error.strerror}, prefix or b".")

    def _scan_folder(self, prefix: bytes, folders: deque[bytes]) -> Iterator[None]:
        is_too_deep = prefix.count(b"/") >= self.settings["depth"]
        is_partial = False
        with os.scandir(self._top + prefix) as listing:
            for entry in listing:
                yield
                path = prefix + entry.name
                if is_too_deep or (path not in self._known and len(self._known) >= self.settings["entries"]):
                    is_partial = True
                    continue
                try:
                    signature, description = yield from self._describe(path)
                except FileNotFoundError:
                    continue
                except OSError:
                    signature, description = None, {"kind": "unreadable"}
                if path not in self._known or self._known[path][1] != description:
                    self.send({"type": "entry", **description}, path)
                self._known[path] = (signature, description)
                if description == _FOLDER:
                    folders.append(path + b"/")
        if is_partial:
            self.send({"type": "partial"}, prefix or b".")

    def _describe(self, path: bytes) -> Generator[None, None, tuple[object, Header]]:
        status = os.lstat(self._top + path)
        if not stat.S_ISREG(status.st_mode):
            return None, _FOLDER if _is_real_folder(status) else {"kind": "special"}
        if path in self._known and self._known[path][0] == _signature(status):
            return self._known[path]
        if status.st_size > min(self.settings["file_bytes"], self._read_budget):
            return None, {"kind": "large", "size": status.st_size}
        self._read_budget -= status.st_size
        signature = _lasting_signature(status)
        digest = hashlib.sha256()
        with _open_regular(self._top + path) as file:
            for piece in _pieces(file, status.st_size):
                digest.update(piece)
                yield
        return signature, _file(status, digest.hexdigest())

    def _send_file(self, path: bytes) -> Iterator[None]:
        digest = hashlib.sha256()
        try:
            with _open_regular(self._top + path) as file:
                status = os.fstat(file.fileno())
                if status.st_size > min(self.settings["file_bytes"], self._copy_budget):
                    raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
                self._copy_budget -= status.st_size
                self.send({"type": "file", **_file(status, "")}, path)
                for piece in _pieces(file, status.st_size):
                    digest.update(piece)
                    self.send({"type": "data"}, piece)
                    yield
                is_whole = file.tell() == status.st_size
        except OSError as error:
            self.send({"type": "unread", "reason": error.strerror}, path)
            return
        self.send({"type": "end", "whole": is_whole})
        if path not in self._known or self._known[path][1].get("hash") != digest.hexdigest():
            self._known[path] = (None, {})  # It changed since the scan, so the next one tells of it.
