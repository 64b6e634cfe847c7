"""Process 1 of a container: starts the supervisor, passes its output on, and reports what the container uses.

Both travel on stdout as records, so that news of a kill never arrives after the end of the run that it cut short.
Arguments: the settings as JSON, then those for the supervisor's Python.
"""

from __future__ import annotations

import json
import os
import select
import signal
import sys
import time
from contextlib import suppress

PERIOD = 0.2
OWN_PROCESSES = 2  # The supervisor and its keeper.
CLOSED_WORKSPACE = 97  # The exit status that makes the host copy files instead.


def read(path: str) -> str:
    try:
        with open(path, errors="replace") as file:
            return file.read()
    except OSError:
        return ""


def number(name: str, *paths: str) -> int:
    """From the first of the files that has a line of `name` and a number."""
    for path in paths:
        for words in map(str.split, read(path).splitlines()):
            if len(words) > 1 and words[0] == name:
                return int(words[1])
    return 0


def descendants() -> list[str]:
    """Parents first."""
    children: dict[str, list[str]] = {}
    for pid in filter(str.isdigit, os.listdir("/proc")):
        fields = read(f"/proc/{pid}/stat").rpartition(")")[2].split()
        if len(fields) > 1:
            children.setdefault(fields[1], []).append(pid)
    found = [str(os.getpid())]
    index = 0
    while index < len(found):
        found += children.pop(found[index], [])
        index += 1
    return found[1:]


class Meter:
    def __init__(self, memory_limit: int) -> None:
        self._limit = memory_limit
        cap = (read("/sys/fs/cgroup/memory.max") or read("/sys/fs/cgroup/memory/memory.limit_in_bytes")).strip()
        self._is_capped = cap == str(memory_limit)
        self._own_kills = 0
        self._victim = ""
        self._written = 0
        self._written_by: dict[str, int] = {}

    def kills(self) -> int:
        if not self._is_capped:
            return self._own_kills
        return number("oom_kill", "/sys/fs/cgroup/memory.events", "/sys/fs/cgroup/memory/memory.oom_control")

    def measure(self) -> dict[str, object]:
        processes = descendants()[OWN_PROCESSES:]
        written_by = {pid: number("wchar:", f"/proc/{pid}/io") for pid in processes}
        self._written += sum(max(0, count - self._written_by.get(pid, 0)) for pid, count in written_by.items())
        self._written_by = written_by
        disks = [os.statvfs(folder) for folder in (".", os.environ.get("RETORT_CHAT_PACKAGES", "."))]
        return {
            "memory": self._memory(processes),
            "kills": self.kills(),
            "processes": len(processes),
            "written": self._written,
            "free": [disk.f_bavail * disk.f_frsize for disk in disks],
        }

    def _memory(self, processes: list[str]) -> int:
        """Where the engine could not cap memory, this also kills the largest process once there is too much."""
        if self._is_capped:
            return number("anon", "/sys/fs/cgroup/memory.stat") or number("rss", "/sys/fs/cgroup/memory/memory.stat")
        sizes = {pid: number("RssAnon:", f"/proc/{pid}/status") << 10 for pid in processes if pid != self._victim}
        if sum(sizes.values()) > self._limit:
            sizes = {pid: number("Pss_Anon:", f"/proc/{pid}/smaps_rollup") << 10 or sizes[pid] for pid in sizes}
        if sum(sizes.values()) > self._limit:
            self._victim = max(sizes, key=sizes.__getitem__)
            self._own_kills += 1
            with suppress(OSError):
                os.kill(int(self._victim), signal.SIGKILL)
        return sum(sizes.values())


def send(kind: bytes, data: bytes) -> None:
    unsent = kind + len(data).to_bytes(4, "big") + data
    while unsent:
        unsent = unsent[os.write(1, unsent) :]


def relay(output: int, meter: Meter, longest_silence: int) -> None:
    """Returns when the host or the supervisor is gone. The kernel then ends the whole container."""
    events = select.poll()
    events.register(output, select.POLLIN)
    events.register(0, select.POLLRDHUP)
    usage: dict[str, object] = {}
    due = time.monotonic() + PERIOD
    while True:
        ready = dict(events.poll(max(0, due - time.monotonic()) * 1000))
        if 0 in ready:
            return
        data = os.read(output, 1 << 16) if ready else b""
        if time.monotonic() >= due or meter.kills() != usage.get("kills"):
            before, usage = usage, meter.measure()
            due = time.monotonic() + PERIOD
            if usage != before:
                send(b"u", json.dumps(usage).encode())
        if data:
            signal.alarm(longest_silence)
            send(b"d", data)
        elif ready:
            return


def enter_workspace(mounted: str) -> None:
    if mounted:
        if not os.access(mounted, os.R_OK | os.W_OK | os.X_OK):
            sys.exit(CLOSED_WORKSPACE)
        os.chdir(mounted)
        return
    # The volume at /var/tmp takes its permissions from the image, which may not have that folder.
    folder = "/var/tmp/work" if os.access("/var/tmp", os.W_OK) else "/tmp/work"
    os.makedirs(folder, exist_ok=True)
    os.chdir(folder)


def close_to_cells() -> None:
    """Not dumpable, its descriptors are out of reach. With no handler, process 1 gets no signal from inside."""
    import ctypes

    ctypes.CDLL(None).prctl(4, *map(ctypes.c_ulong, (0, 0, 0, 0)))
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def main() -> None:
    settings = json.loads(sys.argv[1])
    close_to_cells()
    enter_workspace(settings["workspace"])
    if settings["link"]:
        with suppress(OSError):  # Podman copies what the image has there.
            os.symlink(os.getcwd(), settings["link"])
    os.makedirs(os.environ["MPLCONFIGDIR"], exist_ok=True)
    for name in [name for name, value in os.environ.items() if not value]:
        del os.environ[name]
    output, supervisor_output = os.pipe()
    if os.fork() == 0:
        os.dup2(supervisor_output, 1)
        os.execv(sys.executable, [sys.executable, *sys.argv[2:]])
    os.close(supervisor_output)
    if settings["longestSilence"]:
        signal.signal(signal.SIGALRM, lambda *_: sys.exit("Nothing was heard from Retort for too long."))
    relay(output, Meter(settings["memory"]), settings["longestSilence"])


main()
