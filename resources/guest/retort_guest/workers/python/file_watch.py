"""Notes which files of the workspace a cell uses, so that Undo can tell them from what the user saves meanwhile."""

from __future__ import annotations

import json
import os
import sys
from contextlib import suppress

from .descriptors import is_for_writing, path_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .channel import Channel
    from .descriptors import Descriptors

_MAX_PATHS = 100_000
_MAX_REPORT = 8 << 20
_WRITING = os.O_WRONLY | os.O_RDWR
_OPENING = frozenset(("open", "sqlite3.connect"))
_STARTING = (
    "subprocess.Popen",
    "os.system",
    "os.fork",
    "os.forkpty",
    "os.posix_spawn",
    "os.spawn",
    "_winapi.CreateProcess",
)
# These open files in native code, which raises no audit event.
_UNSEEN = (
    "duckdb polars pyarrow.parquet pyarrow.dataset pyarrow.csv pyarrow.feather pyarrow.orc pyarrow.json h5py tables "
    "netCDF4 cv2 torch tensorflow xgboost lightgbm catboost safetensors pyreadstat python_calamine osgeo pyogrio fiona "
    "rasterio soundfile pymupdf pypdfium2 typst dbm"
)


def _has_children() -> bool:
    if sys.platform == "win32" or not hasattr(os, "waitid"):
        return False
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except OSError:
        return False
    return True


class FileWatch:
    def __init__(self, channel: Channel, workspace: str, descriptors: Descriptors) -> None:
        self._descriptors = descriptors
        self._channel = channel
        self._prefix = os.path.join(os.path.realpath(workspace), "")
        self._read: set[str] = set()
        self._written: set[str] = set()
        self._trees: set[str] = set()
        self._databases: set[str] = set()
        self._is_complete = True
        # Windows lists neither a process's children nor the files that SQLite has open.
        self._may_have_lost_track = False
        self._handlers: dict[str, Callable[..., None]] = {}
        self._while_running: dict[str, Callable[..., None]] = {
            "open": self._on_open,
            "sqlite3.connect": lambda name: self._add(self._databases, name),
            "os.rename": self._on_rename,
            "os.link": self._on_link,
            "os.symlink": lambda _, path, folder: self._add(self._written, path, folder),
            "os.truncate": lambda path, _: self._add(self._written, path),
            "shutil.rmtree": lambda path, folder=None: self._add(self._trees, path, folder),
            **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.chmod", "os.utime"), self._on_change),
            **dict.fromkeys(_STARTING, self._on_unseen),
        }
        handlers = self._handlers

        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event in _OPENING:
                descriptors.forget()
            if event in handlers:
                try:
                    handlers[event](*arguments)
                except (OSError, TypeError, ValueError, KeyError):
                    self._is_complete = False

        sys.addaudithook(hook)

    def begin(self) -> None:
        for paths in (self._read, self._written, self._trees):
            paths.clear()
        self._is_complete = not (self._may_have_lost_track or _has_children())
        self._add_open_files()
        self._descriptors.forget()  # The cell may open files in native code.
        self._handlers.update(self._while_running)

    def finish(self) -> None:
        self._handlers.clear()
        self._add_open_files()
        self._may_have_lost_track |= sys.platform == "win32" and bool(self._databases)
        self._written |= self._databases
        self._read |= self._databases
        self._databases.clear()
        folders: dict[str, str] = {}
        is_unseen = _has_children() or not sys.modules.keys().isdisjoint(_UNSEEN.split())
        report = {
            "read": self._in_workspace(self._read, folders),
            "written": self._in_workspace(self._written, folders),
            "trees": self._in_workspace(self._trees, folders),
            "complete": self._is_complete and not is_unseen,
        }
        text = json.dumps(report).encode()
        if len(text) <= _MAX_REPORT:
            self._channel.send_with_next("files", text)

    def _add(self, paths: set[str], path: Any, folder: int | None = None) -> None:
        if isinstance(path, int):
            return
        name = os.fsdecode(path)
        if len(paths) >= _MAX_PATHS:
            self._is_complete = False
        elif os.path.isabs(name):
            paths.add(name)
        else:
            paths.add(os.path.join(os.getcwd() if folder is None or folder < 0 else path_of(folder), name))

    def _on_open(self, path: Any, _: str | None, flags: int) -> None:
        if flags & _WRITING or flags & os.O_CREAT:
            self._add(self._written, path)
        if not flags & (os.O_TRUNC | os.O_EXCL):
            self._add(self._read, path)

    def _on_change(self, path: Any, *others: Any) -> None:
        self._add(self._written, path, others[-1])

    def _on_rename(self, source: Any, target: Any, source_folder: int, target_folder: int) -> None:
        self._add(self._read, source, source_folder)
        self._add(self._trees, source, source_folder)
        self._add(self._trees, target, target_folder)

    def _on_link(self, source: Any, target: Any, source_folder: int, target_folder: int) -> None:
        self._add(self._read, source, source_folder)
        self._add(self._written, target, target_folder)

    def _on_unseen(self, *_: Any) -> None:
        self._is_complete = False
        self._may_have_lost_track = sys.platform == "win32"

    def _add_open_files(self) -> None:
        """Such as a database that an earlier cell connected to."""
        for descriptor in self._descriptors.of_files():
            with suppress(OSError):
                if (path := path_of(descriptor)).startswith(self._prefix):
                    self._read.add(path)
                    if is_for_writing(descriptor):
                        self._written.add(path)

    def _in_workspace(self, paths: set[str], folders: dict[str, str]) -> list[str]:
        """Both a link and what it leads to, and on Windows also a name as the disk spells it."""
        if not paths:
            return []
        found = set()
        for path in list(paths):
            folder, name = os.path.split(path.rstrip("/"))
            with suppress(OSError, ValueError):
                if folder not in folders:
                    folders[folder] = os.path.join(os.path.realpath(folder), "")
                if (resolved := folders[folder] + name).startswith(self._prefix):
                    found.add(resolved)
                    if sys.platform == "win32" or os.path.islink(resolved):
                        found.add(os.path.realpath(resolved))
        inside = (path[len(self._prefix) :] for path in found if path.startswith(self._prefix))
        # Names that are not UTF-8 would not survive JSON, so each byte travels as one character.
        return sorted(os.fsencode(path.replace(os.sep, "/")).decode("latin-1") for path in inside)
