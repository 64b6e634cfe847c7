"""The first chart of a new chat or kernel, after the time that a review takes."""

from __future__ import annotations

import base64
import io
import time

from cells import approve_cells
from harness import Bench, Row, require, times_faster
from peer_kernel import peer_kernel
from PIL import Image

ORDER = 40
REVIEW_SECONDS = 3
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


def measure_chat(bench: Bench, name: str, cells: list[str]) -> Row:
    def retort() -> float:
        run = approve_cells(bench, cells, REVIEW_SECONDS)[-1]
        check_chart("Retort", run["pictures"])
        return float(run["milliseconds"])

    def ipykernel() -> float:
        with peer_kernel(bench) as kernel:
            start = time.monotonic()
            kernel.wait_until_ready()
            for cell in cells:
                time.sleep(max(start + REVIEW_SECONDS - time.monotonic(), 0))
                run = kernel.run(cell)
                start = time.monotonic()
        check_chart("ipykernel", [bundle["image/png"] for bundle in run.shown if "image/png" in bundle])
        return run.milliseconds

    ours, theirs = bench.medians(retort, ipykernel)
    return Row(name, ours, "ms", "ipykernel", theirs, times_faster(6))


def measure(bench: Bench) -> list[Row]:
    return [measure_chat(bench, name, cells) for name, cells in CHATS.items()]
