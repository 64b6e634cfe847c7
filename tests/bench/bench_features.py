"""Each feature of the window at a usual size and at ten times that, beside a plain Qt widget or a plain tool."""

from __future__ import annotations

import json
import statistics
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

from desktop import Desktop, desktop
from growth import TIMES, GrowthRow, timed
from harness import Bench, require
from streaming_model import streaming_model
from window_loads import drive
from window_scenes import SCENES, Job, Scene, Step

ORDER = 85


def _perform(bench: Bench, screen: Desktop, url: str, groups: list[list[Step]]) -> list[dict[str, float]]:
    home = bench.folder()
    script = home / "script.json"
    script.write_text(json.dumps([[[*map(str, step)] for step in group] for group in groups]))
    return list(drive(screen, home, bench.driver("features"), url, script)["groups"])


def _time_command(job: Job) -> float:
    with timed() as clock:
        done = subprocess.run([*map(str, job.command)], capture_output=True, check=False)
    require(done.returncode == 0, f"{job.peer} failed: {done.stderr[-500:]!r}")
    return clock.milliseconds


def _play(bench: Bench, screen: Desktop, scene: Scene) -> list[tuple[float, float, float]]:
    """For each job: Retort's time, the peer's, and Retort's longest stall."""
    with streaming_model(scene.reply) as url:
        ours = _perform(bench, screen, url, [steps for job in scene.jobs for steps in (job.first, job.ours)])[1::2]
    theirs = _perform(bench, screen, url, [[("frame",)], *(job.theirs for job in scene.jobs)])[1:]
    return [
        (our[job.figure], _time_command(job) if job.command else their[job.figure], our["stall"])
        for job, our, their in zip(scene.jobs, ours, theirs)
    ]


def scene_rows(bench: Bench, screen: Desktop, size: int, make: Callable[[int, Path], Scene]) -> Iterator[GrowthRow]:
    scenes = [make(each, bench.folder()) for each in (size, size * TIMES)]
    turns = [[_play(bench, screen, scene) for scene in scenes] for _ in range(min(bench.rounds, 3))]
    for index, job in enumerate(scenes[0].jobs):
        ours, theirs, stalls = (
            [statistics.median(turn[scale][index][figure] for turn in turns) for scale in (0, 1)] for figure in range(3)
        )
        yield GrowthRow(job.work, size, (ours[0], ours[1]), job.peer, (theirs[0], theirs[1]), (stalls[0], stalls[1]))


def measure(bench: Bench) -> Iterator[GrowthRow]:
    with desktop(bench) as screen:
        for size, make in SCENES:
            yield from scene_rows(bench, screen, size, make)
