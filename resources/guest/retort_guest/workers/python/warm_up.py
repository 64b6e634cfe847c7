"""A prewarmed worker's imports, and a check that they did no harm."""

from __future__ import annotations

import gc
import importlib
import importlib.util
import sys

from .first_imports import first_imports
from .preloading import draw_once

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .clean_imports import CleanImports


class WarmUp:
    def __init__(self, imports: CleanImports, libraries: tuple[str, ...]) -> None:
        self._imports = imports
        self._libraries = libraries
        self._sought: set[str] = set()
        self._has_failed = False

    def load(self) -> None:
        try:
            with self._imports.noting(self._sought):
                for library in self._libraries:
                    importlib.import_module(library)
                if "matplotlib" in sys.modules:
                    draw_once()
            gc.collect()
            gc.freeze()
        except Exception:  # The cell's own import will say why.
            self._has_failed = True

    def suits(self, source: str) -> bool:
        """Whether the imports with which the cell begins would have loaded the very same modules."""
        named = {name for name in first_imports(source) if "." not in name}
        if self._has_failed or self._imports.would_differ(self._sought | named):
            return False
        # After an import that fails, the user is likely to install packages.
        return all(name in sys.modules or importlib.util.find_spec(name) for name in named)
