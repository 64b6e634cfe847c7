"""200,000 printed lines, until all of them are kept: on disk by Retort, in the client's memory for the peer."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from cells import approve_cells
from harness import Bench, Row, require, times_faster
from peer_kernel import peer_kernel

ORDER = 30
LINES = 200_000

# Each call and the start of its lines. The peer's cost grows with the number of arguments, and Retort's hardly does.
CALLS = {"print(i)": "", "print('line', i)": "line "}


def retort(bench: Bench, cell: str, wanted: str) -> float:
    run = approve_cells(bench, ["pass", cell])[-1]
    require(run["log"] and Path(run["log"]).read_text() == wanted, "Retort did not keep every line")
    return float(run["milliseconds"])


def ipykernel(bench: Bench, cell: str, wanted: str) -> float:
    with peer_kernel(bench) as kernel:
        kernel.wait_until_ready()
        kernel.run("pass")
        run = kernel.run(cell)
    require(run.stdout == wanted, "ipykernel did not send every line")
    return run.milliseconds


def measure(bench: Bench) -> list[Row]:
    rows = []
    for call, start in CALLS.items():
        work = bench, f"for i in range({LINES}):\n    {call}", "".join(f"{start}{line}\n" for line in range(LINES))
        ours, theirs = bench.medians(partial(retort, *work), partial(ipykernel, *work))
        rows.append(Row(f"{LINES:,} lines of {call}, all kept", ours, "ms", "ipykernel", theirs, times_faster(10)))
    return rows
