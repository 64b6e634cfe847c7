"""Joins the host to the process that draws pages with scripts, as `data` joins it to a reader."""

from __future__ import annotations

from retort_guest import system

from . import data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from retort_guest.frames import Header


class Pages(data.Data):
    @staticmethod
    def work(settings: Header, requests: int, answers: int) -> None:
        system.set_dumpable(True)  # The host must be able to measure it.
        from retort_guest.pages import start

        start.main(requests, answers, settings["patience"])
