"""Imports IPython and makes the shell, which is most of a Python worker's start."""

from __future__ import annotations

import gc
import importlib
import os
import sys
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from retort_guest.workers.worker import Setting

    from .shell import Shell


def _import_traitlets() -> None:
    """It imports logging.config, and so sockets and queues, for one function that the shell never calls."""
    name = "logging.config"
    stand_in = ModuleType(name)
    vars(stand_in)["dictConfig"] = lambda settings: importlib.import_module(name).dictConfig(settings)
    sys.modules.setdefault(name, stand_in)
    try:
        importlib.import_module("traitlets.config")
    finally:
        if sys.modules[name] is stand_in:
            del sys.modules[name]


def start_shell(setting: Setting) -> Shell:
    os.makedirs(setting.scratch, 0o700, exist_ok=True)
    if setting.ipython:
        from . import brought_packages

        brought_packages.adopt(setting.ipython, os.path.join(setting.scratch, "brought-packages"))
    gc.disable()  # It would find nothing.
    try:
        _import_traitlets()
        from .shell import Shell

        shell = Shell.create(os.path.join(setting.scratch, "ipython"))
    finally:
        gc.freeze()
        gc.enable()
    sys.argv = [""]
    sys.dont_write_bytecode = True
    return shell
