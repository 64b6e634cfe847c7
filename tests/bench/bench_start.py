"""Start to first result: Retort's whole process beside the peer's, and beside its kernel alone."""

from __future__ import annotations

import subprocess
import sys
import time
from pathlib import Path

from cells import exec_cells
from harness import Bench, Row, require, times_faster
from peer_kernel import PATIENCE, peer_kernel

ORDER = 10

CLIENT = """
import sys
from pathlib import Path
from harness import Bench
from peer_kernel import peer_kernel
with peer_kernel(Bench(Path(), Path(sys.argv[1]), 1)) as kernel:
    print(kernel.evaluate("6 * 7"), flush=True)
"""


def measure(bench: Bench) -> list[Row]:
    def retort() -> float:
        milliseconds, runs = exec_cells(bench, ["6 * 7"])
        require([run["result"] for run in runs] == ["42"], f"Retort answered {runs}")
        return milliseconds

    def kernel_alone() -> float:
        start = time.perf_counter()
        with peer_kernel(bench) as kernel:
            require(kernel.evaluate("6 * 7") == "42", "ipykernel's answer is wrong")
            return (time.perf_counter() - start) * 1000

    def client_and_kernel() -> float:
        command = [sys.executable, "-B", "-c", CLIENT, str(bench.scratch)]
        start = time.perf_counter()
        with subprocess.Popen(command, cwd=Path(__file__).parent, stdout=subprocess.PIPE) as client:
            require(client.stdout and client.stdout.readline() == b"42\n", "ipykernel's answer is wrong")
            milliseconds = (time.perf_counter() - start) * 1000
            client.wait(PATIENCE)
        return milliseconds

    ours, whole, kernel = bench.medians(retort, client_and_kernel, kernel_alone, rounds=2 * bench.rounds)
    return [
        Row("Start to first result, whole process", ours, "ms", "ipykernel", whole, times_faster(2.5)),
        Row("  beside the kernel alone, its client loaded", ours, "ms", "ipykernel", kernel),
    ]
