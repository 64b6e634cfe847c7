"""Takes one picture of a page, as large as its contents."""

from __future__ import annotations

import math

from PySide6.QtCore import QBuffer

from .link import Json, Link
from .settling import SettlingView

_LONGEST_SIDE = 1600
_LEAST_HEIGHT = 60
_DOTS_PER_METRE = 96 / 0.0254


class PictureView(SettlingView):
    def __init__(self, link: Link, request: Json, html: bytes) -> None:
        super().__init__(link, request, html)
        self._zoom: float = request["zoom"]
        self._is_fitted = False

    def _settled(self, width: float, height: float) -> None:
        now = (round(self._widget.width() / self._zoom), round(self._widget.height() / self._zoom))
        wanted = (
            min(max(math.ceil(width), now[0]), _LONGEST_SIDE),
            min(max(math.ceil(height), _LEAST_HEIGHT), _LONGEST_SIDE) if height > 8 else now[1],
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
        self.send("picture", png.data().data(), error=self._page.error)
