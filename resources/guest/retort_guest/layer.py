"""A chat's packages: a virtual environment that also sees the kept packages and the interpreter's own.

Every worker lays it out anew, because a chat may move between sandboxes. See docs/packages.md.
"""

from __future__ import annotations

import os
import site
import sys
from contextlib import suppress
from importlib.machinery import EXTENSION_SUFFIXES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .frames import Header

_VERSION = "{}.{}".format(*sys.version_info)
_PATH_FILE = "_retort.pth"
# pip refuses --user in a virtual environment, and models write it by habit.
_IGNORE_USER_OPTION = (
    "import sys; sys.argv[:1] == ['-m'] and 'pip' in getattr(sys, 'orig_argv', ['pip']) and 'install' in sys.argv "
    "and '--user' in sys.argv and sys.argv.remove('--user')"
)


def _layer_name() -> str:
    """Compiled modules fit one version and platform."""
    name = EXTENSION_SUFFIXES[0].split(".")[1]
    machine = os.uname().machine
    return name if machine in name else f"{name}-{machine}"


def _site_folder(root: str) -> str:
    family = "pypy" if sys.implementation.name == "pypy" else "python"
    return f"{root}/lib/{family}{_VERSION}{'t' * ('t' in sys.abiflags)}/site-packages"


def _names(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


def _quoted(path: str) -> str:
    return "'" + path.replace("'", "'\\''") + "'"


def _spare_pip() -> list[str]:
    """For an interpreter without pip, the wheel that `venv` would install. It runs as it is."""
    for folder in (os.path.dirname(os.__file__) + "/ensurepip/_bundled", "/usr/share/python-wheels"):
        if wheels := [f"{folder}/{name}" for name in _names(folder) if name.startswith("pip-")]:
            return wheels[-1:]
    return []


def path_files(folder: str) -> list[str]:
    """The .pth files that packages brought."""
    return [name for name in _names(folder) if name.endswith(".pth") and name != _PATH_FILE]


class Layer:
    def __init__(self, scratch: str, pip_settings: Header) -> None:
        self._scratch = scratch
        self._pip_settings = pip_settings
        self._name = _layer_name()
        self._root = f"{os.environ.get('RETORT_CHAT_PACKAGES') or scratch}/{self._name}"
        kept = os.environ.get("RETORT_KEPT_PACKAGES")
        self._kept = [f"{kept}/{self._name}"] if kept else []

    @property
    def python(self) -> str:
        return f"{self._root}/bin/python3"

    @property
    def site_folders(self) -> list[str]:
        return [_site_folder(root) for root in (self._root, *self._kept)]

    def enter(self) -> None:
        """Makes it the Python of all that this process starts."""
        os.makedirs(self._scratch, 0o700, exist_ok=True)
        try:
            self._lay_out()
        except OSError as error:
            os.write(2, os.fsencode(f"The chat's packages are unusable, so installs will not last: {error}\n"))
            self._root = f"{self._scratch}/spare/{self._name}"
            self._lay_out()
        folders = [f"{self._root}/launchers", *(f"{root}/bin" for root in (self._root, *self._kept))]
        os.environ["PATH"] = os.pathsep.join([*folders, os.environ.get("PATH", os.defpath)])
        os.environ["VIRTUAL_ENV"] = self._root
        os.environ["PIP_CONFIG_FILE"] = self._configure_pip()

    def _lay_out(self) -> None:
        for folder in (_site_folder(self._root), f"{self._root}/bin", f"{self._root}/launchers"):
            os.makedirs(folder, exist_ok=True)
        with suppress(FileExistsError):
            os.symlink("lib", f"{self._root}/lib64")
        program = os.path.realpath(sys.executable)
        home = os.path.dirname(program) if sys.prefix == sys.base_prefix else f"{sys.base_prefix}/bin"
        self._write(f"{self._root}/pyvenv.cfg", f"home = {home}\ninclude-system-site-packages = false\n")
        for ending in ("", "3", _VERSION):
            link = self._draft()
            os.symlink(program, link)
            os.replace(link, f"{self._root}/bin/python{ending}")
            self._write_script(f"bin/pip{ending}", f'exec {_quoted(self.python)} -I -B -m pip "$@"')
        self._write_path_file()
        self._write_launchers()

    def _write_path_file(self) -> None:
        kept = self.site_folders[1:]
        base = [folder for folder in sys.path if folder in site.getsitepackages()]
        spare = [] if any(os.path.isdir(f"{folder}/pip") for folder in base) else _spare_pip()
        # Plain lines, because those are what pip hides again when it builds a package in isolation.
        lines = [*kept, *base, *spare, _IGNORE_USER_OPTION]
        for folder in (*kept, *base):
            lines += [f"import site; site.addpackage({folder!a}, {name!a}, None)" for name in path_files(folder)]
        self._write(f"{_site_folder(self._root)}/{_PATH_FILE}", "\n".join(lines) + "\n")

    def _write_launchers(self) -> None:
        """A script names the interpreter by the path that it had in the sandbox that installed it."""
        scripts = {
            name: f"{root}/bin/{name}"
            for root in (*self._kept, self._root)
            for name in _names(f"{root}/bin")
            if name not in ("pip", "pip3", f"pip{_VERSION}") and self._is_python_script(f"{root}/bin/{name}")
        }
        for name in set(_names(f"{self._root}/launchers")) - scripts.keys():
            with suppress(FileNotFoundError):
                os.unlink(f"{self._root}/launchers/{name}")
        for name, script in scripts.items():
            newer = f"{self._root}/bin/{name}"
            choice = f'script={_quoted(newer)}; [ -e "$script" ] || script={_quoted(script)}'
            self._write_script(f"launchers/{name}", f'{choice}\nexec {_quoted(self.python)} "$script" "$@"')

    def _is_python_script(self, path: str) -> bool:
        if not os.path.isfile(path) or not os.access(path, os.R_OK):
            return False
        with open(path, "rb") as file:
            start = file.read(1024)
        return start.startswith(b"#!") and os.fsencode(f"/{self._name}/bin/python") in start

    def _configure_pip(self) -> str:
        options = dict(self._pip_settings["options"])
        if self._pip_settings["certificates"]:
            options["cert"] = f"{self._scratch}/pip-certificates.pem"
            self._write(options["cert"], self._pip_settings["certificates"], self._scratch)
        # Unlike the variables, this option also holds for 127.0.0.1, which then means the host's.
        if self._pip_settings["indexIsOnHost"] and "http_proxy" in os.environ:
            options["proxy"] = os.environ["http_proxy"]
        path = f"{self._scratch}/pip.conf"
        lines = [f"{name} = {value}\n" for name, value in options.items()]
        self._write(path, "[global]\n" + "".join(lines), self._scratch)
        return path

    def _draft(self, folder: str = "") -> str:
        return f"{folder or self._root}/.draft-{os.urandom(6).hex()}"

    def _write_script(self, name: str, commands: str) -> None:
        self._write(f"{self._root}/{name}", f"#!/bin/sh\n{commands}\n", mode=0o755)

    def _write(self, path: str, text: str, drafts: str = "", mode: int = 0o644) -> None:
        """In one step, since another worker may be using the file or writing it too."""
        draft = self._draft(drafts)
        with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            file.write(os.fsencode(text))
        os.replace(draft, path)
