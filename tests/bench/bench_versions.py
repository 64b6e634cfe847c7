"""What keeping and restoring versions costs, beside a plain copy and hash of the same files."""

from __future__ import annotations

import hashlib
import os
import statistics
import subprocess
import time
from pathlib import Path

from cells import approve_cells
from harness import Bench, Row, require, within

ORDER = 95
LARGE_BYTES = 200_000_000
SMALL_FILES = 10_000
STILL_SECONDS = 2.2  # As a person would take. A younger file is read again.

_TIMED = "import os, time\nstart = time.perf_counter()\n{}\n(time.perf_counter() - start) * 1000"
_REWRITE = _TIMED.format(f"with open('large.bin', 'wb') as file: file.write(os.urandom({LARGE_BYTES}))")
_MAKE = _TIMED.format(
    f"os.mkdir('many')\nfor n in range({SMALL_FILES}):\n"
    "    with open(f'many/{n}', 'wb') as file: file.write(os.urandom(1000))"
)


def _copy_and_hash(source: Path, scratch: Path) -> float:
    start = time.perf_counter()
    subprocess.run(["cp", "-R", source, scratch / "copy"], check=True)
    for path in os.scandir(scratch / "copy"):
        digest = hashlib.sha256()
        with Path(path).open("rb", buffering=0) as file:
            while block := file.read(1 << 18):
                digest.update(block)
    return (time.perf_counter() - start) * 1000


def _large(bench: Bench) -> tuple[float, ...]:
    folder = bench.folder()
    (folder / "large.bin").write_bytes(first := os.urandom(LARGE_BYTES))
    time.sleep(STILL_SECONDS)
    run = approve_cells(bench, ["1", _REWRITE], STILL_SECONDS, folder, undo=True)[-1]
    require((folder / "large.bin").read_bytes() == first, "The file did not come back")
    return run["milliseconds"] - float(run["result"]), run["undoMilliseconds"], _copy_and_hash(folder, bench.folder())


def _many(bench: Bench) -> tuple[float, ...]:
    folder = bench.folder()
    run = approve_cells(bench, ["1", _MAKE], work_dir=folder)[-1]
    require(run["filesChanged"] == SMALL_FILES, "Files were missed")
    return run["milliseconds"] - float(run["result"]), _copy_and_hash(folder / "many", bench.folder())


def measure(bench: Bench) -> list[Row]:
    rounds = [_large(bench) + _many(bench) for _ in range(min(bench.rounds, 3))]
    rewrite, undo, large, make, many = (statistics.median(figures) for figures in zip(*rounds))
    peer = "a copy and a hash"
    return [
        Row("Keeping a 200 MB file that a cell rewrote", rewrite, "ms", peer, large, within(2)),
        Row("  undoing that", undo, "ms", peer, large, within(2)),
        Row("Keeping 10,000 files that a cell made", make, "ms", peer, many, within(2)),
    ]
