"""Window ready to type: from the start of the process until a key, sent through the X server, can be copied back."""

from __future__ import annotations

import sqlite3
import time
from contextlib import closing

from desktop import QTCONSOLE, desktop
from harness import Bench, Row, require, times_faster
from streaming_model import streaming_model

ORDER = 50


def measure(bench: Bench) -> list[Row]:
    with desktop(bench) as screen, streaming_model() as url:

        def ready(command: list[str]) -> float:
            start = time.perf_counter()
            with screen.start(command):
                screen.type_until_it_lands()
                return (time.perf_counter() - start) * 1000

        retort = [str(bench.program), "--base-url", url, "--model", "fast"]
        ours, theirs = bench.medians(lambda: ready(retort), lambda: ready(QTCONSOLE))
        with closing(sqlite3.connect(screen.environment()["RETORT_HOME"] + "/chats.db")) as store:
            drafts = [draft for (draft,) in store.execute("SELECT drafts FROM chat")]
    require(drafts == ['{"message":"x"}'] * (bench.rounds + 1), f"The keys missed the message box: {drafts}")
    return [Row("Window ready to type", ours, "ms", "QtConsole", theirs, times_faster(4))]
