"""Shell cells are files that one lasting bash sources. Its half of the work is in shell.sh."""

from __future__ import annotations

import os
import sys

from retort_guest.workers.worker import Setting, Worker

if sys.platform == "win32":
    from . import windows as bash
else:
    from . import posix as bash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from retort_guest.frames import Header

_SETUP = "retort_guest/workers/bash/shell.sh"
_STDOUT, _STDERR, _REPORTS = 60, 61, 62


class BashWorker(Worker):
    language = "bash"
    stop_reaches_children = True

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._partial_line = b""
        self._prepared = False

    @staticmethod
    def version() -> str | None:
        return bash.version()

    def become(self, commands: int, reports: int) -> None:
        bash.become(["--norc", "--noprofile", "--noediting", "+H", "+m", "-i"], commands, reports)

    def submit(self, code: bytes, language: str) -> None:
        # As one command, or an interactive shell would go on after a failed guard such as ${folder:?}.
        cell = self._store("cell", b"{ :; %s\n\n}\n" % code)
        if not self._prepared:
            self.unsent += b"source %s\n" % self._store("shell.sh", self.setting.files[_SETUP])
            self._prepared = True
        redirections = b"</dev/null >&%d 2>&%d %d>&- %d>&- %d>&-" % (_STDOUT, _STDERR, _STDOUT, _STDERR, _REPORTS)
        self.unsent += b"__retort_begin; \\builtin source %s %s\n" % (cell, redirections)

    def parse(self, data: bytes) -> Iterator[tuple[Header, bytes]]:
        *lines, self._partial_line = (self._partial_line[:4096] + data).split(b"\n")
        for line in lines:
            if line == b"began":
                yield {"type": "began"}, b""
                continue
            if line.startswith(b"folder "):
                yield {"type": "folder"}, line.removeprefix(b"folder ")
                continue
            if sys.platform == "win32" and line.startswith(b"process "):  # There the shell is a child of the worker.
                self.processes.add(int(line.split()[-1]))
                continue
            if int(line) != 0:
                yield {"type": "error"}, b"The script ended with exit status %d." % int(line)
            yield {"type": "done"}, b""

    def _store(self, name: str, text: bytes) -> bytes:
        """Returns the file's path, quoted for the shell."""
        os.makedirs(self.setting.scratch, 0o700, exist_ok=True)
        path = os.path.join(self.setting.scratch, name)
        if os.path.lexists(path):
            os.unlink(path)  # A cell may have left a link or a FIFO here.
        with open(path, "xb") as file:
            file.write(text)
        return b"'%s'" % os.fsencode(path.replace(os.sep, "/")).replace(b"'", b"'\\''")
