"""A trivial cell, from the press of Run until its result is in the store."""

from __future__ import annotations

import statistics

from cells import approve_cells
from harness import Bench, Row, require, times_faster
from peer_notebook import Peer
from peer_table import race

ORDER = 20
CELLS = [f"{number} + 1" for number in range(50)]
ANSWERS = [str(number + 1) for number in range(50)]
FRAMES = """\
import numpy as np, pandas as pd
for number in range(200):
    globals()[f"frame{number}"] = pd.DataFrame(np.random.default_rng(number).random((1000, 10)))
"""


def measure_after(bench: Bench, name: str, first: list[str]) -> list[Row]:
    def retort() -> float:
        runs = approve_cells(bench, first + CELLS)[len(first) :]
        require([run["result"] for run in runs] == ANSWERS, "Retort's answers are wrong")
        return statistics.median(float(run["milliseconds"]) for run in runs)

    def peer(start: Peer) -> float:
        with start(bench, first + CELLS) as notebook:
            runs = [notebook.run_next() for _ in first + CELLS][len(first) :]
        require([run.result for run in runs] == ANSWERS, "A peer's answers are wrong")
        return statistics.median(run.milliseconds for run in runs)

    return race(bench, name, retort, peer, times_faster(3), min(bench.rounds, 3))


def measure(bench: Bench) -> list[Row]:
    return measure_after(bench, "A trivial cell", []) + measure_after(bench, "  with 200 frames alive", [FRAMES])
