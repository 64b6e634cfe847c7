"""A trivial cell, from the press of Run until its result is in the store."""

from __future__ import annotations

import statistics

from cells import approve_cells
from harness import Bench, Row, require, times_faster
from peer_kernel import peer_kernel

ORDER = 20
CELLS = [f"{number} + 1" for number in range(50)]
ANSWERS = [str(number + 1) for number in range(50)]


def measure(bench: Bench) -> list[Row]:
    def retort() -> float:
        runs = approve_cells(bench, CELLS)
        require([run["result"] for run in runs] == ANSWERS, "Retort's answers are wrong")
        return statistics.median(float(run["milliseconds"]) for run in runs)

    def ipykernel() -> float:
        with peer_kernel(bench) as kernel:
            kernel.wait_until_ready()
            runs = [kernel.run(cell) for cell in CELLS]
        require([bundle["text/plain"] for run in runs for bundle in run.shown] == ANSWERS, "ipykernel's are wrong")
        return statistics.median(run.milliseconds for run in runs)

    ours, theirs = bench.medians(retort, ipykernel)
    return [Row("A trivial cell", ours, "ms", "ipykernel", theirs, times_faster(3))]
