"""Runs a cell's `!command` lines, and fits the magics that start programs to a sandbox."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from subprocess import Popen

    from .shell import Shell

_IN_CMD = {"ls": "dir /b", "cat": "type", "mkdir": "mkdir", "cp": "copy /y", "mv": "move /y", "rm": "del /q"}


def _bash() -> str:
    """Empty on Windows without Git's, where commands go to cmd."""
    if os.name == "nt":
        return os.environ.get("RETORT_BASH", "")
    return "/bin/bash" if os.path.exists("/bin/bash") else "/bin/sh"


def _start(command: str, is_piped: bool) -> Popen[str]:
    import subprocess

    # Git's bash has its own programs on PATH only after a login.
    program = [_bash(), "-c", "PATH=/usr/bin:$PATH; " * (os.name == "nt") + command] if _bash() else command
    out, err = (subprocess.PIPE, subprocess.STDOUT) if is_piped else (None, None)
    return subprocess.Popen(program, shell=not _bash(), stdout=out, stderr=err, encoding="utf-8", errors="replace")


def _finish(child: Popen[str]) -> tuple[int, str]:
    with child:
        try:
            text = child.communicate()[0]
        except BaseException:
            child.kill()
            raise
    return child.returncode, text or ""


def capture(command: str) -> tuple[int, str]:
    """Its exit status, and all that it wrote."""
    return _finish(_start(command, is_piped=True))


def run(command: str, must_succeed: bool = False) -> int:
    sys.stdout.flush()
    status, text = _finish(_start(command, is_piped=sys.stdout is not sys.__stdout__))  # As under %%capture.
    print(text, end="")
    if status and must_succeed:
        import subprocess

        raise subprocess.CalledProcessError(status, command)
    if status:
        print(f"The command ended with exit status {status}.", file=sys.stderr)
    return status


def _usage_error(text: str) -> Exception:
    from IPython.core.error import UsageError

    error: Exception = UsageError(text)
    return error


def _pip(line: str) -> None:
    """Runs pip. What it installs can be imported at once."""
    import shlex

    python = shlex.quote(sys.executable) if _bash() else f'"{sys.executable}"'
    run(f"{python} -m pip {line}")


def _other_installer(line: str) -> None:
    """Not available: use %pip."""
    raise _usage_error("Packages are installed with pip here. Use %pip install NAME.")


def _no_debugger(line: str) -> None:
    """Not available."""
    print("There is no debugger for failed cells here. Print the values instead.", file=sys.stderr)


def _no_connection(line: str) -> None:
    """Not available: there is no Jupyter kernel to connect to."""
    print("Cells run in Retort's sandbox, which has no Jupyter kernel for another program to connect to.")


def _no_editor(line: str) -> None:
    """Not available: use %load and %%writefile."""
    raise _usage_error("A cell cannot open an editor here. Show a file with %load, and write it with %%writefile.")


def _autosave(line: str) -> None:
    """Not needed: every cell is saved as it runs."""
    print("Every cell is saved as it runs.")


def _man(line: str) -> None:
    """Shows a command's manual page."""
    import shutil

    if not _bash() or not shutil.which("man"):
        raise _usage_error("There are no manual pages here. Try !COMMAND --help.")
    run(f"MANPAGER=cat man {line}")


def _git_bash(line: str, cell: str) -> None:
    """Runs the cell in Git's bash."""
    if not _bash():
        raise _usage_error("Bash is not installed. Write it as plain Python.")
    run(cell, must_succeed=True)


def register(shell: Shell) -> None:
    def clear(line: str) -> None:
        """Clears the cell's output."""
        shell.display_pub.clear_output()

    shell.register_magic_function(_pip, "line", "pip")
    for name in ("conda", "mamba", "micromamba", "uv"):
        shell.register_magic_function(_other_installer, "line", name)
    shell.register_magic_function(clear, "line", "clear")
    shell.register_magic_function(_autosave, "line", "autosave")
    shell.register_magic_function(_man, "line", "man")
    shell.register_magic_function(_no_editor, "line", "edit")
    for name in ("connect_info", "qtconsole", "subshell"):
        shell.register_magic_function(_no_connection, "line", name)
    shell.register_magic_function(_no_debugger, "line", "pdb")
    shell.register_magic_function(_no_debugger, "line", "debug")
    shell.magics_manager.register_lazy("store", "storemagic", "line")
    shell.magics_manager.lazy_magics["autoreload"] = "autoreload"  # It works at once, and is listed once loaded.
    for name in ("less", "more"):
        shell.magics_manager.register_alias(name, "cat")
    if os.name == "nt":
        for name in ("bash", "sh"):
            shell.register_magic_function(_git_bash, "cell", name)
        for name, command in _IN_CMD.items():
            shell.alias_manager.soft_define_alias(name, name if _bash() else command)
