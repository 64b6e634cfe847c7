"""Memory and CPU time of a focused window and all its processes, once it has run a cell and is left alone."""

from __future__ import annotations

import time
from pathlib import Path

import psutil
from desktop import QTCONSOLE, Desktop, desktop, wait_for
from harness import Bench, Row, at_most, within
from streaming_model import streaming_model

ORDER = 60

# Longer than the text cursor blinks.
SETTLING_SECONDS = 11
IDLE_SECONDS = 10


def cpu_milliseconds(processes: list[psutil.Process]) -> dict[Path, float]:
    """By thread. The scheduler counts nanoseconds, where the usual figures count ticks of 10 ms."""
    threads = [path for process in processes for path in Path(f"/proc/{process.pid}/task").glob("*/schedstat")]
    return {path: int(path.read_text().split()[0]) / 1e6 for path in threads}


def idle(screen: Desktop, command: list[str], home: Path, to_code: list[str]) -> tuple[float, float]:
    with screen.start(command, home) as window:
        screen.type_until_it_lands()
        screen.press("BackSpace")
        screen.press(*to_code)
        screen.write('open("ran", "w").close()')
        screen.press("Shift_L" if command == QTCONSOLE else "Control_L", "Return")
        wait_for(lambda: any(home.rglob("ran")), "The cell did not run")
        time.sleep(SETTLING_SECONDS)
        processes = [window, *window.children(recursive=True)]
        before = cpu_milliseconds(processes)
        time.sleep(IDLE_SECONDS)
        used = sum(now - before.get(thread, 0) for thread, now in cpu_milliseconds(processes).items())
        return sum(process.memory_full_info().pss for process in processes) / 2**20, used


def measure(bench: Bench) -> list[Row]:
    with desktop(bench) as screen, streaming_model() as url:
        retort = [str(bench.program), "--base-url", url, "--model", "fast"]
        memory, cpu = idle(screen, retort, bench.folder(), ["Control_L", "j"])
        peer_memory, peer_cpu = idle(screen, QTCONSOLE, bench.folder(), [])
    return [
        Row("Idle memory (PSS), window and sandbox", memory, "MiB", "QtConsole", peer_memory, within(0.6)),
        Row(f"CPU time in {IDLE_SECONDS} idle seconds", cpu, "ms", "QtConsole", peer_cpu, at_most(1, "ms")),
    ]
