"""The first chart of a new chat or kernel, after the time that a review takes."""

from __future__ import annotations

import base64
import io
import time
from functools import partial

from cells import approve_cells
from harness import Bench, Row, require, times_faster
from peer_kernel import xeus_python
from peer_notebook import Peer
from peer_table import race
from PIL import Image

ORDER = 40
REVIEW_SECONDS = 3
PEER_SECONDS = 0.5  # Once a peer has answered, it does nothing while it waits.
LOAD = """\
import pandas as pd
sales = pd.DataFrame({"month": range(1, 13), "units": [5, 7, 6, 9, 12, 14, 13, 15, 11, 9, 8, 10]})
"""
PYPLOT = "import matplotlib.pyplot as plt\n"
DRAW = """\
sales.plot(x="month", y="units", title="Units by month", color="#ff0000")
plt.show()
"""
SEABORN = """\
sns.lineplot(sales, x="month", y="units", color="#ff0000").set_title("Units by month")
plt.show()
"""
# The last cell of each is timed.
CHATS = {
    "Run pressed to first chart": [PYPLOT + LOAD + DRAW],
    "  with Seaborn": ["import seaborn as sns\n" + PYPLOT + LOAD + SEABORN],
    "  after a cell that only loaded data": [LOAD, PYPLOT + DRAW],
}


def check_chart(side: str, pictures: list[str]) -> None:
    require(len(pictures) == 1, f"{side} showed {len(pictures)} pictures")
    image = Image.open(io.BytesIO(base64.b64decode(pictures[0])), formats=["PNG"]).convert("RGB")
    counts = {colour: count for count, colour in image.getcolors(image.width * image.height)}
    require(counts.get((255, 0, 0), 0) > 200, f"{side}'s picture lacks the line")


def retort(bench: Bench, cells: list[str]) -> float:
    run = approve_cells(bench, cells, REVIEW_SECONDS)[-1]
    check_chart("Retort", run["pictures"])
    return float(run["milliseconds"])


def peer(bench: Bench, cells: list[str], start: Peer) -> float:
    with start(bench, ["pass", *cells]) as notebook:
        for _ in cells:
            notebook.run_next()
        time.sleep(PEER_SECONDS)
        run = notebook.run_next()
    check_chart("A peer", run.pictures)
    return run.milliseconds


def measure(bench: Bench) -> list[Row]:
    rows, rounds = [], min(bench.rounds, 3)
    for name, cells in CHATS.items():
        rows += race(bench, name, partial(retort, bench, cells), partial(peer, bench, cells), times_faster(2), rounds)
    (drawing,) = bench.medians(partial(peer, bench, [PYPLOT + LOAD, DRAW], xeus_python), rounds=rounds)
    work = "  the first, beside a kernel that has run the imports"
    return [*rows, Row(work, rows[0].ours, "ms", "xeus-python", drawing, is_speed_up=True)]
