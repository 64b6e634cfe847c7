"""Runs window_driver.cpp, and its like for QtConsole."""

from __future__ import annotations

import json
import subprocess
from pathlib import Path
from typing import Any

from desktop import PATIENCE, Desktop
from harness import require


def drive(screen: Desktop, home: Path, *command: object) -> dict[str, Any]:
    done = subprocess.run(
        list(map(str, command)),
        env=screen.environment(home),
        cwd=home,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        check=False,
    )
    require(done.returncode == 0, f"{command[0]} failed: {done.stderr[-1000:]}")
    return dict(json.loads(done.stdout))
