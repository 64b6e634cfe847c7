"""One page in the engine: what it may do, what it missed, and whether it still answers."""

from __future__ import annotations

import os
import time
from contextlib import suppress
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWebEngineCore import QWebEnginePage, QWebEngineScript, QWebEngineSettings
from PySide6.QtWebEngineWidgets import QWebEngineView

from .link import Json, Link

SCHEME = "retort-page"
_OWN_WORLD = 1  # Scripts here share the document with the page's, but no variables.
_MOST_LACKS = 5
_SIGKILL = 9

# A list that drops down is a window of its own, which nobody would see, unless it is drawn as a part of the page.
_LISTS_IN_PAGE = """
const sheet = new CSSStyleSheet();
sheet.replaceSync("select, ::picker(select) { appearance: base-select !important }");
const adopt = root => root.adoptedStyleSheets.includes(sheet) || root.adoptedStyleSheets.push(sheet);
adopt(document);
for (const kind of ["pointermove", "keydown"])
    addEventListener(kind, event => {
        const target = event.composedPath()[0];
        if (target.localName == "select") adopt(target.getRootNode());
    }, true);
"""


class _Page(QWebEnginePage):
    """Stays where it is, and opens no dialog."""

    error = ""

    def acceptNavigationRequest(self, url: Any, kind: Any, is_main_frame: bool) -> bool:
        return not is_main_frame or (url.scheme() == SCHEME and url.path() == "/" and url.host() == self.objectName())

    def javaScriptConsoleMessage(self, level: Any, message: str, line: int, source: str) -> None:
        if message.startswith("Uncaught") and not self.error:
            self.error = message[:300]

    def javaScriptAlert(self, origin: Any, message: str) -> None:
        pass

    def javaScriptConfirm(self, origin: Any, message: str) -> bool:
        return False

    def javaScriptPrompt(self, origin: Any, message: str, default: str) -> tuple[bool, str]:
        return True, default

    def chooseFiles(self, mode: Any, old_files: Any, kinds: Any) -> list[str]:
        return []


class View:
    def __init__(self, link: Link, request: Json, html: bytes) -> None:
        self.html = html
        self._link = link
        self._id = request["id"]
        self._lacks: list[str] = []
        self._answered_at = time.monotonic()
        self._is_over = False
        self._widget = QWebEngineView()
        self._page = _Page(self._widget)
        self._widget.setPage(self._page)
        self._widget.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._page.settings().setAttribute(QWebEngineSettings.WebAttribute.ShowScrollBars, request["scrolls"])
        self._page.settings().setAttribute(QWebEngineSettings.WebAttribute.JavascriptCanOpenWindows, False)
        # Charts ask for Helvetica and the like, and would get serifs where that is missing.
        self._page.settings().setFontFamily(QWebEngineSettings.FontFamily.StandardFont, QGuiApplication.font().family())
        script = QWebEngineScript()
        script.setSourceCode(_LISTS_IN_PAGE)
        script.setWorldId(_OWN_WORLD)
        script.setInjectionPoint(QWebEngineScript.InjectionPoint.DocumentReady)
        self._page.scripts().insert(script)
        self._page.renderProcessTerminated.connect(lambda *_: self._end("crashed"))
        self._resize(request["width"], request["height"], request["zoom"])

    def load(self, host: str) -> None:
        self._page.setObjectName(host)
        self._page.load(QUrl(f"{SCHEME}://{host}/"))
        self._widget.show()

    def close(self) -> None:
        if not self._is_over and time.monotonic() - self._answered_at > 1:
            self._kill()
        self._is_over = True
        self._widget.deleteLater()

    def send(self, kind: str, payload: bytes = b"", **fields: Any) -> None:
        if not self._is_over:
            self._link.send({"type": kind, "id": self._id, **fields}, payload)

    def lacks(self, name: str) -> None:
        if name[:100] not in self._lacks and len(self._lacks) < _MOST_LACKS:
            self._lacks.append(name[:100])
            self.send("lacks", name=name[:100])

    def watch(self, patience: float) -> None:
        """Call regularly."""
        if self._is_over:
            return
        if time.monotonic() - self._answered_at < patience:
            self._ask("true", self._note_answer)
            return
        self._end("hung")
        self._kill()

    def _kill(self) -> None:
        if (process := self._page.renderProcessPid()) > 0:
            with suppress(OSError):
                os.kill(process, _SIGKILL)

    def _note_answer(self, answer: Any) -> None:
        if answer:
            self._answered_at = time.monotonic()

    def _ask(self, script: str, then: Any) -> None:
        self._page.runJavaScript(script, _OWN_WORLD, lambda answer: None if self._is_over else then(answer))

    def _end(self, why: str) -> None:
        self.send(why)
        self._is_over = True

    def _resize(self, width: int, height: int, zoom: float) -> None:
        self._widget.resize(width, height)
        self._page.setZoomFactor(zoom)

    def _grab(self) -> Any:
        return self._widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
