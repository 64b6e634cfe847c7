"""Runs cells in Retort's local sandbox, with the chat's log and the snapshots on."""

from __future__ import annotations

import json
import subprocess
import time
from pathlib import Path
from typing import Any

from harness import Bench, require

PATIENCE = 300


def exec_cells(bench: Bench, cells: list[str], ending: str = "py") -> tuple[float, list[dict[str, Any]]]:
    """The milliseconds from the start of `retort exec` to its exit, and its run events."""
    folder = bench.folder()
    files = [folder / f"{number}.{ending}" for number in range(len(cells))]
    for file, code in zip(files, cells):
        file.write_text(code)
    start = time.perf_counter()
    events = json_lines(bench, [bench.program, "exec", "--json", "--sandbox", "local", *files])
    return (time.perf_counter() - start) * 1000, [event for event in events if event["type"] == "run"]


def approve_cells(
    bench: Bench, cells: list[str], review_seconds: float = 0, work_dir: Path | None = None, undo: bool = False
) -> list[dict[str, Any]]:
    """A scripted model proposes each cell. See cells_driver.cpp for what is timed and told of each."""
    plan = {"cells": cells, "reviewSeconds": review_seconds, "workDir": str(work_dir or ""), "undo": undo}
    runs = json_lines(bench, [bench.driver("cells")], json.dumps(plan))
    require([run["status"] for run in runs] == ["ok"] * len(cells), f"Retort's cells failed: {str(runs)[:2000]}")
    return runs


def json_lines(bench: Bench, command: list[str | Path], given: str = "") -> list[dict[str, Any]]:
    done = subprocess.run(
        command, input=given, env=bench.environment(), capture_output=True, text=True, timeout=PATIENCE, check=False
    )
    require(done.returncode == 0, f"{command[0]} failed: {done.stdout[-2000:]}{done.stderr[-2000:]}")
    return [json.loads(line) for line in done.stdout.splitlines()]


def until_printed(command: list[str], environment: dict[str, str], wanted: str) -> float:
    """The seconds from a program's start until it has printed that line."""
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as program:
        line = program.stdout.readline() if program.stdout else ""
        seconds = time.perf_counter() - start
        program.wait(PATIENCE)
    require(line == wanted, f"{command[-1][-200:]} printed {line!r}, not {wanted!r}")
    return seconds
