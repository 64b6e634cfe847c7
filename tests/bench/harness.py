"""What every benchmark is made of. A benchmark is a module bench_NAME.py with:

ORDER: int, its place in the table. Without one it runs only when named.
measure(bench: Bench) -> Iterable[Row | GrowthRow]
"""

from __future__ import annotations

import os
import statistics
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

Figure = TypeVar("Figure")

# These would slow either side down, or lead it to the user's own settings.
_LEFT_OUT = ("PYTHON", "IPYTHON", "JUPYTER", "MPL", "MARIMO", "RETORT_")


class WrongResult(Exception):
    """The work that was timed did not do what it should, so its time means nothing."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise WrongResult(complaint)


@dataclass(frozen=True)
class Goal:
    text: str
    is_met: Callable[[float, float], bool]  # Given Retort's figure and the peer's.
    is_speed_up: bool = False  # Then the ratio is the peer's figure over Retort's.


def times_faster(times: float) -> Goal:
    return Goal(f"{times:g} times faster", lambda ours, theirs: ours * times <= theirs, is_speed_up=True)


def within(share: float) -> Goal:
    return Goal(f"at most {share:g} of the peer's", lambda ours, theirs: ours <= theirs * share)


def at_least_share(share: float) -> Goal:
    return Goal(f"at least {share:g} of the peer's", lambda ours, theirs: ours >= theirs * share)


def at_most(figure: float, unit: str) -> Goal:
    return Goal(f"at most {figure:g} {unit}", lambda ours, _: ours <= figure)


def at_least(figure: float, unit: str) -> Goal:
    return Goal(f"at least {figure:g} {unit}", lambda ours, _: ours >= figure)


@dataclass(frozen=True)
class Row:
    work: str
    ours: float
    unit: str = "ms"
    peer: str = ""  # Empty where there is nothing to compare with.
    theirs: float = 0
    goal: Goal | None = None
    is_speed_up: bool = False  # As for a goal.


@dataclass(frozen=True)
class Bench:
    build: Path
    scratch: Path
    rounds: int
    model: Path | None = None
    native_server: Path | None = None

    @property
    def program(self) -> Path:
        return self.build / "bin/retort"

    def driver(self, name: str) -> Path:
        """The program that is built from tests/bench/NAME_driver.cpp."""
        return self.build / f"tests/bench/{name}_driver"

    def folder(self) -> Path:
        """A new one, which is removed when the benchmark ends."""
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def environment(self, home: Path | None = None) -> dict[str, str]:
        """For either side. Settings and history go to `home`; by default to one that the benchmark's rounds share."""
        home = home or self.scratch / "home"
        return {
            **{name: value for name, value in os.environ.items() if not name.startswith(_LEFT_OUT)},
            "RETORT_HOME": str(home / "retort"),
            "RETORT_LOCAL_SERVERS": "",
            "IPYTHONDIR": str(home / "ipython"),
            "JUPYTER_CONFIG_DIR": str(home / "jupyter"),
            "JUPYTER_DATA_DIR": str(home / "jupyter"),
            "MPLCONFIGDIR": str(home / "matplotlib"),
        }

    def interleave(self, *sides: Callable[[], Figure], rounds: int | None = None) -> list[list[Figure]]:
        """Each side's figures. The sides take turns, so a busy spell hits both, after a round that fills the caches."""
        turns = [[side() for side in sides] for _ in range(1 + (rounds or self.rounds))]
        return [list(figures) for figures in zip(*turns[1:])]

    def medians(self, *sides: Callable[[], float], rounds: int | None = None) -> list[float]:
        return [statistics.median(figures) for figures in self.interleave(*sides, rounds=rounds)]
