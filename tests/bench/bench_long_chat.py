"""A chat of 10,000 messages against one of 100, each in a new process."""

from __future__ import annotations

import shutil
import statistics
from collections.abc import Iterator
from typing import Any

from desktop import desktop
from harness import Bench, Row, require, within
from streaming_model import streaming_model
from window_loads import drive

ORDER = 80

WORK = {"opening": "Opening", "scrolling": "Scrolling", "streaming": "Streaming (time of the GUI thread)"}


def measure(bench: Bench) -> Iterator[Row]:
    with desktop(bench) as screen, streaming_model() as url:
        stored = bench.folder()
        drive(screen, stored, bench.driver("window"), "store", url)

        def use(messages: int) -> dict[str, Any]:
            home = shutil.copytree(stored, bench.folder() / "home")
            figures = drive(screen, home, bench.driver("window"), "chat", url, messages)
            require("sold" in figures["shown"], f"The reply was not shown: {figures}")
            return figures

        runs = [(use(10_000), use(100)) for _ in range(min(bench.rounds, 3))]

    def medians(figure: str) -> list[float]:
        return [statistics.median(run[figure] for run in side) for side in zip(*runs)]

    for figure, work in WORK.items():
        long, short = medians(figure)
        yield Row(f"{work}, 10,000 messages", long, "ms", "100 messages", short, within(2))
    long, short = medians("loading")
    yield Row("Until all 10,000 are read and the chat can go on", long, "ms", "100 messages", short)
