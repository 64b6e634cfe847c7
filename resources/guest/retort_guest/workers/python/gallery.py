"""Sees to it that a cell's pictures, displayed or saved, are previewed once each.

The host previews every picture sent and every image file that changed. After the cell it is told which to leave out.
"""

from __future__ import annotations

import json
import os
import time

from retort_guest import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Hashable, Iterator

    from .channel import Channel

_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".svg": "image/svg+xml", ".gif": ""}
_MAX_ENTRIES = 20_000
_CLOCK_SLACK = 0.02  # File times come from a coarser clock.


def _ending(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def _read(path: str) -> bytes | None:
    try:
        if _ending(path) in _TYPES and os.path.isfile(path) and os.path.getsize(path) <= frames.MAX_MESSAGE:
            with open(path, "rb") as file:
                return file.read()
    except OSError:
        pass
    return None


def _changed_at(entry: os.DirEntry[str]) -> float:
    status = entry.stat(follow_symlinks=False)
    return max(status.st_ctime, status.st_mtime) if os.name == "nt" else status.st_ctime  # There it is the creation.


class Gallery:
    """A picture's `subject` says what it shows: it is the same for all renderings of one figure or image."""

    def __init__(self, channel: Channel, workspace: str) -> None:
        self._channel = channel
        self._workspace = os.path.realpath(workspace)
        self.begin()

    def begin(self) -> None:
        self._start = time.time() - _CLOCK_SLACK
        self._shown: list[tuple[int, Hashable]] = []  # The hash of the bytes, and the subject.
        self._saved: dict[int, Hashable] = {}  # By the hash of the bytes. None is a blank figure.
        self._before: dict[str, int] = {}  # The hash of what a file held before this cell.

    def admit(self, data: bytes, subject: Hashable, is_result: bool, is_named: bool) -> bool:
        """Notes a picture that is about to be sent. False if the cell has shown it already."""
        if len(data) > frames.MAX_MESSAGE:
            return True  # The channel leaves it out, and says so.
        if not is_named and any(content == hash(data) for content, _ in self._shown):
            return False
        if is_result and subject and (self.has_shown(subject) or self.has_saved(subject)):
            return False
        self._shown.append((hash(data), subject or self._saved.get(hash(data))))
        return True

    def forget_shown(self) -> None:
        """After the output was cleared. The pictures keep their numbers."""
        self._shown = [(0, object()) for _ in self._shown]

    def has_shown(self, subject: Hashable) -> bool:
        return any(subject == shown for _, shown in self._shown)

    def has_saved(self, subject: Hashable) -> bool:
        inside = filter(self._is_in_workspace, self._before)
        return any(self._saved.get(hash(_read(path))) == subject for path in inside)

    def subject_of_file(self, path: str) -> Hashable:
        data = _read(path)
        return self._saved.get(hash(data), hash(data)) if data else None

    def before_saving(self, path: str) -> None:
        if _ending(path) in _TYPES:
            self._before.setdefault(os.path.realpath(path), hash(_read(path)))

    def after_saving(self, path: str, subject: Hashable) -> None:
        if data := _read(path):
            self._saved[hash(data)] = subject

    def finish(self) -> None:
        if not self._shown and not self._saved:
            return
        self._show_those_saved_elsewhere()
        hidden_files = []
        hidden_pictures: dict[int, str] = {}  # With the file that takes its place.
        seen: set[int] = set()
        formats: dict[Hashable, str] = {}
        for path in sorted(self._recent_files(), key=lambda path: (_ending(path) != ".png", path)):
            data = _read(path)
            if not data:
                continue
            content = hash(data)
            subject = self._saved.get(content, content)
            twins = [index for index, (own, of) in enumerate(self._shown) if own == content or subject == of]
            twins = [index for index in twins if index not in hidden_pictures]
            before = self._before.get(path)
            if subject is None or content in seen or formats.get(subject, _ending(path)) != _ending(path):
                hidden_files.append(path)
                continue
            if before is None:
                # It may be unchanged, and then the host would not preview it: the picture is the safe choice.
                if twins:
                    hidden_files.append(path)
                elif content not in self._saved:
                    continue
            elif before != content:
                hidden_pictures.update(dict.fromkeys(twins[:1], path))
            elif not twins and _TYPES[_ending(path)]:
                self._show(path, data, subject)  # Drawn again just as it was.
            seen.add(content)
            formats[subject] = _ending(path)
        files, twin_files = list(map(self._relative, hidden_files)), list(map(self._relative, hidden_pictures.values()))
        report = {"pictures": list(hidden_pictures), "as_files": twin_files, "files": files}
        self._channel.send("previews", json.dumps(report).encode())

    def _relative(self, path: str) -> str:
        return os.path.relpath(path, self._workspace).replace(os.sep, "/")

    def _show(self, path: str, data: bytes, subject: Hashable) -> None:
        if self.admit(data, subject, is_result=False, is_named=False):
            text = f"<Picture {os.path.basename(path)}>".encode(errors="replace")
            self._channel.display({"text/plain": text, _TYPES[_ending(path)]: data})

    def _show_those_saved_elsewhere(self) -> None:
        """The host does not see a file in /tmp."""
        for path in sorted(self._before, key=lambda path: _ending(path) != ".png"):
            data = None if self._is_in_workspace(path) or not _TYPES[_ending(path)] else _read(path)
            subject = self._saved.get(hash(data))
            if data and subject and not self.has_shown(subject) and not self.has_saved(subject):
                self._show(path, data, subject)

    def _is_in_workspace(self, path: str) -> bool:
        return path.startswith(self._workspace + os.sep)

    def _recent_files(self) -> set[str]:
        recent = set(filter(self._is_in_workspace, self._before))
        for entry in self._walk():
            try:
                if _ending(entry.name) in _TYPES and _changed_at(entry) >= self._start:
                    recent.add(entry.path)
            except OSError:
                continue
        return {path for path in recent if not os.path.islink(path)}

    def _walk(self) -> Iterator[os.DirEntry[str]]:
        folders, count = [self._workspace], 0
        while folders and count < _MAX_ENTRIES:
            try:
                entries = list(os.scandir(folders.pop(0)))
            except OSError:
                continue
            count += len(entries)
            folders += [entry.path for entry in entries if entry.is_dir(follow_symlinks=False)]
            yield from entries
