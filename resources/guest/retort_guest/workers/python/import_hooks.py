"""Calls a function just after a module is first imported, so that no library is loaded before a cell wants it."""

from __future__ import annotations

import importlib
import os
import sys
from contextlib import suppress
from importlib.machinery import PathFinder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from importlib.machinery import ModuleSpec
    from typing import Any


class _HookedLoader:
    def __init__(self, loader: Any, hook: Callable[[Any], None]) -> None:
        self._loader = loader
        self._hook = hook

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def get_source(self, name: str) -> Any:
        """jedi looks for this on the class."""
        return self._loader.get_source(name)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        # It may be a module of that name from the workspace, or a version that is laid out differently.
        with suppress(AttributeError, KeyError):
            self._hook(module)


class ImportHooks:
    def __init__(self, hooks: dict[str, Callable[[Any], None]]) -> None:
        self._hooks = hooks
        sys.meta_path.insert(0, self)
        for name in sorted(hooks.keys() & sys.modules.keys()):  # A package before its modules.
            hooks[name](sys.modules[name])

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name in self._hooks:
            for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
                spec: Any = finder.find_spec(name, path, target)
                if spec and spec.loader:
                    spec.loader = _HookedLoader(spec.loader, self._hooks[name])
                    return spec  # type: ignore[no-any-return]
        return None


def forget_folder_listings() -> None:
    """Does what importlib.invalidate_caches does, without its slow import of importlib.metadata."""
    if "importlib.metadata" in sys.modules:
        importlib.invalidate_caches()
        return
    for finder in (*sys.meta_path, *sys.path_importer_cache.values()):
        if finder is not PathFinder and hasattr(finder, "invalidate_caches"):
            finder.invalidate_caches()  # type: ignore[union-attr]
    for folder, finder in list(sys.path_importer_cache.items()):
        if finder is None or not os.path.isabs(folder):
            sys.path_importer_cache.pop(folder, None)
    with suppress(AttributeError):  # Namespace packages look again when this changes.
        vars(importlib)["_bootstrap_external"]._NamespacePath._epoch += 1
