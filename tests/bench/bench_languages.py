"""The first and the later cells of each language. It needs .NET and R, so it runs only when named."""

from __future__ import annotations

import statistics
from collections.abc import Iterator
from functools import partial

from cells import exec_cells
from harness import Bench, Row, require

CELLS = 30

# The ending of a cell's file, and a cell that prints the number after the one filled in.
LANGUAGES = {
    "Python": ("py", "print({} + 1)"),
    "Bash": ("sh", "echo $(({} + 1))"),
    "C#": ("cs", "Console.WriteLine({} + 1);"),
    "F#": ("fsx", 'printfn "%d" ({} + 1)'),
    "PowerShell": ("ps1", "Write-Host ({} + 1)"),
    "R": ("R", "writeLines(format({} + 1))"),
}


def time_cells(bench: Bench, ending: str, code: str) -> list[float]:
    """The milliseconds of each cell in one new sandbox, from when it is sent until its result is back."""
    _, runs = exec_cells(bench, [code.format(number) for number in range(CELLS)], ending)
    printed = [run["stdout"] for run in runs]
    require(printed == [f"{number + 1}\n" for number in range(CELLS)], f"The .{ending} cells printed {printed}")
    return [run["seconds"] * 1000 for run in runs]


def measure(bench: Bench) -> Iterator[Row]:
    for name, (ending, code) in LANGUAGES.items():
        (rounds,) = bench.interleave(partial(time_cells, bench, ending, code))
        yield Row(f"{name}, first result", statistics.median(times[0] for times in rounds))
        yield Row(f"{name}, next cell", statistics.median(time for times in rounds for time in times[1:]))
