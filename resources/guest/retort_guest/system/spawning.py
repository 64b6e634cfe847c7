"""Gives work to a new interpreter, which runs spawned_main.py. It uses no file, which a cell could change."""

from __future__ import annotations

import _thread
import io
import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import IO


def arguments(files: dict[str, bytes]) -> list[str]:
    # As -I, but it reads PYTHONHASHSEED.
    return ["-s", "-P", "-X", "utf8", "-c", files["retort_guest/system/spawned_main.py"].decode()]


def hand_over(stdin: IO[bytes], files: dict[str, bytes], work: Callable[[], object]) -> None:
    """Returns at once."""
    message = io.BytesIO()
    pickler = pickle.Pickler(message)
    pickler.dump(files)
    pickler.dump(work)

    def send() -> None:
        with suppress(OSError), stdin:  # The child's end is reported as any other.
            stdin.write(message.getvalue())

    _thread.start_new_thread(send, ())
