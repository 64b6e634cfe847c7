"""Answers the host's requests about one file, one at a time."""

from __future__ import annotations

import importlib
import json
import os
import signal
import threading
import time
from collections.abc import Iterator
from types import FrameType

from retort_guest import frames, system

from .request import Json, Refusal, Request

_PIECE = 4 << 20
_PROGRESS_PERIOD = 0.1


class Server:
    def __init__(self, requests: int, answers: int, settings: Json) -> None:
        self._requests = requests
        self._answers = answers
        self._settings = settings
        self._path: str = settings["path"]
        self._state: Json = {}
        self._writer = frames.Writer()
        self._sending = threading.Lock()
        self._is_working = False
        self._progress_due = 0.0

    def serve(self) -> None:
        signal.signal(signal.SIGINT, self._interrupt)
        messages = self._messages()
        if self._path and not self._sees_file():
            self._receive_file(messages)
        self._send({"type": "ready"})
        for header, payload in messages:
            self._answer(header, json.loads(payload))

    def _messages(self) -> Iterator[tuple[Json, bytes]]:
        reader = frames.Reader()
        while data := os.read(self._requests, frames.MAX_PAYLOAD):
            yield from reader.feed(data)

    def _send(self, header: Json, payload: bytes = b"") -> None:
        with self._sending:
            unsent = memoryview(self._writer.encode(header, payload))
            while unsent:
                unsent = unsent[os.write(self._answers, unsent) :]

    def _sees_file(self) -> bool:
        """A remote container has no mounts, and the path may have come to mean another file since the host looked."""
        try:
            status = os.stat(self._path)
        except OSError:
            return False
        identity = f"{status.st_ino % 2**64}:{status.st_size}"  # Some file systems of Windows have longer numbers.
        return identity == self._settings["identity"] and os.access(self._path, os.R_OK)

    def _receive_file(self, messages: Iterator[tuple[Json, bytes]]) -> None:
        self._path = os.path.abspath("copy")
        self._send({"type": "copy"})
        with open(self._path, "wb") as copy:
            for _, piece in messages:
                if not piece:
                    return
                copy.write(piece)

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        if not self._is_working:
            return
        while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
            frame = frame.f_back
        # Half an import or half a frame would spoil every later request.
        if frame or self._sending.locked():
            system.interrupt_after(0.02)
            return
        self._is_working = False
        raise KeyboardInterrupt

    def _progress(self, fraction: float) -> None:
        if self._is_working and time.monotonic() >= self._progress_due:
            self._progress_due = time.monotonic() + _PROGRESS_PERIOD
            self._send({"type": "progress", "fraction": round(fraction, 4)})

    def _run(self, header: Json, arguments: Json) -> tuple[bytes, bytes]:
        memory = self._settings["memory"]
        request = Request(self._path, header["name"], arguments, self._state, os.getcwd(), memory, self._progress)
        self._is_working = True
        try:
            answer = importlib.import_module(f"{__package__}.op_{header['operation']}").run(request)
        finally:
            self._is_working = False
            system.interrupt_after(0)
        value, data = answer if isinstance(answer, tuple) else (answer, b"")
        return json.dumps(value, allow_nan=False, ensure_ascii=False).encode(errors="replace"), data

    def _answer(self, header: Json, arguments: Json) -> None:
        try:
            value, data = self._run(header, arguments)
        except Refusal as refusal:
            self._fail(refusal.code, refusal.detail)
        except ModuleNotFoundError as error:
            is_own = (error.name or "").startswith("retort_")
            self._fail("" if is_own else "package", str(error if is_own else error.name))
        except MemoryError:
            self._fail("memory", "")
        except (Exception, KeyboardInterrupt) as error:
            self._fail("", f"{type(error).__name__}: {error}")
        else:
            for start in range(0, len(data), _PIECE):
                self._send({"type": "bytes"}, data[start : start + _PIECE])
            self._send({"type": "answer"}, value)

    def _fail(self, code: str, detail: str) -> None:
        self._send({"type": "refusal", "code": code}, detail[:600].encode(errors="replace"))
