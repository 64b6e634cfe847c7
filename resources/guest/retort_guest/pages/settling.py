"""Tells when a page has finished drawing itself, which is long after it has loaded."""

from __future__ import annotations

import json
import time
from typing import Any

from PySide6.QtCore import Qt, QTimer

from .link import Json, Link
from .view import View

# Retort's own pages have the attribute `data-drawing` until their chart is there.
_MEASURE = """(() => {
    window.turns ??= 0;
    requestAnimationFrame(() => ++window.turns);
    const root = document.scrollingElement ?? document.documentElement, range = document.createRange();
    range.selectNodeContents(document.body ?? root);
    const body = document.compatMode == "CSS1Compat" ? document.body?.getBoundingClientRect().bottom ?? 0 : 0;
    const bottom = Math.max(range.getBoundingClientRect().bottom, body);
    return JSON.stringify({
        turns: window.turns,
        drawing: document.documentElement.hasAttribute("data-drawing"),
        width: root.scrollWidth,
        height: root.scrollHeight > innerHeight + 1 ? root.scrollHeight : bottom + 8,
    });
})()"""
_PAUSE_MS = 16
_QUIET_TURNS = 3
_LONGEST_MOTION = 2.0
_LONGEST_DRAWING = 30.0


class SettlingView(View):
    def __init__(self, link: Link, request: Json, html: bytes) -> None:
        super().__init__(link, request, html)
        self._attempt: object = None
        self._page.loadFinished.connect(self._settle, Qt.ConnectionType.SingleShotConnection)

    def _settled(self, width: float, height: float) -> None:
        """The size is what the contents take, in the page's own pixels."""
        raise NotImplementedError

    def _settle(self, *_: Any) -> None:
        attempt = self._attempt = object()
        began = drawn_at = time.monotonic()
        turns, quiet, last = 0, 0, None

        def look(answer: Any) -> None:
            nonlocal turns, quiet, last, drawn_at
            if attempt is not self._attempt:
                return
            state = json.loads(answer or '{"turns": 0, "drawing": true, "width": 0, "height": 0}')
            now = time.monotonic()
            if state["drawing"] and not self._page.error:
                quiet, drawn_at = 0, now
            elif state["turns"] != turns:
                image = self._grab()
                quiet = quiet + 1 if image == last and not is_blank(image) else 0
                turns, last = state["turns"], image
            is_moving = now - drawn_at > _LONGEST_MOTION and turns > _QUIET_TURNS
            if quiet >= _QUIET_TURNS or is_moving or now - began > _LONGEST_DRAWING:
                self._settled(state["width"], state["height"])
            else:
                QTimer.singleShot(_PAUSE_MS, self._widget, lambda: self._ask(_MEASURE, look))

        self._ask(_MEASURE, look)


def is_blank(image: Any) -> bool:
    blank = image.copy()
    blank.fill(Qt.GlobalColor.white)
    return bool(image == blank)
