"""A page in use: gets the pointer and the keys, and sends the pixels that have changed."""

from __future__ import annotations

import time
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from .link import Json, Link
from .settling import SettlingView

_PIECE = 4 << 20
_COLUMN = 128
_FRAME_MS = 4
_MOUSE = {
    "move": QEvent.Type.MouseMove,
    "press": QEvent.Type.MouseButtonPress,
    "release": QEvent.Type.MouseButtonRelease,
}


def changed_area(old: bytes, new: bytes, width: int) -> tuple[int, int, int, int] | None:
    """Left, top, width and height, for pixels of four bytes."""
    stride, step = width * 4, _COLUMN * 4
    if len(old) != len(new):
        return 0, 0, width, len(new) // stride
    rows = [start for start in range(0, len(new), stride) if old[start : start + stride] != new[start : start + stride]]
    if not rows:
        return None

    def differs(offset: int) -> bool:
        end = min(offset + step, stride)
        return any(old[row + offset : row + end] != new[row + offset : row + end] for row in rows)

    columns = range(0, stride, step)
    left, right = next(filter(differs, columns)), min(next(filter(differs, reversed(columns))) + step, stride)
    return left // 4, rows[0] // stride, (right - left) // 4, (rows[-1] - rows[0]) // stride + 1


class _Watcher(QObject):
    def __init__(self, parent: Any, on_event: Any) -> None:
        super().__init__(parent)
        self._on_event = on_event

    def eventFilter(self, watched: Any, event: Any) -> bool:
        self._on_event(event.type())
        return False


class LiveView(SettlingView):
    def __init__(self, link: Link, request: Json, html: bytes) -> None:
        super().__init__(link, request, html)
        self._sent = (0, b"")
        self._is_drawn = False
        self._is_watched = False
        self._may_send = True  # One frame is on its way at a time, so a slow window skips some.
        self._is_stale = True
        self._is_grabbing = False
        self._watcher = _Watcher(self._widget, self._notice)
        self._timer = QTimer(self._widget, singleShot=True, interval=_FRAME_MS)
        self._timer.timeout.connect(self._send_frame)

    def _settled(self, width: float, height: float) -> None:
        if not self._is_watched:
            self._page.loadFinished.connect(lambda _: self._surface().installEventFilter(self._watcher))
            self._surface().installEventFilter(self._watcher)
        self._is_watched = self._is_drawn = self._is_stale = True
        self._send_frame()

    def _surface(self) -> Any:
        return self._widget.focusProxy() or self._widget

    def _notice(self, kind: Any) -> None:
        if kind == QEvent.Type.Paint and not self._is_grabbing:
            self._is_stale = True
            if not self._timer.isActive():
                self._timer.start()
        elif kind == QEvent.Type.CursorChange:
            self.send("cursor", shape=self._surface().cursor().shape().value)

    def _send_frame(self) -> None:
        if not (self._is_drawn and self._may_send and self._is_stale) or self._is_over:
            return
        self._is_stale, self._is_grabbing = False, True
        image = self._grab()
        self._is_grabbing = False
        pixels = bytes(image.constBits())
        area = changed_area(self._sent[1] if self._sent[0] == image.width() else b"", pixels, image.width())
        self._sent = (image.width(), pixels)
        if area is None:
            return
        left, top, width, height = area
        rows = _PIECE // (width * 4)
        for start in range(top, top + height, rows):
            piece = image.copy(left, start, width, min(rows, top + height - start))
            size, place = [image.width(), image.height()], [left, start, width, piece.height()]
            self.send("pixels", bytes(piece.constBits()), size=size, area=place)
        self._may_send = False
        self.send("frame")

    def receive(self, message: Json) -> None:
        kind = message["type"]
        if kind == "seen":
            self._may_send = True
            self._send_frame()
        elif kind == "resize":
            is_rescaled = abs(message["zoom"] - self._page.zoomFactor()) > 0.001
            self._resize(message["width"], message["height"], message["zoom"])
            if is_rescaled and self._is_watched:
                # The new size comes before the new zoom, and the window scales the last frame meanwhile.
                self._is_drawn = False
                self._settle()
        elif not self._is_over:
            if kind in ("press", "key") and not self._widget.isActiveWindow():
                self._widget.activateWindow()
                self._widget.setFocus()
            QApplication.sendEvent(self._surface(), _event(message))


def _event(message: Json) -> Any:
    kind = message["type"]
    if kind == "leave":
        return QEvent(QEvent.Type.Leave)
    modifiers = Qt.KeyboardModifier(message["modifiers"])
    if kind == "key":
        change = QEvent.Type.KeyPress if message["down"] else QEvent.Type.KeyRelease
        return QKeyEvent(change, message["key"], modifiers, message["text"])
    at, buttons = QPointF(message["x"], message["y"]), Qt.MouseButton(message["buttons"])
    if kind == "wheel":
        turn = QPoint(message["across"], message["down"])
        event = QWheelEvent(at, at, QPoint(), turn, buttons, modifiers, Qt.ScrollPhase.NoScrollPhase, False)
    else:
        event = QMouseEvent(_MOUSE[kind], at, at, Qt.MouseButton(message["button"]), buttons, modifiers)
    event.setTimestamp(int(time.monotonic() * 1000))  # The engine counts double clicks by it.
    return event
