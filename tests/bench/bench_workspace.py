"""Cells in a workspace of 50,000 files and 5 GB, beside `git status` in the same folder."""

from __future__ import annotations

import os
import statistics
import subprocess
import time
from pathlib import Path

from cells import approve_cells
from harness import Bench, Row, require, within

ORDER = 90
FOLDERS, FILES_IN_EACH = 490, 102
LARGE_FILES, LARGE_BYTES = 20, 250_000_000
STILL_SECONDS = 2.2  # Both sides read a younger file again.
REPEATS = 7


def _fill(folder: Path) -> None:
    for number in range(FOLDERS):
        inner = folder / f"part-{number // 20}" / f"folder-{number}"
        inner.mkdir(parents=True)
        for file in range(FILES_IN_EACH):
            (inner / f"file-{file}.txt").write_text(f"{number} {file}\n" * 100)
    # Sparse and alike, to spare the disk. Both sides still read every byte once.
    for number in range(LARGE_FILES):
        with (folder / f"large-{number}.bin").open("wb") as large:
            large.truncate(LARGE_BYTES)


def _git(folder: Path, *arguments: str) -> bytes:
    plain = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    settings = ["user.name=Bench", "user.email=bench@invalid", "gc.auto=0", "core.compression=0"]
    options = [word for setting in settings for word in ("-c", setting)]
    return subprocess.run(["git", *options, *arguments], cwd=folder, env=plain, capture_output=True, check=True).stdout


def _time_status(folder: Path) -> float:
    start = time.perf_counter()
    require(not _git(folder, "status", "--porcelain"), "Git found changes")
    return (time.perf_counter() - start) * 1000


def measure(bench: Bench) -> list[Row]:
    folder = bench.folder()
    _fill(folder)
    _git(folder, "init")
    _git(folder, "add", ".")
    _git(folder, "commit", "--message", "Everything")
    time.sleep(STILL_SECONDS)
    first = approve_cells(bench, ["1"], work_dir=folder)[0]
    time.sleep(STILL_SECONDS)

    def retort() -> float:
        # The first cell of a program also loads the index.
        runs = approve_cells(bench, ["1 + 1"] * (1 + REPEATS), work_dir=folder)[1:]
        require({run["snapshot"] for run in runs} == {runs[0]["snapshot"]} != {""}, "The snapshots are not all alike")
        return statistics.median(float(run["milliseconds"]) for run in runs)

    def git() -> float:
        return statistics.median(_time_status(folder) for _ in range(REPEATS))

    ours, theirs = bench.medians(retort, git, rounds=min(bench.rounds, 3))
    writes = [f"open('part-0/folder-0/file-0.txt', 'w').write('{number}')" for number in range(1 + REPEATS)]
    writing = approve_cells(bench, writes, work_dir=folder)[1:]
    require(all(run["filesChanged"] == 1 for run in writing), "A change was missed")
    return [
        Row("A trivial cell among 50,000 files and 5 GB", ours, "ms", "git status", theirs, within(2)),
        Row("  one that changes a file", statistics.median(float(run["milliseconds"]) for run in writing)),
        Row("  the first ever, which stores them all", float(first["milliseconds"]) / 1000, "s"),
    ]
