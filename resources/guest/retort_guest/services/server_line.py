"""A port on a connector's loopback, whose bytes the host carries to one database server."""

from __future__ import annotations

from . import network

TYPE_CHECKING = False
if TYPE_CHECKING:
    from retort_guest.frames import Header
    from retort_guest.workers.worker import Setting


class ServerLine(network.Proxy):
    def __init__(self, setting: Setting, settings: Header) -> None:
        super().__init__(setting, settings)
        self._secret = ""  # Another program on the computer gains nothing: it can reach that server by itself.

    def environment(self) -> dict[str, str]:
        return {"RETORT_SERVER_PORT": str(self._listener.getsockname()[1])}
