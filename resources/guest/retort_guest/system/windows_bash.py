"""Windows: runs the bash of Git for Windows. The bash.exe of Windows itself starts WSL, and is never used."""

from __future__ import annotations

import sys

assert sys.platform == "win32"

import os
import re
import signal
import subprocess
import threading
import time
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
    listener = windows_io.Listener("", "", 1)
    port, secret = listener.address.split(":")
    script = (
        f"exec 60>&1 61>&2 62<>/dev/tcp/127.0.0.1/{port} 2>/dev/null; PATH=/usr/bin:$PATH; "
        'printf "%s%s\\n" "$RETORT_SECRET" $$ >&62; unset RETORT_SECRET; exec bash "$@"'
    )
    shell = subprocess.Popen(
        [bash, "--norc", "-c", script, "bash", *options],
        stdin=subprocess.PIPE,
        env={**os.environ, "RETORT_SECRET": secret},
        bufsize=0,
    )
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=lambda: os._exit(shell.wait()), daemon=True).start()
    connection, group = _greet(listener)
    os.write(reports, b"process %d\n" % shell.pid)

    def pass_commands() -> None:
        assert shell.stdin
        # That `exec` made a second process.
        shell.stdin.write(b"read -r __retort_pid </proc/$$/winpid; echo process $__retort_pid >&62\n")
        while data := os.read(commands, windows_io.PIPE_SIZE):
            shell.stdin.write(data)

    def pass_reports() -> None:
        while True:
            windows_io.wait({connection}, set(), None)
            with suppress(BlockingIOError):
                os.write(reports, windows_io.read(connection, windows_io.PIPE_SIZE) or sys.exit())

    for step in (pass_commands, pass_reports):
        threading.Thread(target=step, daemon=True).start()
    signal.signal(signal.SIGINT, lambda *_: _ask(bash, f"kill -INT -- -{group}"))
    while True:
        time.sleep(86400)  # Only this wait is ended by a signal.


def _greet(listener: windows_io.Listener) -> tuple[int, int]:
    """The shell's connection, and the number that it has among its own kind."""
    greetings: dict[int, bytes] = {}
    while True:
        for ready in windows_io.wait({listener.descriptor, *greetings}, set(), None)[0]:
            with suppress(BlockingIOError):
                if ready == listener.descriptor:
                    greetings[listener.accept()] = b""
                elif data := windows_io.read(ready, 16):
                    greetings[ready] += data
                    if data.endswith(b"\n"):
                        return ready, int(greetings[ready])
                else:
                    del greetings[ready]
                    windows_io.close(ready)
