"""The longest time for which the event loop does not turn, and the share of frames that take at most 16 ms."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path

from desktop import desktop
from harness import Bench, Row, at_least, require, within
from streaming_model import streaming_model
from window_loads import drive

ORDER = 70

ENDLESS = "n = 0\nwhile True: n += 1; print(n, 'Some words of output.')\n"
# With what the end of the window's text must have.
LOADS = {"output": ("endless output", "Some words"), "stream": ("a fast stream", "sold"), "resize": ("a resize", "")}


def measure(bench: Bench) -> Iterator[Row]:
    frames = late = 0
    peer = Path(__file__).with_name("peer_console.py")
    with desktop(bench) as screen, streaming_model() as url:
        for load, (name, words) in LOADS.items():
            ours = drive(screen, bench.folder(), bench.driver("window"), load, url, ENDLESS)
            theirs = drive(screen, bench.folder(), sys.executable, "-B", peer, load, ENDLESS)
            require(words in ours["shown"] and words in theirs["shown"], f"Not shown under {name}: {ours}, {theirs}")
            frames += ours["frames"]
            late += ours["late"]
            yield Row(f"Longest stall under {name}", ours["longest"], "ms", "QtConsole", theirs["longest"], within(1))
    yield Row("Frames within 16 ms under these three", 100 - 100 * late / frames, "%", goal=at_least(99, "%"))
