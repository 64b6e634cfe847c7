"""Runs the supervisor in an E2B sandbox, over a connection that may drop output and repeat input.

Input comes in numbered records, of which repeats are ignored. Each says how much output the host has, and the relay
keeps the rest, up to 1 MiB. After reconnecting, the host sends a random marker and drops all output up to it; the relay
writes the marker and then what it kept. The host gives up after six retries.
"""

from __future__ import annotations

import fcntl
import os
import select
import signal
import struct
import subprocess
import sys
import time
from contextlib import suppress

# Its number, how much output the host has, the size of the input that follows, and a marker or zeros.
RECORD = struct.Struct(">QQI16s")
MAX_UNCONFIRMED = 1 << 20


def replace_older_relay(lock_file: str) -> None:
    """The lock is held for life, so the process that the file names is a relay."""
    lock = os.open(lock_file, os.O_RDWR | os.O_CREAT, 0o600)
    for _ in range(200):
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            with suppress(OSError, ValueError):
                os.kill(int(os.pread(lock, 10, 0)), signal.SIGKILL)
            time.sleep(0.05)
        else:
            os.pwrite(lock, b"%10d" % os.getpid(), 0)
            return
    sys.exit("An earlier supervisor in this sandbox could not be ended.")


class Relay:
    """The supervisor ends, with all that it started, when this process does."""

    def __init__(self, to_supervisor: int, from_supervisor: int) -> None:
        self._to_supervisor = to_supervisor
        self._from_supervisor = from_supervisor
        self._records = bytearray()
        self._last_number = 0
        self._input = bytearray()
        self._unconfirmed = bytearray()
        self._confirmed = 0
        os.set_blocking(to_supervisor, False)

    def step(self) -> bool:
        readers = [0, self._from_supervisor] if len(self._unconfirmed) < MAX_UNCONFIRMED else [0]
        readable, writable, _ = select.select(readers, [self._to_supervisor] if self._input else [], [])
        if writable:
            with suppress(BlockingIOError):
                del self._input[: os.write(self._to_supervisor, self._input)]
        for descriptor in readable:
            data = os.read(descriptor, 1 << 20)
            if not data:
                return False
            if descriptor == 0:
                self._take_records(data)
            else:
                self._unconfirmed += data
                self._write(data)
        return True

    def _write(self, data: bytes) -> None:
        while data:
            data = data[os.write(1, data) :]

    def _take_records(self, data: bytes) -> None:
        self._records += data
        while len(self._records) >= RECORD.size:
            number, confirmed, size, marker = RECORD.unpack_from(self._records)
            end = RECORD.size + size
            if len(self._records) < end:
                return
            if number > self._last_number:
                self._last_number = number
                self._input += self._records[RECORD.size : end]
                del self._unconfirmed[: confirmed - self._confirmed]
                self._confirmed = confirmed
                if any(marker):
                    self._write(marker + self._unconfirmed)
            del self._records[:end]


def main() -> None:
    own = os.path.expanduser("~/retort")
    workspace, packages = os.path.join(own, "workspace"), os.path.join(own, "packages")
    for folder in (workspace, packages):
        os.makedirs(folder, exist_ok=True)
    replace_older_relay(os.path.join(own, "lock"))
    os.environ["RETORT_CHAT_PACKAGES"] = packages
    pipe = subprocess.PIPE
    supervisor = subprocess.Popen([sys.executable, *sys.argv[1:]], stdin=pipe, stdout=pipe, cwd=workspace)
    assert supervisor.stdin and supervisor.stdout
    relay = Relay(supervisor.stdin.fileno(), supervisor.stdout.fileno())
    with suppress(BrokenPipeError):
        while relay.step():
            pass


main()
