"""Makes a Python that was started as root go on as a user without privileges. A .pth file imports it at start-up.

The server holds the keys as root, so code can read neither its environment nor its memory. A wrapper script would not
do: Retort asks a script for its interpreter and then starts that directly.
"""

from __future__ import annotations

import os
import zlib

NOBODY = 65534
WORKSPACES = "/var/lib/retort/workspaces"
FONT_CACHE = "/var/cache/matplotlib"


def hand_over(folder: str, user: int) -> None:
    os.chown(folder, user, user, follow_symlinks=False)
    os.chmod(folder, 0o700)


def leave_root() -> None:
    parent, chat = os.path.split(os.getcwd())
    # A user for each chat keeps callers out of each other's files and processes.
    user = 20_000 + zlib.crc32(chat.encode()) % 40_000 if parent == WORKSPACES else NOBODY
    packages = os.environ.get("RETORT_CHAT_PACKAGES") if user != NOBODY else None
    if user != NOBODY:
        hand_over(os.getcwd(), user)
    if packages:
        hand_over(packages, user)

    os.setgroups([])
    os.setresgid(user, user, user)
    os.setresuid(user, user, user)

    os.umask(0o077)
    home = f"{packages}/home" if packages else "/nonexistent"
    os.environ.update(HOME=home, USER="code", LOGNAME="code", MPLCONFIGDIR=home, RETORT_FONT_CACHE=FONT_CACHE)
    if packages:
        os.makedirs(home, exist_ok=True)


if os.geteuid() == 0:
    try:
        leave_root()
    except BaseException as error:
        # Python would report a failure in a .pth file and carry on as root.
        try:
            os.write(2, f"Cannot switch to another user: {error!a}\n".encode())
        finally:
            os._exit(1)
