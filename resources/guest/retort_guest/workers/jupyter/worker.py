"""The supervisor's handle on a bridge, and on the kernel behind it."""

from __future__ import annotations

from retort_guest.workers.worker import Worker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from retort_guest.frames import Header
    from retort_guest.workers.worker import Setting

    from .kernelspecs import Kernelspec


class JupyterWorker(Worker):
    stop_reaches_children = True

    def __init__(self, setting: Setting, spec: Kernelspec) -> None:
        self.spec = spec
        self.language = spec.language
        super().__init__(setting)

    def become(self, commands: int, reports: int) -> None:
        from . import bridge

        bridge.serve(self.spec, self.setting, commands, reports)

    def parse(self, data: bytes) -> Iterator[tuple[Header, bytes]]:
        for header, payload in super().parse(data):
            if header.get("type") == "processes":
                self.processes.update(map(int, payload.split()))
            else:
                yield header, payload

    def interrupt(self) -> None:
        # Only the bridge knows when the kernel can take it, and how.
        self.unsent += self._writer.encode({"type": "interrupt"})
