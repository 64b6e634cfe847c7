"""Windows: the counterpart of posix_venv.py."""

from __future__ import annotations

import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES

from ..files import write_whole


def name() -> str:
    return EXTENSION_SUFFIXES[0].split(".")[1]


def site_folder(root: str) -> str:
    return os.path.normpath(f"{root}/Lib/site-packages")


def python(root: str) -> str:
    return os.path.normpath(f"{root}/Scripts/python.exe")


def program_folders(root: str, kept: list[str]) -> list[str]:
    return [os.path.normpath(f"{each}/Scripts") for each in (root, *kept)]


def path_line(folder: str) -> str:
    """Python before 3.13 reads a .pth file in the system's code page."""
    return folder if folder.isascii() else f"import sys; sys.path.append({folder!a})"


def lay_out(root: str, kept: list[str]) -> None:
    if not os.path.exists(python(root)):  # One that is running cannot be replaced.
        import venv

        builder = venv.EnvBuilder()
        builder.setup_python(builder.ensure_directories(root))
    os.makedirs(site_folder(root), exist_ok=True)
    home = os.path.dirname(getattr(sys, "_base_executable", sys.executable))
    write_whole(f"{root}/pyvenv.cfg", f"home = {home}\ninclude-system-site-packages = false\n", root)
    for program, options in (("python3", ""), ("pip", "-I -B -m pip "), ("pip3", "-I -B -m pip ")):
        write_whole(f"{root}/Scripts/{program}.cmd", f'@"%~dp0python.exe" {options}%*\r\n', root)
        write_whole(f"{root}/Scripts/{program}", f'#!/bin/sh\nexec "${{0%/*}}/python.exe" {options}"$@"\n', root)
