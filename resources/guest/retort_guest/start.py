"""Prepares the supervisor's process and runs it."""

from __future__ import annotations

import os
import resource
import signal
import sys

from . import inventory, reaper, system
from .bash_worker import BashWorker
from .dotnet_workers import CSharpWorker, FSharpWorker, PowerShellWorker
from .python_worker import PythonWorker
from .supervisor import Supervisor
from .worker import Setting, Worker

_WORKERS: dict[str, type[Worker]] = {
    "python": PythonWorker,
    "bash": BashWorker,
    "csharp": CSharpWorker,
    "fsharp": FSharpWorker,
    "powershell": PowerShellWorker,
}


def _limit_tasks() -> None:
    tasks = int(os.environ.pop("RETORT_TASK_LIMIT", "0"))
    hard = resource.getrlimit(resource.RLIMIT_NPROC)[1]
    if tasks and (hard == resource.RLIM_INFINITY or tasks < hard):
        resource.setrlimit(resource.RLIMIT_NPROC, (tasks, tasks))


def _copy_font_cache() -> None:
    """The shared cache is read-only, and matplotlib insists on a folder that it can write to."""
    shared = os.environ.pop("RETORT_FONT_CACHE", "")
    own = os.environ.get("MPLCONFIGDIR", "")
    try:
        for name in os.listdir(shared):
            with open(os.path.join(shared, name), "rb") as source, open(os.path.join(own, name), "wb") as copy:
                copy.write(source.read())
    except OSError:
        pass  # Matplotlib builds what is missing.


def main(files: dict[str, bytes]) -> None:
    system.close_descriptors()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    is_init = os.getpid() == 1
    if not system.set_dumpable(False) and is_init:
        sys.exit("This Python has no working ctypes module, which the sandbox needs. Choose another interpreter.")
    # With no handler, process 1 gets no signal from inside its sandbox.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _limit_tasks()
    _copy_font_cache()
    scratch = os.path.join(os.environ.get("TMPDIR", "/tmp"), ".retort-" + os.urandom(6).hex())
    setting = Setting(os.getcwd(), scratch, files)
    if sys.argv[1:2] == ["build"]:
        _WORKERS[sys.argv[2]].build(setting)
        return
    if not is_init:
        reaper.fork_keeper(scratch)
    supervisor = Supervisor(_WORKERS, setting)
    try:
        supervisor.serve(inventory.packages(files.get("requirements.txt", b"").decode()))
    finally:
        if not is_init:
            reaper.clean_up(scratch)
