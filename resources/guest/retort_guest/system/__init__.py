"""What differs between operating systems. posix.py and posix_child.py say what each name means."""

import sys

IS_LINUX = sys.platform == "linux"

if sys.platform == "win32":
    from .windows import (
        SPAWNS,
        STOP_REACHES_CHILDREN,
        flush_c_streams,
        prepare,
        set_dumpable,
        start_keeper,
        temporary_folder,
        unblock_interrupts,
    )
    from .windows_child import Child, ended_children, interrupt_after, watch_children
    from .windows_io import Listener, await_socket, close, connect, read, read_rest, unread_bytes, wait, write
    from .windows_jobs import all_processes, kill_process, living_children
else:
    from .posix import (
        SPAWNS,
        STOP_REACHES_CHILDREN,
        Listener,
        all_processes,
        await_socket,
        close,
        connect,
        flush_c_streams,
        interrupt_after,
        kill_process,
        living_children,
        prepare,
        read,
        read_rest,
        set_dumpable,
        start_keeper,
        temporary_folder,
        unblock_interrupts,
        unread_bytes,
        wait,
        write,
    )
    from .posix_child import Child, ended_children, watch_children

__all__ = [
    "IS_LINUX",
    "SPAWNS",
    "STOP_REACHES_CHILDREN",
    "Child",
    "Listener",
    "all_processes",
    "await_socket",
    "close",
    "connect",
    "ended_children",
    "flush_c_streams",
    "interrupt_after",
    "kill_process",
    "living_children",
    "prepare",
    "read",
    "read_rest",
    "set_dumpable",
    "start_keeper",
    "temporary_folder",
    "unblock_interrupts",
    "unread_bytes",
    "wait",
    "watch_children",
    "write",
]
