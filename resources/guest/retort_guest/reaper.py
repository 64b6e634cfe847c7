"""Ends processes that cells left behind."""

from __future__ import annotations

import os
import select
import signal
import time

from . import system


def kill_descendants(workers: set[int], spared: set[int]) -> None:
    """Kills all below this process, but for `workers` themselves and for `spared` with their own descendants."""
    for _ in range(200):  # A victim may fork before its signal arrives.
        children = system.living_children()
        pending = list(children.get(os.getpid(), ()))
        killed = False
        while pending:
            pid = pending.pop()
            if pid not in workers:
                if pid in spared:
                    continue
                killed |= system.send_signal(pid)
            pending += children.get(pid, ())
        if not killed:
            return
        time.sleep(0.002)


def fork_keeper(scratch: str) -> None:
    """Returns in a child. The parent stays, to clean up when either the host or that child goes away.

    A supervisor that is process 1 of its sandbox needs no keeper: the kernel ends everything with it.
    """
    system.adopt_orphans()
    child_gone, held_by_child = os.pipe()
    child = os.fork()
    if child == 0:
        os.close(child_gone)
        system.adopt_orphans()
        return
    os.close(held_by_child)
    terminated, wake = os.pipe()
    signal.signal(signal.SIGTERM, lambda *_: os.write(wake, b"!"))
    endings = select.poll()
    endings.register(0, select.POLLHUP)
    endings.register(child_gone, select.POLLHUP)
    endings.register(terminated, select.POLLIN)
    endings.poll()
    clean_up(scratch)
    os._exit(0)


def clean_up(scratch: str) -> None:
    kill_descendants(set(), set())
    import shutil

    shutil.rmtree(scratch, ignore_errors=True)
