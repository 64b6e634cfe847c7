"""Python cells run in a fork of the supervisor, which saves starting a second interpreter."""

from __future__ import annotations

import sys

from .worker import Worker


class PythonWorker(Worker):
    @staticmethod
    def version() -> str:
        return sys.version.split()[0]

    def become(self, commands: int, reports: int) -> None:
        from . import cell_loop

        cell_loop.serve(commands, reports, self.setting)
