"""What the benchmarks ask of a peer that runs cells."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Protocol

from harness import Bench

PATIENCE = 60


@dataclass
class PeerRun:
    milliseconds: float = 0
    stdout: str = ""
    result: str = ""
    pictures: list[str] = field(default_factory=list)  # PNG, in Base64.


class Notebook(Protocol):
    def run_next(self) -> PeerRun:
        """Timed until the peer says that the cell is done. The first run also waits for the peer to start."""


# Starts a peer for these cells, and does not wait for it.
Peer = Callable[[Bench, list[str]], AbstractContextManager[Notebook]]
