"""Carries saved variables between Python and the host, one stream at a time.

Before a run the host sends an `order` with the key of the state, which stands for the runs that count. A stream
(`open`, `data`, `close`) carries blocks, each after its length, in turns that begin with the guest:

- Saving: the key; the secrets to leave out; the manifest; the hashes that the host lacks; those pieces.
- Loading, as a run with no code: `load`; what to keep, and the manifest; the hashes wanted; those pieces; what did not
  come back.
"""

from __future__ import annotations

import os
from collections import deque
from contextlib import suppress

from retort_guest import frames, system

from .service import Service

TYPE_CHECKING = False
if TYPE_CHECKING:
    from retort_guest.frames import Header
    from retort_guest.workers.worker import Setting

ORDER_BYTES = 80
_MAX_STREAMS = 32
_MAX_UNWRITTEN = 128  # Frames.


class Saving(Service):
    def __init__(self, setting: Setting, settings: Header) -> None:
        super().__init__(setting, settings)
        self._streams: deque[int] = deque()  # The first is being served.
        self._number = 0
        self._unwritten: deque[bytes] = deque()
        self._flush: Header | None = None
        self._environment: dict[str, str] = {}
        with suppress(OSError):  # Cells run well enough without the service.
            os.makedirs(setting.scratch, 0o700, exist_ok=True)
            # The worker reads from this file what to do about the run, which costs a cell no round trip.
            path = os.path.join(setting.scratch, "saving-order")
            self._order = os.open(path, os.O_CREAT | os.O_WRONLY, 0o600)
            self._listener = system.Listener(setting.scratch, "saving", _MAX_STREAMS, hidden=True)
            self.readers[self._listener.descriptor] = self._accept
            self._environment = {"RETORT_SAVING": "\n".join((self._listener.address, path, str(settings["memory"])))}

    def environment(self) -> dict[str, str]:
        return self._environment

    def receive(self, header: Header, payload: bytes) -> None:
        if header["type"] == "order":
            self._write_order(payload)
        elif header["type"] == "flush":
            self._flush = header
            self._accept()
            self._answer_flush()
        elif not self._streams or header["stream"] != self._number:
            return
        elif header["type"] == "data":
            self._unwritten.append(payload)
            self.writers[self._streams[0]] = self._write
            self.receiving = len(self._unwritten) < _MAX_UNWRITTEN
        else:
            self._close()

    def drained(self) -> None:
        if self._streams:
            self.readers[self._streams[0]] = self._read

    def _write_order(self, order: bytes) -> None:
        with suppress(OSError, AttributeError):
            os.lseek(self._order, 0, os.SEEK_SET)
            os.write(self._order, order.ljust(ORDER_BYTES))
        if not self._environment:
            self.send({"type": "unable"})

    def _accept(self) -> None:
        with suppress(OSError, AttributeError):
            descriptor = self._listener.accept()
            if len(self._streams) == _MAX_STREAMS:
                system.close(descriptor)
                return
            self._streams.append(descriptor)
            if len(self._streams) == 1:
                self._open()

    def _open(self) -> None:
        self._number += 1
        self.send({"type": "open", "stream": self._number})

    def _read(self) -> None:
        try:
            data = system.read(self._streams[0], frames.MAX_PAYLOAD)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            del self.readers[self._streams[0]]
            self.send({"type": "data"}, data)
        else:
            self._close()

    def _write(self) -> None:
        try:
            while self._unwritten:
                written = system.write(self._streams[0], self._unwritten[0])
                if rest := self._unwritten.popleft()[written:]:
                    self._unwritten.appendleft(rest)
                    break
        except BlockingIOError:
            pass
        except OSError:
            self._unwritten.clear()
        self.receiving = len(self._unwritten) < _MAX_UNWRITTEN
        if not self._unwritten:
            del self.writers[self._streams[0]]

    def _close(self) -> None:
        descriptor = self._streams.popleft()
        self.readers.pop(descriptor, None)
        self.writers.pop(descriptor, None)
        system.close(descriptor)
        self._unwritten.clear()
        self.receiving = True
        self.send({"type": "close"})
        if self._streams:
            self._open()
        self._answer_flush()

    def _answer_flush(self) -> None:
        if self._flush and not self._streams:
            self.send({"type": "flushed", "through": self._flush["through"]})
            self._flush = None
