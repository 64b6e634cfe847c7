"""Keeps a completer from running the user's code, from loading libraries, and from holding up a cell."""

from __future__ import annotations

import gc
import io
import os
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from types import FrameType
from typing import Any

import IPython

from retort_guest.workers.python.layer_imports import NewPathFiles

_LONGEST_SECONDS = 20
_LOOK_EVERY_CALLS = 1000
_NEVER = 1 << 30
_ANALYSERS = ("jedi", "parso")
_STANDARD_FOLDER = os.path.dirname(os.__file__) + os.sep
_LIBRARY_FOLDERS = (_STANDARD_FOLDER, os.path.dirname(IPython.__path__[0]) + os.sep)


class Abandoned(BaseException):
    """A cell has come, or the time is up."""


def _package_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


def _is_library(frame: FrameType, namespace: dict[str, Any]) -> bool:
    file, package = frame.f_code.co_filename, _package_of(frame)
    if file.startswith("<"):  # Frozen, or generated as the methods of a named tuple are.
        return not file.startswith("<cell") and frame.f_globals is not namespace
    return file.startswith(_LIBRARY_FOLDERS) or "-packages" + os.sep in file or package == "retort_guest"


def _loads_a_library(frame: FrameType) -> bool:
    """Not the standard library, which does not expect an import of its own to fail, nor what the completers need."""
    file = frame.f_code.co_filename
    if file.startswith("<") or (file.startswith(_STANDARD_FOLDER) and "-packages" + os.sep not in file):
        return False
    return _package_of(frame) not in (*_ANALYSERS, "IPython", "retort_guest")


class Guard:
    """Sees each Python function before it starts, and raises in its place if it must not.

    Python drops a trace or profile function that raises, so each of the two first sets the other.
    """

    def __init__(self, namespace: dict[str, Any], cell_waits: Callable[[], bool]) -> None:
        self._namespace = namespace
        self._cell_waits = cell_waits
        self._deadline = 0.0
        self._calls_left = 0
        self._collects = False
        self._may_stop_in: dict[str, bool] = {}  # For each library file that was seen.

    @contextmanager
    def watching(self) -> Iterator[None]:
        self._deadline = time.monotonic() + _LONGEST_SECONDS
        trace, profile, thresholds = sys.gettrace(), sys.getprofile(), gc.get_threshold()
        gc.set_threshold(*thresholds[:2], _NEVER)  # A full collection cannot be cut short.
        gc.callbacks.append(self._on_collection)
        # A .pth file is code, and what it adds would go to the sys.path that jedi puts in for a moment.
        readers = [finder for finder in sys.meta_path if type(finder) is NewPathFiles]
        sys.meta_path[:] = [finder for finder in sys.meta_path if type(finder) is not NewPathFiles]
        with warnings.catch_warnings(), redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            warnings.simplefilter("ignore")
            sys.setprofile(None)
            sys.settrace(self._trace)
            try:
                yield
            except Abandoned:
                # This resets the counts, or the collection that was put off would be the first thing the cell does.
                gc.freeze()
                gc.unfreeze()
                raise
            finally:
                sys.setprofile(None)
                sys.settrace(trace)
                sys.setprofile(profile)
                sys.meta_path += readers
                gc.callbacks.remove(self._on_collection)
                gc.set_threshold(*thresholds)

    def _on_collection(self, phase: str, info: dict[str, int]) -> None:
        """Finalizers are due whatever is asked, and must not be lost."""
        self._collects = phase == "start"

    def _objection(self, frame: FrameType) -> BaseException | None:
        if self._collects:
            return None
        code = frame.f_code
        may_stop = self._may_stop_in.get(code.co_filename)
        if may_stop is None:
            if not _is_library(frame, self._namespace):
                return (ImportError if code.co_name == "<module>" else AttributeError)("This is the user's code.")
            may_stop = _package_of(frame) in _ANALYSERS
            if not code.co_filename.startswith("<"):
                self._may_stop_in[code.co_filename] = may_stop
        if code.co_name == "<module>" and _loads_a_library(frame):
            return ImportError("Loading it could not be cut short.")
        if may_stop and self._calls_left <= 0:
            self._calls_left = _LOOK_EVERY_CALLS
            if time.monotonic() > self._deadline or self._cell_waits():
                return Abandoned()
        return None

    def _trace(self, frame: FrameType, event: str, argument: Any) -> None:
        self._calls_left -= 1
        code = frame.f_code
        if self._calls_left > 0 and code.co_filename in self._may_stop_in and code.co_name != "<module>":
            return
        if objection := self._objection(frame):
            sys.setprofile(self._profile)
            raise objection

    def _profile(self, frame: FrameType, event: str, argument: Any) -> None:
        sys.settrace(self._trace)
        if event == "call" and (objection := self._objection(frame)):
            raise objection
        sys.setprofile(None)
