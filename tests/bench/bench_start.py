"""Start to first result: Retort's whole process beside each peer's, and beside its kernel or server alone."""

from __future__ import annotations

import sys
import time
from functools import partial
from pathlib import Path

from cells import exec_cells, until_printed
from harness import Bench, Row, require, times_faster
from peer_marimo import environment, write_notebook
from peer_notebook import Peer
from peer_table import PEERS, beside_the_best

ORDER = 10

CLIENT = """
import sys
sys.path.append({folder!r})
from pathlib import Path
from harness import Bench
from peer_kernel import {peer} as peer
with peer(Bench(Path(), Path({scratch!r}), 1), ["6 * 7"]) as notebook:
    print(notebook.run_next().result, flush=True)
"""


def measure(bench: Bench) -> list[Row]:
    def retort() -> float:
        milliseconds, runs = exec_cells(bench, ["6 * 7"])
        require([run["result"] for run in runs] == ["42"], f"Retort answered {runs}")
        return milliseconds

    def whole(name: str) -> float:
        if name == "marimo":  # Its quickest way needs no server.
            script = [str(write_notebook(bench.folder(), ["print(6 * 7, flush=True)"]))]
        else:
            folder = str(Path(__file__).parent)
            script = ["-c", CLIENT.format(folder=folder, peer=PEERS[name].__name__, scratch=str(bench.scratch))]
        return until_printed([sys.executable, "-B", *script], environment(bench), "42\n") * 1000

    def without_client(peer: Peer) -> float:
        start = time.perf_counter()
        with peer(bench, ["6 * 7"]) as notebook:
            require(notebook.run_next().result == "42", "A peer's answer is wrong")
            return (time.perf_counter() - start) * 1000

    sides = [*(partial(whole, name) for name in PEERS), *(partial(without_client, peer) for peer in PEERS.values())]
    ours, *theirs = bench.medians(retort, *sides)
    wholes, alone = dict(zip(PEERS, theirs)), dict(zip(PEERS, theirs[len(PEERS) :]))
    return [
        *beside_the_best("Start to first result, whole process", ours, wholes, times_faster(2.5)),
        *beside_the_best("  beside a kernel or server alone, its client loaded", ours, alone, None),
    ]
