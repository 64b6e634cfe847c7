"""Files that several workers may be using or writing at once."""

from __future__ import annotations

import os


def names_in(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


def draft_in(folder: str) -> str:
    return f"{folder}/.draft-{os.urandom(6).hex()}"


def write_whole(path: str, content: str | bytes, drafts: str, mode: int = 0o644) -> None:
    """In one step, by way of the folder `drafts`."""
    data = os.fsencode(content)
    if os.name == "nt" and os.path.isfile(path):  # There a file that is in use cannot be replaced.
        with open(path, "rb") as file:
            if file.read() == data:
                return
    draft = draft_in(drafts)
    with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(data)
    os.replace(draft, path)
