"""Joins the host to the process that talks to a database, as `data` joins it to a reader."""

from __future__ import annotations

from retort_guest import system

from . import data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from retort_guest.frames import Header


class Connector(data.Data):
    @staticmethod
    def work(settings: Header, requests: int, answers: int) -> None:
        system.set_dumpable(True)  # The host must be able to measure it.
        from retort_guest.pages.link import Link

        link = Link(requests, answers)
        try:
            from retort_guest.databases.server import Server

            server = Server(link, settings["kind"])
        except ImportError as error:
            link.send({"type": "lacks"}, str(error).encode())
        else:
            server.serve()
