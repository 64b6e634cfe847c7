"""Runs the benchmarks for `packaging/dev bench`, and prints their tables. See docs/dev/performance.md."""

from __future__ import annotations

import argparse
import importlib
import subprocess
import sys
import tempfile
from pathlib import Path
from types import ModuleType

from growth import GrowthRow
from harness import Bench, Row, WrongResult

HEADINGS = ["Work", "Retort", "Peer", "Ratio", "Goal", "Verdict"]
GROWTH_HEADINGS = ["Work", "Usual", "Ten times", "Growth", "Peer", "Ratios", "Verdict"]


def benchmarks() -> dict[str, ModuleType]:
    files = Path(__file__).parent.glob("bench_*.py")
    found = {file.stem.removeprefix("bench_"): importlib.import_module(file.stem) for file in files}
    return dict(sorted(found.items(), key=lambda item: getattr(item[1], "ORDER", sys.maxsize)))


def number(figure: float) -> str:
    return f"{figure:,.{0 if figure >= 100 or figure == 0 else 1 if figure >= 10 else 2}f}"


def ratio(row: Row) -> str:
    if not row.theirs:
        return ""
    if row.is_speed_up or (row.goal and row.goal.is_speed_up):
        if row.ours > row.theirs:
            return f"{number(row.ours / row.theirs)} times slower"
        return f"{number(row.theirs / row.ours)} times faster"
    return number(row.ours / row.theirs)


def cells(row: Row) -> list[str]:
    peer = f"{row.peer}: {number(row.theirs)} {row.unit}" if row.peer else ""
    goal = [row.goal.text, "met" if row.goal.is_met(row.ours, row.theirs) else "missed"] if row.goal else ["", ""]
    return [row.work, f"{number(row.ours)} {row.unit}", peer, ratio(row), *goal]


def growth_cells(row: GrowthRow) -> list[str]:
    ours = [f"{number(figure)} ms" for figure in row.ours]
    peer = f"{row.peer}: {', '.join(map(number, row.theirs))} ms"
    ratios = ", ".join(map(number, row.ratios))
    stalls = [f"{', '.join(map(number, row.stalls))} ms"] if row.stalls else []
    return [row.work.format(f"{row.size:,}"), *ours, number(row.growth), peer, ratios, row.verdict, *stalls]


def table(headings: list[str], rows: list[list[str]]) -> str:
    lines = [headings, *rows]
    widths = [max(map(len, column)) for column in zip(*lines)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def existing_file(name: str) -> Path:
    if not Path(name).is_file():
        raise argparse.ArgumentTypeError(f"there is no file {name}")
    return Path(name).absolute()


def main() -> int:
    known = benchmarks()
    parser = argparse.ArgumentParser(prog="packaging/dev bench")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--rounds", type=int, default=5, help="of which the median is taken; default 5")
    parser.add_argument("--model", type=existing_file, help="a GGUF file, for the rows of the built-in model")
    parser.add_argument("--native-server", type=existing_file, help="a llama-server built for this processor")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(known)}")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"there is no benchmark {unknown[0]}; choose from {', '.join(known)}")
    if "model" in options.names and not options.model:
        parser.error("the benchmark model needs --model FILE")
    if options.rounds < 1:
        parser.error("--rounds must be 1 or more")

    rows: list[Row | GrowthRow] = []
    failed = False
    for name in options.names or [name for name, module in known.items() if hasattr(module, "ORDER")]:
        print(f"==> Measuring {name}", file=sys.stderr)
        with tempfile.TemporaryDirectory(prefix="retort-bench-") as scratch:
            bench = Bench(options.build.resolve(), Path(scratch), options.rounds, options.model, options.native_server)
            try:
                rows += known[name].measure(bench)
            except (WrongResult, OSError, subprocess.SubprocessError) as error:
                print(f"==> {name} could not be measured: {error}", file=sys.stderr)
                failed = True
    grown = [row for row in rows if isinstance(row, GrowthRow)]
    tables = [
        (HEADINGS, [cells(row) for row in rows if isinstance(row, Row)]),
        (GROWTH_HEADINGS, [growth_cells(row) for row in grown if not row.stalls]),
        ([*GROWTH_HEADINGS, "Longest stalls"], [growth_cells(row) for row in grown if row.stalls]),
    ]
    print("\n\n".join(table(headings, lines) for headings, lines in tables if lines))
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
