"""A trivial cell, from the press of Run until its result is in the store."""

from __future__ import annotations

import statistics

from cells import approve_cells
from harness import Bench, Row, require, times_faster
from peer_kernel import peer_kernel

ORDER = 20
CELLS = [f"{number} + 1" for number in range(50)]
ANSWERS = [str(number + 1) for number in range(50)]
FRAMES = """\
import numpy as np, pandas as pd
for number in range(200):
    globals()[f"frame{number}"] = pd.DataFrame(np.random.default_rng(number).random((1000, 10)))
"""


def measure_after(bench: Bench, name: str, first: list[str]) -> Row:
    def retort() -> float:
        runs = approve_cells(bench, first + CELLS)[len(first) :]
        require([run["result"] for run in runs] == ANSWERS, "Retort's answers are wrong")
        return statistics.median(float(run["milliseconds"]) for run in runs)

    def ipykernel() -> float:
        with peer_kernel(bench) as kernel:
            kernel.wait_until_ready()
            runs = [kernel.run(cell) for cell in first + CELLS][len(first) :]
        require([bundle["text/plain"] for run in runs for bundle in run.shown] == ANSWERS, "ipykernel's are wrong")
        return statistics.median(run.milliseconds for run in runs)

    ours, theirs = bench.medians(retort, ipykernel)
    return Row(name, ours, "ms", "ipykernel", theirs, times_faster(3))


def measure(bench: Bench) -> list[Row]:
    return [measure_after(bench, "A trivial cell", []), measure_after(bench, "  with 200 frames alive", [FRAMES])]
