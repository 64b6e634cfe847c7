"""200,000 printed lines, until all of them are kept: on disk by Retort, in the client's memory for the peer."""

from __future__ import annotations

from pathlib import Path

from cells import approve_cells
from harness import Bench, Row, require, times_faster
from peer_kernel import peer_kernel

ORDER = 30
CELL = "for i in range(200_000):\n    print('line', i)"


def measure(bench: Bench) -> list[Row]:
    wanted = "".join(f"line {number}\n" for number in range(200_000))

    def retort() -> float:
        run = approve_cells(bench, ["pass", CELL])[-1]
        require(run["log"] and Path(run["log"]).read_text() == wanted, "Retort did not keep every line")
        return float(run["milliseconds"])

    def ipykernel() -> float:
        with peer_kernel(bench) as kernel:
            kernel.wait_until_ready()
            kernel.run("pass")
            run = kernel.run(CELL)
        require(run.stdout == wanted, "ipykernel did not send every line")
        return run.milliseconds

    ours, theirs = bench.medians(retort, ipykernel)
    return [Row("200,000 printed lines, all kept", ours, "ms", "ipykernel", theirs, times_faster(10))]
