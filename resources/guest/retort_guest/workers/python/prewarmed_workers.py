"""Python workers that import libraries while the model writes. See docs/dev/guest.md.

An import cannot be taken back, so such a worker gets the first cell only if that cell begins by importing all that
the worker has. Hence there is one for each common beginning.
"""

from __future__ import annotations

import os
import time
from contextlib import suppress

from .worker import PythonWorker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from retort_guest.workers.worker import Setting

# The first goes on to load what a chart needs: see preloading.py.
_LIBRARIES = (("pandas",), ("matplotlib.pyplot",))
_FIRST_DELAY = 0.25  # Code that comes at once should have the processors to itself.
_LATER_DELAY = 1.0
_LIFETIME = 600


class PrewarmedWorkers:
    language = PythonWorker.language

    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._workers: list[PythonWorker] = []
        self._unstarted: list[tuple[str, ...]] = []
        self.wake_at: float | None = None

    def warm_up(self) -> None:
        if self.wake_at is None:
            self._unstarted = list(_LIBRARIES)
            self.wake_at = time.monotonic() + _FIRST_DELAY

    def wake_if_due(self) -> None:
        if self.wake_at is None or self.wake_at > time.monotonic():
            return
        if not self._unstarted:
            self.dismiss()
            return
        with suppress(OSError):  # Cells run without it.
            self._workers.append(PythonWorker(self._setting, self._unstarted.pop(0)))
        self.wake_at = time.monotonic() + (_LATER_DELAY if self._unstarted else _LIFETIME)

    def take(self, code: bytes) -> PythonWorker | None:
        if not self._workers:
            return None
        from .first_imports import first_imports

        wanted = first_imports(code.decode(errors="replace"))
        if "seaborn" in wanted:
            wanted.add("pandas")
        for worker in self._workers:
            if wanted.issuperset(worker.libraries):
                self._workers.remove(worker)
                return worker
        return None

    def dismiss(self) -> None:
        self.wake_at = None
        for worker in self._workers:
            worker.child.kill()
            worker.child.close()
        if self._workers:
            _remove_font_locks()
        self._workers = []

    def bury(self, pid: int) -> None:
        for worker in [each for each in self._workers if each.child.pid == pid]:
            self._workers.remove(worker)
            worker.child.kill(has_ended=True)
            worker.child.close()


def _remove_font_locks() -> None:
    """A worker may have been writing the font list, and matplotlib would wait for its lock."""
    folder = os.environ.get("MPLCONFIGDIR", "")
    with suppress(OSError):
        for name in os.listdir(folder):
            if name.endswith(".matplotlib-lock"):
                os.unlink(os.path.join(folder, name))
