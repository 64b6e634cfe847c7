"""The longest time for which the event loop does not turn, and the share of frames that take at most 16 ms."""

from __future__ import annotations

import statistics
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
            commands = [bench.driver("window"), load, url, ENDLESS], [sys.executable, "-B", peer, load, ENDLESS]
            rounds = [[drive(screen, bench.folder(), *each) for each in commands] for _ in range(bench.rounds)]
            for ours, theirs in rounds:
                require(all(words in side["shown"] for side in (ours, theirs)), f"Not shown: {ours}, {theirs}")
                frames += ours["frames"]
                late += ours["late"]
            longest, peers = (statistics.median(run["longest"] for run in side) for side in zip(*rounds))
            yield Row(f"Longest stall under {name}", longest, "ms", "QtConsole", peers, within(1))
    yield Row("Frames within 16 ms under these three", 100 - 100 * late / frames, "%", goal=at_least(99, "%"))
