"""Retort's window, started in a bare root and used through the X server."""

from __future__ import annotations

import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bare_root import Root, expect
from screen import HEIGHT, WIDTH, Screen, virtual_screen
from stand_ins import CHART_COLOUR

PATIENCE_SECONDS = 180


@dataclass(frozen=True)
class Window:
    process: subprocess.Popen[bytes]
    screen: Screen
    picture: Path

    def wait_for(self, what: str, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            expect(self.process.poll() is None and time.monotonic() < deadline, f"No {what}; see {self.picture}")
            time.sleep(0.3)

    def wait_for_chart(self) -> None:
        self.wait_for("chart", lambda: self.screen.count(CHART_COLOUR) > 5000)


@contextmanager
def open_window(root: Root, picture: Path, *command: str) -> Iterator[Window]:
    """However it ends, `picture` shows the screen as it was last."""
    picture.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, virtual_screen(Path(folder)) as screen:
        window = Window(root.start(*command, DISPLAY=screen.display), screen, picture)
        try:
            search = ["search", "--onlyvisible", "--class", "retort"]
            window.wait_for("window", lambda: screen.xdotool(*search))
            place = ["windowmove", "0", "0", "windowsize", str(WIDTH), str(HEIGHT)]
            screen.xdotool(*search, *place, "windowfocus", "--sync")
            yield window
        finally:
            screen.picture().save(picture)
            window.process.kill()
            window.process.wait()
