"""200,000 printed lines, until all of them are kept: on disk by Retort, in the reader's memory for bare Python."""

from __future__ import annotations

import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from cells import approve_cells
from harness import Bench, Row, require, within

ORDER = 30
LINES = 200_000

# Each call and the start of its lines. Bare Python writes each argument by itself.
CALLS = {"print(i)": "", "print('line', i)": "line "}


def retort(bench: Bench, cell: str, wanted: str) -> float:
    run = approve_cells(bench, ["pass", cell])[-1]
    require(run["log"] and Path(run["log"]).read_text() == wanted, "Retort did not keep every line")
    return float(run["milliseconds"])


def bare_python(bench: Bench, cell: str, wanted: str) -> float:
    """Its start and its exit do not count."""
    command = [sys.executable, "-u", "-c", f"import os\nos.write(1, b'.')\nos.read(0, 1)\n{cell}\nos.close(1)"]
    with subprocess.Popen(command, 0, env=bench.environment(), stdin=subprocess.PIPE, stdout=subprocess.PIPE) as python:
        assert python.stdin
        assert python.stdout
        python.stdout.read(1)
        start = time.perf_counter()
        python.stdin.close()
        printed = python.stdout.read()
        milliseconds = (time.perf_counter() - start) * 1000
    require(printed.decode() == wanted, "Python did not print every line")
    return milliseconds


def measure(bench: Bench) -> list[Row]:
    rows = []
    for call, start in CALLS.items():
        work = bench, f"for i in range({LINES}):\n    {call}", "".join(f"{start}{line}\n" for line in range(LINES))
        ours, theirs = bench.medians(partial(retort, *work), partial(bare_python, *work))
        rows.append(Row(f"{LINES:,} lines of {call}, all kept", ours, "ms", "python -u", theirs, within(1.2)))
    return rows
