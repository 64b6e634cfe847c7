"""Start to first result. Retort's time is that of its whole process; the peer's client is loaded already."""

from __future__ import annotations

import time

from cells import exec_cells
from harness import Bench, Row, require, times_faster
from peer_kernel import peer_kernel

ORDER = 10


def measure(bench: Bench) -> list[Row]:
    def retort() -> float:
        milliseconds, runs = exec_cells(bench, ["6 * 7"])
        require([run["result"] for run in runs] == ["42"], f"Retort answered {runs}")
        return milliseconds

    def ipykernel() -> float:
        start = time.perf_counter()
        with peer_kernel(bench) as kernel:
            require(kernel.evaluate("6 * 7") == "42", "ipykernel's answer is wrong")
            return (time.perf_counter() - start) * 1000

    ours, theirs = bench.medians(retort, ipykernel, rounds=2 * bench.rounds)
    return [Row("Start to first result", ours, "ms", "ipykernel", theirs, times_faster(4))]
