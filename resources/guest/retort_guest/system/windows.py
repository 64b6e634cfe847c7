"""Windows: the supervisor's own process."""

from __future__ import annotations

import sys

assert sys.platform == "win32"

import ctypes
import msvcrt
import os
from collections.abc import Callable

SPAWNS = True
STOP_REACHES_CHILDREN = False
_LONGEST_PATH = 32_768
_WRITE_OR_APPEND = 0x6

c_runtime = ctypes.CDLL("ucrtbase")


def prepare(keep: int, has_keeper: bool) -> None:
    os.environ["PYTHONUTF8"] = "1"
    # Conda's packages find their libraries by PATH.
    libraries = os.path.join(sys.base_prefix, "Library", "bin")
    if os.path.isdir(libraries):
        os.environ["PATH"] = libraries + os.pathsep + os.environ.get("PATH", "")
    # Children inherit this: a crash or a missing library ends them, and opens no dialog that nobody would answer.
    ctypes.windll.kernel32.SetErrorMode(0x8003)


def start_keeper(clean_up: Callable[[], None]) -> None:
    """None is needed: each child's job ends with the supervisor."""


def temporary_folder() -> str:
    import tempfile

    return tempfile.gettempdir()


def set_dumpable(dumpable: bool) -> bool:
    return False


def flush_c_streams() -> None:
    c_runtime.fflush(None)


def unblock_interrupts() -> None:
    """They cannot be blocked."""


def path_of(descriptor: int) -> str:
    """In the form that os.path.realpath gives."""
    handle, name = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), ctypes.create_unicode_buffer(_LONGEST_PATH)
    if not ctypes.windll.kernel32.GetFinalPathNameByHandleW(handle, name, _LONGEST_PATH, 0):
        raise ctypes.WinError()
    return str(name.value).replace("\\\\?\\UNC\\", "\\\\").removeprefix("\\\\?\\")


def is_for_writing(descriptor: int) -> bool:
    handle, facts = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), (ctypes.c_uint32 * 14)()
    # The second field of PUBLIC_OBJECT_BASIC_INFORMATION is the access that was granted.
    failed = ctypes.windll.ntdll.NtQueryObject(handle, 0, facts, ctypes.sizeof(facts), None)
    return bool(failed or facts[1] & _WRITE_OR_APPEND)
