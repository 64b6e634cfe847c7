"""The Python worker's end of the service in services/variables.py."""

from __future__ import annotations

import _thread
import os
import signal
import sys
import warnings
from contextlib import closing, suppress

from retort_guest import system
from retort_guest.services.worker_socket import Client

from . import variables
from .data_watch import DataWatch
from .reach import plain_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class VariablesLink:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace = namespace
        self._watch = DataWatch(namespace)
        self._listing = variables.Listing(namespace)
        self._last_listing = b""
        self._source = ""
        self._is_plain = False
        self._address = os.environ.get("RETORT_VARIABLES", "")
        self._host: Client | None = None
        if self._address:
            with suppress(OSError):
                self._host = Client(self._address)
        if sys.platform != "win32":
            # The service learns of this worker's death from the connection's end.
            os.register_at_fork(after_in_child=self._hang_up)

    def begin(self, source: str, is_plain: bool) -> None:
        self._source, self._is_plain = source, is_plain
        if self._host:
            with suppress(Exception):
                self._watch.begin(source)

    def report(self, were_loaded: bool) -> None:
        if self._host:
            changed = None
            with suppress(Exception):  # Such as no memory being left, which must not cost the variables.
                changed = plain_names(self._source, self._namespace) if self._is_plain and not were_loaded else None
                if (listing := self._listing.make(changed)) != self._last_listing:
                    self._host.send({"type": "listing"}, listing)
                    self._last_listing = listing
            with suppress(Exception):
                if changed is None and (changes := self._watch.finish()):
                    self._host.send({"type": "changes"}, changes)

    def serve_until_readable(self, *others: int) -> None:
        while self._host:
            readable, _ = system.wait({*others, self._host.fileno()}, set(), None)
            if self._host.fileno() not in readable:
                return
            try:
                for header, name in self._host.receive():
                    self._send_frame(self._host, header["number"], name.decode(errors="replace"))
            except OSError:
                self._hang_up()

    def _hang_up(self) -> None:
        if self._host:
            with suppress(OSError):
                self._host.close()
            self._host = None

    def _send_frame(self, host: Client, number: int, name: str) -> None:
        value = self._namespace.get(name)
        if not variables.is_table(value):
            host.send({"type": "missing", "number": number})
        elif system.SPAWNS:
            self._send_from_thread(host, number, value)
        else:
            self._send_from_fork(host, number, value)

    def _send_from_thread(self, host: Client, number: int, value: Any) -> None:
        from . import frame_export

        def send(copy: Any, sender: Client) -> None:
            with suppress(OSError), closing(sender):
                sender.send({"type": "data", "number": number})
                frame_export.send(copy, sender, number)

        try:
            copier = getattr(type(value), "copy", None) or getattr(type(value), "clone", None)
            _thread.start_new_thread(send, (copier(value) if copier else value, Client(self._address)))
        except Exception as error:
            host.send({"type": "failed", "number": number}, repr(error).encode(errors="replace"))

    def _send_from_fork(self, host: Client, number: int, value: Any) -> None:
        """There the work delays no cell, sees no later change, and cannot cost the variables."""
        if sys.platform == "win32":
            raise NotImplementedError
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                child = os.fork()
        except OSError as error:
            host.send({"type": "failed", "number": number}, str(error).encode(errors="replace"))
            return
        if child:
            with suppress(ChildProcessError):
                if os.waitpid(child, 0)[1]:
                    host.send({"type": "lost", "number": number})
            return
        status = 1
        try:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            sender = Client(self._address)
            sender.send({"type": "data", "number": number})  # From here on, the service notices a death.
            if os.fork() == 0:  # The supervisor adopts and reaps this one.
                from . import frame_export

                for descriptor in (1, 2):  # Whatever is printed here would appear in the next cell's output.
                    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
                frame_export.send(value, sender, number)
            status = 0
        finally:
            os._exit(status)
