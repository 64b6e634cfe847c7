"""Imports that no cell has asked for yet. They see only the interpreter's own packages, so no unapproved code runs."""

from __future__ import annotations

import os
import sys
from contextlib import contextmanager
from importlib.machinery import all_suffixes

from retort_guest.services.package_layer import path_files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from importlib.machinery import ModuleSpec
    from typing import Any

    from retort_guest.workers.worker import Setting


def _modules_in(folder: str) -> set[str]:
    """In lower case, and with whatever else has no ending."""
    try:
        names = os.listdir(folder or ".")
    except OSError:
        return set()
    endings = tuple(all_suffixes())
    return {name.partition(".")[0].lower() for name in names if "." not in name or name.endswith(endings)}


class CleanImports:
    def __init__(self, setting: Setting, program_path: str) -> None:
        """Made before the workspace and the layer are in sys.path. `program_path` is PATH without the layer."""
        self._workspace = os.path.realpath(setting.workspace)
        self._layer_folders = setting.layer.site_folders if setting.layer else []
        self._program_path = program_path
        self._import_path = list(sys.path)
        self._sought: set[str] = set()
        self._met_workspace = False

    @contextmanager
    def noting(self, sought: set[str]) -> Iterator[None]:
        """`sought` gets the packages that are looked for. Raises ImportError if one of them is in the workspace."""
        folder, programs, import_path = os.getcwd(), os.environ.get("PATH", os.defpath), list(sys.path)
        os.chdir(os.path.dirname(os.__file__))  # Matplotlib reads settings from the current folder.
        os.environ["PATH"], sys.path[:] = self._program_path, self._import_path
        self._sought, self._met_workspace = sought, False
        sys.meta_path.insert(0, self)
        try:
            yield
        finally:
            sys.meta_path.remove(self)
            os.environ["PATH"], sys.path[:] = programs, import_path
            os.chdir(folder)
        if self._met_workspace:
            raise ImportError

    def would_differ(self, names: Iterable[str]) -> bool:
        """Whether a cell that imported these packages now might get other ones."""
        if any(map(path_files, self._layer_folders)):
            return True
        added = [folder for folder in sys.path if folder not in self._import_path or self._is_in_workspace(folder)]
        decisive = {name.lower() for name in names}
        if "matplotlib" in decisive:
            decisive.add("matplotlibrc")
        return any(decisive & _modules_in(folder) for folder in (self._workspace, *self._layer_folders, *added))

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        """Refuses the workspace, to which an editable install may lead."""
        if path is None:
            self._sought.add(name)
            specs = (finder.find_spec(name, None) for finder in sys.meta_path if finder is not self)
            spec = next(filter(None, specs), None)
            places = (spec.submodule_search_locations or [spec.origin or ""]) if spec else []
            if any(os.path.isabs(place) and self._is_in_workspace(place) for place in places):
                self._met_workspace = True
                raise ModuleNotFoundError(name, name=name)
        return None

    def _is_in_workspace(self, path: str) -> bool:
        return (os.path.realpath(path) + os.sep).startswith(self._workspace + os.sep)
