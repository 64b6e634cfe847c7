"""Takes one picture of a page, as large as its contents. It can then go live without loading again."""

from __future__ import annotations

import math

from PySide6.QtCore import QBuffer

from .link import Json, Link
from .live_view import LiveView
from .settling import is_blank

_LONGEST_SIDE = 1600
_LEAST_HEIGHT = 60
_DOTS_PER_METRE = 96 / 0.0254


class PictureView(LiveView):
    def __init__(self, link: Link, request: Json, html: bytes) -> None:
        super().__init__(link, request, html)
        self._zoom: float = request["zoom"]
        self._is_fitted = False
        self._is_taken = False
        self._is_live = False

    def can_go_live(self) -> bool:
        return self._is_taken and not self._is_live and not self._is_over

    def go_live(self, request: Json) -> None:
        self._is_live = True
        self._id = request["id"]
        for name in self._lacks:
            self.send("lacks", name=name)
        self._resize(request["width"], request["height"], request["zoom"])
        self._settle()

    def _settled(self, width: float, height: float) -> None:
        if self._is_live:
            super()._settled(width, height)
            return
        now = (round(self._widget.width() / self._zoom), round(self._widget.height() / self._zoom))
        # What is placed absolutely takes no room, and keeps the usual height.
        is_measured = height > 8 or is_blank(self._grab())
        wanted = (
            min(max(math.ceil(width), now[0]), _LONGEST_SIDE),
            min(max(math.ceil(height), _LEAST_HEIGHT), _LONGEST_SIDE) if is_measured else now[1],
        )
        # Only once, as a page that fills the window and has a margin never fits.
        if not self._is_fitted and (wanted[0] > now[0] or not -16 <= wanted[1] - now[1] <= 8):
            self._is_fitted = True
            self._resize(round(wanted[0] * self._zoom), round(wanted[1] * self._zoom), self._zoom)
            self._settle()
            return
        image = self._grab()
        image.setDotsPerMeterX(round(_DOTS_PER_METRE * self._zoom))
        image.setDotsPerMeterY(round(_DOTS_PER_METRE * self._zoom))
        png = QBuffer()
        image.save(png, "PNG", 80)
        self._is_taken = True
        self.send("picture", png.data().data(), error=self._page.error)
