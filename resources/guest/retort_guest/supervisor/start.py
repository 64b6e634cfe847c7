"""Prepares the supervisor's process and runs it."""

from __future__ import annotations

import os
import sys

from retort_guest import system
from retort_guest.workers.jupyter import kernelspecs
from retort_guest.workers.python.prewarmed_workers import PrewarmedWorkers
from retort_guest.workers.table import WORKERS
from retort_guest.workers.worker import Setting

from . import inventory, reaper
from .supervisor import Supervisor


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


def _tell_libraries_the_limits() -> None:
    """They would plan for the whole computer. A container's or a cloud's machine may have less than the limits."""
    cores = min(int(os.environ.pop("RETORT_CORES", "1")), os.cpu_count() or 1)
    memory = int(os.environ.pop("RETORT_MEMORY_MIB", "4096"))
    if sys.platform != "win32":
        memory = min(memory, os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") >> 20)
    for name in ("POLARS_MAX_THREADS", "NUMBA_NUM_THREADS", "LOKY_MAX_CPU_COUNT", "SLURM_CPUS_ON_NODE"):
        os.environ[name] = str(cores)
    # DuckDB reads only Slurm's names. It takes 80 percent of this, and the rest is for the variables beside it.
    os.environ["SLURM_MEM_PER_NODE"] = str(memory * 5 // 8)


def main(files: dict[str, bytes]) -> None:
    proxy_socket = int(os.environ.pop("RETORT_PROXY_FD", "-1"))
    has_keeper = bool(os.environ.pop("RETORT_HAS_KEEPER", ""))
    system.prepare(proxy_socket, has_keeper)
    _copy_font_cache()
    _tell_libraries_the_limits()
    scratch = os.path.join(system.temporary_folder(), ".retort-" + os.urandom(6).hex())
    setting = Setting(os.getcwd(), scratch, files)
    setting.proxy_socket = proxy_socket
    if sys.argv[1:2] == ["build"]:
        WORKERS[sys.argv[2]].build(setting)
        return
    # With process 1 of a sandbox, the kernel ends everything else.
    must_clean_up = os.getpid() != 1 and not has_keeper
    if must_clean_up:
        system.start_keeper(lambda: reaper.clean_up(scratch))
    supervisor = Supervisor({**kernelspecs.installed(), **WORKERS}, PrewarmedWorkers(setting), setting)
    try:
        supervisor.serve(inventory.packages(files.get("requirements.txt", b"").decode()))
    finally:
        if must_clean_up:
            reaper.clean_up(scratch)
