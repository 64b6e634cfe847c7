"""Python cells run in a fork of the supervisor, which saves starting a second interpreter."""

from __future__ import annotations

import os
import sys

from retort_guest.workers.worker import Setting, Worker


class PythonWorker(Worker):
    language = "python"
    starts_at_once = True

    def __init__(self, setting: Setting, libraries: tuple[str, ...] = ()) -> None:
        """With `libraries` it is prewarmed: it imports them first, and may report its first cell as `unfit`."""
        self.libraries = libraries
        self._program_path = os.environ.get("PATH", os.defpath)
        super().__init__(setting)

    @staticmethod
    def version() -> str:
        return sys.version.split()[0]

    def expect_code(self, expected: bool) -> None:
        self.unsent += self._writer.encode({"type": "warm" if expected else "cool"})

    def become(self, commands: int, reports: int) -> None:
        from . import cell_loop
        from .clean_imports import CleanImports

        cell_loop.serve(commands, reports, self.setting, CleanImports(self.setting, self._program_path), self.libraries)
