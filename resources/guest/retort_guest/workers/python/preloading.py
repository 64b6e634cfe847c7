"""Once pandas is in use, loads what a chart needs while the model writes. See docs/dev/guest.md.

What is loaded is kept out of sys.modules until a cell imports it, and is dropped if that import would now load
something else.
"""

from __future__ import annotations

import importlib
import io
import os
import sys
import threading
from functools import partial
from importlib.machinery import ModuleSpec

from retort_guest import system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any

    from .clean_imports import CleanImports

_PANDAS_PLOTTING = "pandas.plotting._matplotlib"
_FIRST_PAUSE = 0.1  # Code that comes at once should wait for nothing.
_SETTINGS = ("MPLBACKEND", "MPLCONFIGDIR", "MATPLOTLIBRC", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")


def draw_once() -> None:
    """The first drawing loads the renderer, the fonts and the PNG encoder."""
    pyplot = importlib.import_module("matplotlib.pyplot")
    figure = pyplot.figure()
    figure.add_subplot().plot([0, 1])
    pyplot.close(figure)
    figure.canvas.print_figure(io.BytesIO(), format="png", bbox_inches="tight")


def _importing(*names: str) -> list[Callable[[], object]]:
    return [partial(importlib.import_module, name) for name in names]


class _Group:
    """Packages that are loaded, hidden and brought out together. While hidden, it is their finder and loader."""

    def __init__(self, imports: CleanImports, packages: tuple[str, ...], steps: list[Callable[[], object]]) -> None:
        self._imports = imports
        self._packages = packages
        self.steps = steps
        self._hidden: dict[str, ModuleType] = {}
        self._sought = {packages[0]}
        self._settings: list[str | None] = []

    def take_step(self) -> None:
        step = self.steps.pop(0)
        if not self._hidden:
            self._settings = list(map(os.environ.get, _SETTINGS))
        if self._packages[0] in sys.modules or not self._is_valid():
            return self._drop()
        hidden, self._hidden, before = self._hidden, {}, set(sys.modules)
        sys.modules.update(hidden)
        has_failed = False
        try:
            with self._imports.noting(self._sought):
                step()
        except Exception:  # The cell's own import will say why.
            has_failed = True
        in_use = {name for name in self._packages if name in before}
        prefixes = tuple(f"{name}." for name in self._packages if name not in in_use)
        new = [name for name in sys.modules.keys() - before if f"{name}.".startswith(prefixes)]
        self._hidden = {name: sys.modules.pop(name) for name in new}
        if has_failed:
            self._drop()

    def _is_valid(self) -> bool:
        sought = self._sought - sys.stdlib_module_names
        return self._settings == list(map(os.environ.get, _SETTINGS)) and not self._imports.would_differ(sought)

    def _drop(self) -> None:
        self._hidden, self.steps = {}, []

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name not in self._hidden:
            return None
        if not self._is_valid():
            self._drop()
            return None
        real = self._hidden[name].__spec__
        spec = ModuleSpec(name, self, origin=real and real.origin)  # type: ignore[arg-type]
        spec.submodule_search_locations = real and real.submodule_search_locations  # type: ignore[assignment]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        """An import gives whatever is in sys.modules after this."""
        sys.modules.update(self._hidden)
        self._drop()


class Preloader:
    def __init__(self, imports: CleanImports) -> None:
        # The steps are short, since a cell that arrives waits for the one under way.
        charts = ("matplotlib", "mpl_toolkits", "PIL", "kiwisolver", "cycler", "pyparsing", "fontTools")
        chart_steps = _importing("matplotlib", "matplotlib.text", "matplotlib.axes", "matplotlib.pyplot")
        chart_steps += [draw_once, *_importing(_PANDAS_PLOTTING)]
        # Most of Seaborn's time goes to these. Seaborn itself would add its colour maps to matplotlib.
        parts = ("special", "linalg", "sparse", "spatial", "optimize", "interpolate", "integrate", "stats")
        statistics_steps = _importing(*(f"scipy.{part}" for part in (*parts, "cluster.hierarchy")))
        self._groups = [
            _Group(imports, (*charts, _PANDAS_PLOTTING), chart_steps),
            _Group(imports, ("scipy",), statistics_steps),
        ]
        sys.meta_path[:0] = self._groups

    def work_until_readable(self, commands: int) -> None:
        pause = _FIRST_PAUSE
        # Another thread would notice the change of folder and of sys.path.
        while "pandas" in sys.modules and threading.active_count() == 1:
            group = next((each for each in self._groups if each.steps), None)
            if not group or system.wait({commands}, set(), pause)[0]:
                return
            group.take_step()
            pause = 0
