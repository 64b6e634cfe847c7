"""Windows: runs the bash of Git for Windows. The bash.exe of Windows itself starts WSL, and is never used."""

from __future__ import annotations

import sys

assert sys.platform == "win32"

import os
import re
import subprocess
import threading
from contextlib import suppress

from . import windows_io

VARIABLE = "RETORT_BASH"
_LONGEST_START = 10


def _find() -> str | None:
    folders = [os.path.normpath(each) for each in os.environ.get("PATH", "").split(os.pathsep) if os.path.isabs(each)]
    # Git puts its cmd, bin or usr\bin on PATH.
    roots = [os.path.normpath(os.path.join(folder, up)) for folder in folders for up in ("..", r"..\..")]
    for variable, place in (("ProgramFiles", "Git"), ("LOCALAPPDATA", r"Programs\Git")):
        roots += [os.path.join(os.environ[variable], place)] if variable in os.environ else []
    workspace = os.path.normcase(os.path.join(os.path.realpath(os.getcwd()), ""))
    for folder in (os.path.join(root, "usr", "bin") for root in roots):
        is_there = all(os.path.isfile(os.path.join(folder, name)) for name in ("bash.exe", "msys-2.0.dll"))
        if is_there and not os.path.normcase(os.path.realpath(folder)).startswith(workspace):
            return os.path.join(folder, "bash.exe")
    return None


def _ask(bash: str, script: str) -> str:
    done = subprocess.run(
        [bash, "--norc", "-c", script],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=_LONGEST_START,
        creationflags=subprocess.CREATE_NO_WINDOW,
        check=False,
    )
    return done.stdout.decode(errors="replace")


def version() -> str | None:
    """Also names the program to the workers, for `!` and `%%bash`."""
    with suppress(OSError, subprocess.TimeoutExpired):
        if (bash := _find()) and (found := re.match(r"[\d.]+", _ask(bash, "echo $BASH_VERSION"))):
            os.environ[VARIABLE] = bash
            return found[0]
    return None


def become(options: list[str], commands: int, reports: int) -> None:
    """This process stays, to pass on reports and Stop: bash takes only three handles, and has signals of its own."""
    bash = os.environ[VARIABLE]
    os.environ["PATH"] += os.pathsep + os.path.dirname(bash)
    listener = windows_io.Listener("", "", 1)
    port, secret = listener.address.split(":")
    # A shell that starts without a console's handles on 0 to 2 is interactive only by its option.
    shell = subprocess.Popen([bash, *options], stdin=subprocess.PIPE, env={**os.environ, "PS1": ""}, bufsize=0)
    assert shell.stdin
    to_shell = shell.stdin
    to_shell.write(
        b"exec 60>&1 61>&2 2>/dev/null 62<>/dev/tcp/127.0.0.1/%s || exit; PATH=/usr/bin:$PATH; echo %s$$ >&62\n"
        % (port.encode(), secret.encode())
    )

    def pass_commands() -> None:
        with suppress(OSError):
            while data := os.read(commands, windows_io.PIPE_SIZE):
                to_shell.write(data)

    threading.Thread(target=pass_commands, daemon=True).start()
    threading.Thread(target=lambda: os._exit(shell.wait()), daemon=True).start()
    raise NotImplementedError
