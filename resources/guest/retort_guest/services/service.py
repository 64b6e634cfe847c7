"""The guest's end of one channel on the supervisor's stream.

The host's end is a KernelService. The supervisor says `hello`, and the host's `setup` maps each channel to its
settings. The supervisor makes those services and no others, says `ready`, and only then starts workers, which inherit
none of the services' descriptors.

A service's frames carry `channel`. Each costs its payload plus 256 bytes, and a side sends only while less than 512 KiB
of its frames on that channel await a `credit` frame. So little ever waits ahead of Stop, and one stalled channel stalls
no other. A channel keeps its own order, but not its order with `run` and `done`. A guest that ignores its credit, or
uses an unknown channel, ends the sandbox.

A service may hold a run before it begins and before it is reported as finished. That does not count against its time.
"""

from __future__ import annotations

from collections import deque

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from retort_guest.frames import Header
    from retort_guest.workers.worker import Setting

# The host's KernelService counts the same way.
_WINDOW = 512 << 10
_HEADER_COST = 256


class Service:
    """Lives in the supervisor, so nothing in it may block.

    When the host has a service on the channel NAME, the one subclass in the module `NAME` beside this is made,
    before any worker exists. Workers inherit none of its descriptors.
    """

    needs_own_sandbox = False  # No cell runs beside it, so no worker is made ready.

    def __init__(self, setting: Setting, settings: Header) -> None:
        self.setting = setting
        self.settings = settings
        # What to call when a descriptor is ready, or seems so. Take one out before closing it.
        self.readers: dict[int, Callable[[], object]] = {}
        self.writers: dict[int, Callable[[], object]] = {}
        # When to call `wake`, once, by time.monotonic.
        self.wake_at: float | None = None
        # While false the host gets no new credit, so at most one window of messages still arrives.
        self.receiving = True
        self._unsent: deque[tuple[Header, bytes]] = deque()
        self._in_flight = 0
        self._owed = 0

    def environment(self) -> dict[str, str]:
        """Variables for all workers."""
        return {}

    def receive(self, header: Header, payload: bytes) -> None:
        raise NotImplementedError

    def run_began(self) -> None:
        """The code is about to reach its worker."""

    def run_ended(self) -> None:
        """The code is done, stopped or dead."""

    def wake(self) -> None:
        """The time of `wake_at` has come."""

    def drained(self) -> None:
        """All that was given to `send` has left."""

    def send(self, header: Header, payload: bytes = b"") -> None:
        """Keeps the order, and waits for credit. The payload fits one frame."""
        self._unsent.append((header, payload))

    @property
    def congested(self) -> bool:
        """While true, produce no more until `drained`."""
        return bool(self._unsent)

    def deliver(self, header: Header, payload: bytes) -> None:
        """For the supervisor, as are the methods below."""
        if header["type"] == "credit":
            self._in_flight -= header["bytes"]
        else:
            self._owed += len(payload) + _HEADER_COST
            self.receive(header, payload)

    def take_credit(self) -> int:
        if not self.receiving or self._owed < _WINDOW // 4:
            return 0
        owed, self._owed = self._owed, 0
        return owed

    def take_message(self) -> tuple[Header, bytes] | None:
        if not self._unsent or self._in_flight >= _WINDOW:
            return None
        header, payload = self._unsent.popleft()
        self._in_flight += len(payload) + _HEADER_COST
        if not self._unsent:
            self.drained()
        return header, payload


def load(channel: str, setting: Setting, settings: Header) -> Service:
    name = f"{__package__}.{channel}"
    members = vars(__import__(name, fromlist=["*"])).values()
    (kind,) = (each for each in members if isinstance(each, type) and issubclass(each, Service) and each is not Service)
    return kind(setting, settings)
