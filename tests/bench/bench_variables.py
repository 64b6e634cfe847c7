"""What saved variables give when a chat is reopened, and what saving them costs."""

from __future__ import annotations

import json
import statistics
import subprocess
import sys
import textwrap
import time
from functools import partial
from pathlib import Path
from typing import Any

from cells import approve_cells, json_lines, until_printed
from harness import Bench, Row, at_most, require, times_faster, within
from peer_kernel import ipykernel, xeus_python
from peer_marimo import environment, write_notebook
from peer_notebook import Peer
from peer_table import beside_the_best

ORDER = 95
FRAME = """
import numpy as np, pandas as pd
frame = pd.DataFrame(np.random.default_rng(1).random((5_000_000, 10)), columns=list("abcdefghij"))
"""
FIT = """
from sklearn.ensemble import RandomForestRegressor
sample = frame.head(20_000).copy()
model = RandomForestRegressor(max_depth=10, random_state=1).fit(sample.drop(columns="j"), sample.j)
"""
PROBE = "print(len(frame), frame.a.iloc[-1], model.predict(frame.head(1).drop(columns='j')), flush=True)"
WORK = "total = float(np.sort(frame.a.to_numpy()).sum() + frame.b.rolling(5).mean().sum())"
MANY_FRAMES = """
import numpy as np, pandas as pd
globals().update({f"frame{n}": pd.DataFrame(np.random.rand(1000, 5)) for n in range(200)})
"""
STOP_SAVING = """
from retort_guest.workers.python.saving.keeper import Keeper
Keeper.finish, Keeper.usual_finish = lambda _: None, Keeper.finish
"""
# Quitting waits for the last state.
RESUME_SAVING = """
from retort_guest.workers.python.saving.keeper import Keeper
Keeper.finish = getattr(Keeper, "usual_finish", Keeper.finish)
"""
REPEATS = 15


def _exec(bench: Bench, cells: list[str]) -> list[dict[str, Any]]:
    folder = bench.folder()
    files = [folder / f"{number}.py" for number in range(len(cells))]
    for file, code in zip(files, cells):
        file.write_text(code)
    return json_lines(bench, [bench.program, "exec", "--json", "--sandbox", "local", *files])


def _printed(events: list[dict[str, Any]]) -> str:
    return str([event for event in events if event["type"] == "run"][-1]["stdout"])


def _stored_megabytes(bench: Bench, chat: str) -> float:
    folder = Path(bench.environment()["RETORT_HOME"]) / "chats" / chat / "variables"
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6


def _cost(bench: Bench, work: str, first: str, cell: str, repeats: int) -> Row:
    def side(saves: bool) -> float:
        runs = approve_cells(bench, [first + ("" if saves else STOP_SAVING), *[cell] * repeats, RESUME_SAVING])[:-1]
        return statistics.median(float(run["milliseconds"]) for run in runs[1:])

    ours, theirs = bench.medians(lambda: side(True), lambda: side(False), rounds=min(bench.rounds, 3))
    return Row(work, ours, "ms", "Without saving", theirs, within(1.1))


def _cached(name: str, cell: str, tally: Path) -> str:
    """As marimo's persistent cache wants it, with the import outside. Each time the work is done, `tally` grows."""
    imports, _, work = cell.strip().partition("\n")
    work += f"\nopen({str(tally)!r}, 'ab', 0).write(b'.')"
    return f"{imports}\nwith mo.persistent_cache({name!r}, method='pickle'):\n{textwrap.indent(work, '    ')}"


def _run_again(bench: Bench, peer: Peer, right: str, *afterwards: str) -> float:
    """A kernel keeps no variables."""
    start = time.perf_counter()
    with peer(bench, [FRAME + FIT + PROBE, *afterwards]) as notebook:
        require(notebook.run_next().stdout == right, "A kernel's variables differ")
        seconds = time.perf_counter() - start
        for _ in afterwards:
            notebook.run_next()
    return seconds


def _reopening(bench: Bench) -> list[Row]:
    events = _exec(bench, [FRAME, FIT, PROBE])
    chat, right = events[0]["id"], _printed(events)
    stored = _stored_megabytes(bench, chat)
    require(stored > 400, "The frame was not saved")

    def retort() -> float:
        # Until the result is printed; the program then still saves the variables that this run leaves.
        seconds, events = _until_run(bench, chat)
        require(_printed(events) == right, "The variables differ")
        require("No cell ran again" in str(events), "Cells ran again")
        return seconds

    def script(*arguments: str) -> float:
        return until_printed([sys.executable, *arguments], environment(bench), right)

    file = str(bench.folder() / "variables.pickle")
    dump = f"import pickle\nwith open({file!r}, 'wb') as file: pickle.dump((frame, sample, model), file, 5)"
    load = f"import pickle\nframe, sample, model = pickle.load(open({file!r}, 'rb'))\n{PROBE}"
    peers = {"ipykernel": _run_again(bench, ipykernel, right)}
    peers["xeus-python"] = _run_again(bench, xeus_python, right, dump)
    # The round that is not counted fills marimo's cache.
    tally = bench.folder() / "tally"
    cells = ["import marimo as mo", _cached("frame", FRAME, tally), _cached("model", FIT, tally), PROBE]
    notebook = write_notebook(bench.folder(), cells)
    ours, peers["marimo"], bare = bench.medians(retort, partial(script, str(notebook)), partial(script, "-c", load))
    require(tally.read_text() == "..", "marimo did not use its cache")
    grown = (_stored_megabytes(bench, chat) - stored) / (1 + bench.rounds)
    return [
        *beside_the_best("Reopened, with a 400 MB frame and a fitted model", ours, peers, times_faster(2), "s"),
        Row("  beside a script that loads them from a pickle", ours, "s", "python", bare, is_speed_up=True),
        Row("  stored by each run that changes neither", grown, "MB", goal=at_most(4, "MB")),
    ]


def measure(bench: Bench) -> list[Row]:
    return [
        *_reopening(bench),
        _cost(bench, "A cell that works on a 400 MB frame", FRAME, WORK, REPEATS),
        _cost(bench, "A trivial cell with 200 frames alive", MANY_FRAMES, "1 + 1", 10 * REPEATS),
    ]


def _until_run(bench: Bench, chat: str) -> tuple[float, list[dict[str, Any]]]:
    file = bench.folder() / "probe.py"
    file.write_text(PROBE)
    command: list[str | Path] = [bench.program, "exec", "--json", "--chat", chat, file]
    events, seconds = [], 0.0
    start = time.perf_counter()
    with subprocess.Popen(command, env=bench.environment(), stdout=subprocess.PIPE) as program:
        for line in program.stdout or ():
            events.append(json.loads(line))
            if events[-1]["type"] == "run":
                seconds = time.perf_counter() - start
    return seconds, events
