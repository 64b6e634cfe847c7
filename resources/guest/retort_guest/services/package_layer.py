"""A chat's packages: a virtual environment that also sees the kept packages and the interpreter's own.

Every worker lays it out anew, because a chat may move between sandboxes. See docs/reference/languages.md.
"""

from __future__ import annotations

import os
import site
import sys

from retort_guest.files import names_in, write_whole
from retort_guest.supervisor import inventory

if sys.platform == "win32":
    from retort_guest.system import windows_venv as venv
else:
    from retort_guest.system import posix_venv as venv

TYPE_CHECKING = False
if TYPE_CHECKING:
    from retort_guest.frames import Header

_PATH_FILE = "_retort.pth"
# pip refuses --user in a virtual environment, and models write it by habit.
_IGNORE_USER_OPTION = (
    "import sys; sys.argv[:1] == ['-m'] and 'pip' in getattr(sys, 'orig_argv', ['pip']) and 'install' in sys.argv "
    "and '--user' in sys.argv and sys.argv.remove('--user')"
)


def _spare_pip() -> list[str]:
    """For an interpreter without pip, the wheel that `venv` would install. It runs as it is."""
    for folder in (os.path.dirname(os.__file__) + "/ensurepip/_bundled", "/usr/share/python-wheels"):
        if wheels := [f"{folder}/{name}" for name in names_in(folder) if name.startswith("pip-")]:
            return wheels[-1:]
    return []


def _pip_version() -> list[int]:
    version = inventory.packages("pip").get("pip") or "".join(_spare_pip()).rpartition("/pip-")[2].partition("-")[0]
    return [int(part) for part in version.split(".")[:2] if part.isdigit()]


def path_files(folder: str) -> list[str]:
    """The .pth files that packages brought."""
    return [name for name in names_in(folder) if name.endswith(".pth") and name != _PATH_FILE]


class Layer:
    def __init__(self, scratch: str, pip_settings: Header, lacks_keychain: bool) -> None:
        self._lacks_keychain = lacks_keychain
        self._scratch = scratch
        self._pip_settings = pip_settings
        self._name = venv.name()
        self._root = f"{os.environ.get('RETORT_CHAT_PACKAGES') or scratch}/{self._name}"
        kept = os.environ.get("RETORT_KEPT_PACKAGES")
        self._kept = [f"{kept}/{self._name}"] if kept else []

    @property
    def python(self) -> str:
        return venv.python(self._root)

    @property
    def site_folders(self) -> list[str]:
        return [venv.site_folder(root) for root in (self._root, *self._kept)]

    def enter(self) -> None:
        """Makes it the Python of all that this process starts."""
        os.makedirs(self._scratch, 0o700, exist_ok=True)
        try:
            self._lay_out()
        except OSError as error:
            os.write(2, os.fsencode(f"The chat's packages are unusable, so installs will not last: {error}\n"))
            self._root = f"{self._scratch}/spare/{self._name}"
            self._lay_out()
        folders = venv.program_folders(self._root, self._kept)
        os.environ["PATH"] = os.pathsep.join([*folders, os.environ.get("PATH", os.defpath)])
        os.environ["VIRTUAL_ENV"] = self._root
        os.environ["PIP_CONFIG_FILE"] = self._configure_pip()

    def _lay_out(self) -> None:
        venv.lay_out(self._root, self._kept)
        kept = self.site_folders[1:]
        base = [folder for folder in sys.path if folder in site.getsitepackages() and folder != sys.prefix]
        spare = [] if any(os.path.isdir(f"{folder}/pip") for folder in base) else _spare_pip()
        lines = [*map(venv.path_line, (*kept, *base, *spare)), _IGNORE_USER_OPTION]
        for folder in (*kept, *base):
            lines += [f"import site; site.addpackage({folder!a}, {name!a}, None)" for name in path_files(folder)]
        write_whole(f"{venv.site_folder(self._root)}/{_PATH_FILE}", "\n".join(lines) + "\n", self._root)

    def _configure_pip(self) -> str:
        options = dict(self._pip_settings["options"])
        if self._pip_settings["certificates"]:
            options["cert"] = f"{self._scratch}/pip-certificates.pem"
            write_whole(options["cert"], self._pip_settings["certificates"], self._scratch)
            if os.name == "nt":  # There pip reads its file in a code page, which may lack the path's letters.
                os.environ["PIP_CERT"] = options.pop("cert")
        # Unlike the variables, this option also holds for 127.0.0.1, which then means the host's.
        if self._pip_settings["indexIsOnHost"] and "http_proxy" in os.environ:
            options["proxy"] = os.environ["http_proxy"]
        if self._lacks_keychain and _pip_version() >= [24, 2]:
            options["use-deprecated"] = "legacy-certs"
        path = f"{self._scratch}/pip.conf"
        lines = [f"{name} = {value}\n" for name, value in options.items()]
        write_whole(path, "[global]\n" + "".join(lines), self._scratch)
        return path
