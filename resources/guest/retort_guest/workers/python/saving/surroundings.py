"""What cells change besides their variables: the folder, the environment, random states and libraries' options."""

from __future__ import annotations

import importlib
import linecache
import os
import re
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from .trail import Trail, holds_secret

_IMPORT = re.compile(r"(?:^|[;:])[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*\)|[^\n;#]+)", re.MULTILINE)


def imports(trail: Trail) -> list[str]:
    """The modules that cells asked for. Some work by being imported, and `import a.b` leaves no name for `b`."""
    names = list(trail.imports)
    for source in trail.importing_sources:
        for package, members in _IMPORT.findall(source):
            names.append(package)
            for member in re.findall(r"(?:^|[(,])\s*([\w.]+)", members):
                names.append(f"{package}.{member}" if package else member)
    return [name for name in dict.fromkeys(names) if name in sys.modules and name != "__main__"]


def secret_environment(trail: Trail) -> list[str]:
    first = trail.first_environment
    return [name for name, value in os.environ.items() if value != first.get(name) and holds_secret(os.fsencode(value))]


def of_process(trail: Trail) -> dict[str, Any]:
    """This is put back before anything is imported."""
    first = trail.first_environment
    changed = {name: os.getenv(name) for name in sorted({*first, *os.environ}) if os.getenv(name) != first.get(name)}
    for name in secret_environment(trail):
        changed.pop(name, None)
    try:
        folder = os.getcwd()
    except OSError:
        folder = trail.workspace
    return {
        "folder": folder,
        "environment": changed,
        "path": [(index, entry) for index, entry in enumerate(sys.path) if entry not in trail.first_path],
        "recursion": sys.getrecursionlimit(),
        "habits": sorted(trail.habits),
        "cell": _compiler().number,
    }


def restore_process(trail: Trail, saved: dict[str, Any]) -> None:
    os.chdir(saved["folder"] if os.path.isdir(saved["folder"]) else trail.workspace)
    for name, value in saved["environment"].items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value
    for index, entry in saved["path"]:
        if entry not in sys.path:
            sys.path.insert(index, entry)
    sys.setrecursionlimit(saved["recursion"])
    trail.habits.update(saved["habits"])
    _compiler().number = saved["cell"]  # So no later cell takes the name of a saved function's.


def _compiler() -> Any:
    return sys.modules["IPython"].get_ipython().compile


def restore_sources(sources: dict[str, list[str]]) -> None:
    """Tracebacks show the lines of saved functions."""
    for name, lines in sources.items():
        linecache.cache[name] = (sum(map(len, lines)), None, lines, name)


def _pandas_options(pandas: Any) -> dict[str, Any]:
    config = pandas._config.config
    values = {name: config._get_root(name) for name in config._registered_options}
    changed = {name: root[key] for name, (root, key) in values.items()}
    return {name: value for name, value in changed.items() if value != config._registered_options[name].defval}


def _plot_style(matplotlib: Any) -> dict[str, Any]:
    now = dict(dict.items(matplotlib.rcParams))
    return {
        name: value
        for name, value in now.items()
        if name != "backend" and value != dict.get(matplotlib.rcParamsOrig, name)
    }


def _set_filters(module: Any, filters: list[Any]) -> None:
    module.filters[:] = filters + [each for each in module.filters if each not in filters]
    module._filters_mutated()


def _set_numpy(numpy: Any, saved: Any) -> None:
    numpy.set_printoptions(**saved[0])
    numpy.seterr(**saved[1])


def _logging(logging: Any) -> Any:
    plain = [each for each in logging.root.handlers if type(each) is logging.StreamHandler and each.formatter]
    return logging.root.level, [(each.stream, each.formatter._fmt, each.formatter.datefmt) for each in plain[:1]]


def _set_logging(logging: Any, saved: Any) -> None:
    for stream, layout, dates in saved[1]:
        logging.basicConfig(stream=stream, format=layout, datefmt=dates)
    logging.root.setLevel(saved[0])


# By module: how to read its state, and how to set it.
_LIBRARIES: dict[str, tuple[Callable[[Any], Any], Callable[[Any, Any], object]]] = {
    "random": (lambda _: None, lambda module, state: module.setstate(state)),
    "warnings": (lambda _: None, _set_filters),
    "decimal": (lambda module: module.getcontext(), lambda module, context: module.setcontext(context)),
    "locale": (
        lambda module: module.setlocale(module.LC_ALL),
        lambda module, name: module.setlocale(module.LC_ALL, name),
    ),
    "logging": (_logging, _set_logging),
    "numpy": (lambda module: (module.get_printoptions(), module.geterr()), _set_numpy),
    "numpy.random": (lambda module: module.get_state(legacy=False), lambda module, state: module.set_state(state)),
    "pandas": (_pandas_options, lambda module, options: [module.set_option(*each) for each in options.items()]),
    "matplotlib": (_plot_style, lambda module, style: dict.update(module.rcParams, style)),
    "sklearn": (lambda module: module.get_config(), lambda module, config: module.set_config(**config)),
    "plotly.io._templates": (
        lambda module: module.templates.default,
        lambda module, name: setattr(module.templates, "default", name),
    ),
    "torch": (lambda module: module.get_rng_state(), lambda module, state: module.set_rng_state(state)),
}


def of_libraries(trail: Trail) -> dict[str, Any]:
    states = {}
    for name, (read, _) in _LIBRARIES.items():
        if name in sys.modules:
            with suppress(Exception):  # A module of that name from the workspace, or another version.
                states[name] = read(sys.modules[name])
    states["warnings"] = [each for each in warnings.filters if each not in trail.first_filters]
    states["random"] = trail.random_state
    return {name: state for name, state in states.items() if state is not None}


def restore_library(name: str, state: Any) -> None:
    _LIBRARIES[name][1](importlib.import_module(name), state)
