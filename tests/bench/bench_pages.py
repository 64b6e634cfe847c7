"""A Plotly chart in the window: until it answers the pointer, and each hover after that."""

from __future__ import annotations

from statistics import median

from desktop import desktop
from harness import Bench, Row, at_most
from window_loads import drive

ORDER = 45


def measure(bench: Bench) -> list[Row]:
    with desktop(bench) as screen:
        (rounds,) = bench.interleave(lambda: drive(screen, bench.folder(), bench.driver("pages")))

    def middle(name: str) -> float:
        return float(median(figures[name] for figures in rounds))

    return [
        Row("Run pressed to a first Plotly chart's picture", middle("shown")),
        Row("… to its first label under the pointer", middle("live"), goal=at_most(2000, "ms")),
        Row("Pointer on a stored chart to its label, renderer ended", middle("woken"), goal=at_most(2000, "ms")),
        Row("A hover", median(time for figures in rounds for time in figures["hovers"]), goal=at_most(100, "ms")),
    ]
