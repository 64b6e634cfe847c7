"""Times the first and the later cells of each language in the local sandbox. See docs/languages.md."""

from __future__ import annotations

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

# The ending of a cell's file, and a cell that prints the number after the one filled in.
LANGUAGES = {
    "Python": ("py", "print({} + 1)"),
    "Bash": ("sh", "echo $(({} + 1))"),
    "C#": ("cs", "Console.WriteLine({} + 1);"),
    "F#": ("fsx", 'printfn "%d" ({} + 1)'),
    "PowerShell": ("ps1", "Write-Host ({} + 1)"),
}


def time_cells(program: str, ending: str, code: str, count: int) -> list[float]:
    """The seconds of each cell in one new sandbox, from when it is sent until its result is back."""
    with tempfile.TemporaryDirectory() as folder:
        cells = [Path(folder, f"{number}.{ending}") for number in range(count)]
        for number, cell in enumerate(cells):
            cell.write_text(code.format(number))
        done = subprocess.run(
            [program, "exec", "--json", "--sandbox", "local", *cells],
            env={**os.environ, "RETORT_HOME": f"{folder}/data"},
            capture_output=True,
            text=True,
            check=False,
        )
    runs = [event for event in map(json.loads, done.stdout.splitlines()) if event["type"] == "run"]
    if [run["stdout"] for run in runs] != [f"{number + 1}\n" for number in range(count)]:
        sys.exit(f"The .{ending} cells did not print what they should:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return [run["seconds"] for run in runs]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="such as build/bin/retort")
    parser.add_argument("--sandboxes", type=int, default=5, help="for each language")
    parser.add_argument("--cells", type=int, default=30, help="after the first, in each sandbox")
    options = parser.parse_args()

    print("| Language | First result | Next cell |\n|---|---|---|")
    for name, (ending, code) in LANGUAGES.items():
        time_cells(options.program, ending, code, 2)  # Builds the worker, if need be.
        rounds = [time_cells(options.program, ending, code, options.cells + 1) for _ in range(options.sandboxes)]
        first = statistics.median(times[0] for times in rounds)
        later = statistics.median(seconds for times in rounds for seconds in times[1:])
        print(f"| {name} | {first * 1000:,.0f} ms | {later * 1000:.1f} ms |", flush=True)


if __name__ == "__main__":
    main()
