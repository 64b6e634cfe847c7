"""Calls a function just after a module is first imported, so that no library is loaded before a cell wants it."""

from __future__ import annotations

import sys
from contextlib import suppress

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

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name in self._hooks:
            for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
                spec: Any = finder.find_spec(name, path, target)
                if spec and spec.loader:
                    spec.loader = _HookedLoader(spec.loader, self._hooks[name])
                    return spec  # type: ignore[no-any-return]
        return None
