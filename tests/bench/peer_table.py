"""The peers that run cells, and rows that hold Retort to the best of them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from harness import Bench, Goal, Row
from peer_kernel import ipykernel, xeus_python
from peer_marimo import marimo
from peer_notebook import Peer

PEERS: dict[str, Peer] = {"ipykernel": ipykernel, "xeus-python": xeus_python, "marimo": marimo}


def beside_the_best(work: str, ours: float, theirs: dict[str, float], goal: Goal | None, unit: str = "ms") -> list[Row]:
    """The fastest peer's row has the goal, and the others' follow it."""
    best, *others = sorted(theirs, key=theirs.__getitem__)
    return [
        Row(work, ours, unit, best, theirs[best], goal, is_speed_up=True),
        *(Row("", ours, unit, name, theirs[name], is_speed_up=True) for name in others),
    ]


def race(
    bench: Bench, work: str, retort: Callable[[], float], peer: Callable[[Peer], float], goal: Goal, rounds: int
) -> list[Row]:
    ours, *theirs = bench.medians(retort, *(partial(peer, each) for each in PEERS.values()), rounds=rounds)
    return beside_the_best(work, ours, dict(zip(PEERS, theirs)), goal)
