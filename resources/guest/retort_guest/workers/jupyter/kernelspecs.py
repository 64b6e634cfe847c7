"""The installed kernels. Every start imports this, so it only looks at files."""

from __future__ import annotations

import json
import os
import re
import sys
from contextlib import suppress

from retort_guest.files import names_in

from .worker import JupyterWorker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from retort_guest.workers.worker import Setting


class Kernelspec:
    """Stands in the table of workers where other languages have a class."""

    starts_at_once = False

    def __init__(self, folder: str, program: str = "") -> None:
        with open(f"{folder}/kernel.json", "rb") as file:
            spec = json.loads(file.read(64 << 10))
        name = spec["language"].lower()
        self.language: str = "cpp" if name.startswith("c++") else name
        self.folder = folder
        self.program = program or _program(spec["argv"][0], folder)
        self.arguments: list[str] = spec["argv"][1:]
        self.environment: dict[str, str] = dict(spec.get("env") or {})
        self.interrupts_by_message = spec.get("interrupt_mode") == "message"

    def version(self) -> str:
        """A kernel tells its version only once it runs, but R's is in a file."""
        prefix = os.path.dirname(os.path.dirname(os.path.realpath(self.program)))
        for home in (prefix, f"{prefix}/lib/R", f"{prefix}/lib64/R") if self.language == "r" else ():
            with suppress(OSError), open(f"{home}/library/base/DESCRIPTION", errors="replace") as file:
                if found := re.search(r"Version: ([\d.]+)", file.read(4096)):
                    return found[1]
        return "kernel"

    def __call__(self, setting: Setting) -> JupyterWorker:
        return JupyterWorker(setting, self)


def _path() -> list[str]:
    return [folder for folder in os.environ.get("PATH", "").split(os.pathsep) if os.path.isabs(folder)]


def _program(name: str, folder: str) -> str:
    for place in (os.path.normpath(f"{folder}/../../../../bin"), *_path()):
        if os.access(os.path.join(place, name), os.X_OK):
            return os.path.join(place, name)
    raise FileNotFoundError(name)


def _places() -> Iterator[tuple[str, str]]:
    """Folders of kernelspecs, each with its program if known. Retort names this computer's; an image is searched."""
    if chosen := os.environ.pop("RETORT_KERNELS", ""):
        yield from ((kernel["folder"], kernel["program"]) for kernel in json.loads(chosen).values())
        return
    prefixes = (os.path.expanduser("~/.local"), *map(os.path.dirname, _path()), sys.prefix, "/usr/local", "/usr")
    folders = (*os.environ.get("JUPYTER_PATH", "").split(os.pathsep), *(f"{each}/share/jupyter" for each in prefixes))
    workspace = os.path.join(os.getcwd(), "")
    for folder in dict.fromkeys(filter(os.path.isabs, folders)):
        if not os.path.realpath(folder).startswith(workspace):
            yield from ((f"{folder}/kernels/{name}", "") for name in sorted(names_in(f"{folder}/kernels")))


def installed() -> dict[str, Kernelspec]:
    """The first for each language."""
    found: dict[str, Kernelspec] = {}
    for folder, program in _places() if sys.platform != "win32" else ():  # The bridge is not ported.
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            spec = Kernelspec(folder, program)
            found.setdefault(spec.language, spec)
    return found
