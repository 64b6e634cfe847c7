"""Windows: the supervisor's own process."""

from __future__ import annotations

import sys

assert sys.platform == "win32"

import ctypes
import os
from collections.abc import Callable

SPAWNS = True
STOP_REACHES_CHILDREN = False

c_runtime = ctypes.CDLL("ucrtbase")


def prepare(keep: int, has_keeper: bool) -> None:
    os.environ["PYTHONUTF8"] = "1"
    # Conda's packages find their libraries by PATH.
    libraries = os.path.join(sys.base_prefix, "Library", "bin")
    if os.path.isdir(libraries):
        os.environ["PATH"] = libraries + os.pathsep + os.environ.get("PATH", "")
    # Children inherit this: a crash or a missing library ends them, and opens no dialog that nobody would answer.
    ctypes.windll.kernel32.SetErrorMode(0x8003)


def start_keeper(clean_up: Callable[[], None]) -> None:
    """None is needed: each child's job ends with the supervisor."""


def temporary_folder() -> str:
    import tempfile

    return tempfile.gettempdir()


def set_dumpable(dumpable: bool) -> bool:
    return False


def flush_c_streams() -> None:
    c_runtime.fflush(None)


def unblock_interrupts() -> None:
    """They cannot be blocked."""
