"""Rows that time one job at a usual size and at ten times that, beside the plainest tool for it."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from harness import Bench

TIMES = 10
MOST_GROWTH = 12  # Ten times, and a fifth for noise.
MOST_RATIO = 2


@dataclass(frozen=True)
class GrowthRow:
    work: str  # With "{}" for the usual size.
    size: int
    ours: tuple[float, float]  # Milliseconds at the usual size, and at ten times that.
    peer: str
    theirs: tuple[float, float]
    stalls: tuple[float, float] | None = None  # The longest of the GUI thread, for a job in the window.

    @property
    def growth(self) -> float:
        return self.ours[1] / self.ours[0]

    @property
    def ratios(self) -> list[float]:
        return [ours / theirs for ours, theirs in zip(self.ours, self.theirs)]

    @property
    def verdict(self) -> str:
        misses = {"grows faster": self.growth > MOST_GROWTH, "over twice": max(self.ratios) > MOST_RATIO}
        return ", ".join(text for text, applies in misses.items() if applies) or "met"


# The name of each row, with the name of its peer, and the milliseconds of Retort and of that peer.
Times = dict[tuple[str, str], tuple[float, float]]


def growth_rows(bench: Bench, size: int, trial: Callable[[int], Times]) -> list[GrowthRow]:
    """`trial` makes its input at the size that it is given, and may time several jobs on it."""
    turns = [(trial(size), trial(size * TIMES)) for _ in range(bench.rounds)]

    def medians(names: tuple[str, str], side: int) -> tuple[float, float]:
        usual, large = (statistics.median(turn[scale][names][side] for turn in turns) for scale in (0, 1))
        return usual, large

    return [GrowthRow(names[0], size, medians(names, 0), names[1], medians(names, 1)) for names in turns[0][0]]


@dataclass
class Clock:
    milliseconds: float = 0


@contextmanager
def timed() -> Iterator[Clock]:
    clock, start = Clock(), time.perf_counter()
    yield clock
    clock.milliseconds = (time.perf_counter() - start) * 1000
