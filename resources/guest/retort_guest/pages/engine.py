"""The browser engine: serves pages from memory, refuses all else, and hands the host's messages to their views."""

from __future__ import annotations

import re
import time
from collections import defaultdict
from typing import Any

from PySide6.QtCore import QBuffer, QSocketNotifier, QTimer
from PySide6.QtWebEngineCore import (
    QWebEngineProfile,
    QWebEngineUrlRequestInterceptor,
    QWebEngineUrlScheme,
    QWebEngineUrlSchemeHandler,
)
from PySide6.QtWidgets import QApplication

from . import documents
from .link import Json, Link
from .live_view import LiveView
from .picture_view import PictureView
from .view import SCHEME

_SPARE_SECONDS = 10


class _Server(QWebEngineUrlSchemeHandler):
    def __init__(self, views: dict[str, LiveView], libraries: dict[str, bytes]) -> None:
        super().__init__()
        self._views = views
        self._libraries = libraries

    def requestStarted(self, job: Any) -> None:
        path = job.requestUrl().path()
        view = self._views.get(job.requestUrl().host())
        name = path.removeprefix("/library/")
        content = view.html if view and path == "/" else self._libraries.get(name) or documents.own_library(name)
        if content is None:
            if view and path != "/favicon.ico":
                view.lacks(path[1:])
            job.fail(job.Error.UrlNotFound)
            return
        buffer = QBuffer(job)
        buffer.setData(content)
        has_charset = path == "/" and re.search(rb"(?i)<meta[^>]*charset", content[:1024])
        kind = b"text/html" if path == "/" else b"text/javascript"
        job.reply(kind if has_charset else kind + b";charset=utf-8", buffer)


class _Guard(QWebEngineUrlRequestInterceptor):
    """The sandbox has no network anyway. This fails a request at once, and learns what the page misses."""

    def __init__(self, views: dict[str, LiveView]) -> None:
        super().__init__()
        self._views = views

    def interceptRequest(self, request: Any) -> None:
        url = request.requestUrl()
        if url.scheme() not in (SCHEME, "data", "blob", "about"):
            request.block(True)
            if view := self._views.get(request.firstPartyUrl().host()):
                view.lacks(url.host() or url.fileName())


class Engine:
    def __init__(self, link: Link, patience: float) -> None:
        self._link = link
        self._patience = patience
        # With a host name of its own, each page has its own process, storage and zoom.
        self._views: dict[str, LiveView] = {}
        self._hosts: dict[int, str] = {}
        # The page that was pictured last, as the pointer often goes to it next.
        self._spare = ""
        self._spare_until = 0.0
        self._libraries: dict[str, bytes] = {}
        self._html: dict[int, bytearray] = defaultdict(bytearray)

    def serve(self) -> None:
        scheme = QWebEngineUrlScheme(SCHEME.encode())
        scheme.setSyntax(QWebEngineUrlScheme.Syntax.Host)
        scheme.setFlags(QWebEngineUrlScheme.Flag.SecureScheme | QWebEngineUrlScheme.Flag.CorsEnabled)
        QWebEngineUrlScheme.registerScheme(scheme)
        application = QApplication(["retort"])
        application.setQuitOnLastWindowClosed(False)
        profile = QWebEngineProfile.defaultProfile()
        server, guard = _Server(self._views, self._libraries), _Guard(self._views)
        profile.installUrlSchemeHandler(SCHEME.encode(), server)
        profile.setUrlRequestInterceptor(guard)
        profile.downloadRequested.connect(self._offer_download)
        notifier = QSocketNotifier(self._link.requests, QSocketNotifier.Type.Read)
        notifier.activated.connect(self._read)
        pulse = QTimer(interval=500)
        pulse.timeout.connect(self._watch)
        pulse.start()
        self._link.send({"type": "ready"})
        application.exec()

    def _read(self) -> None:
        for header, payload in self._link.receive():
            self._receive(header, payload)

    def _receive(self, header: Json, payload: bytes) -> None:
        kind = header["type"]
        if kind == "library":
            self._libraries[header["hash"]] = payload
        elif kind == "html":
            self._html[header["id"]] += payload
        elif kind in ("open", "draw"):
            self._open(header, documents.offline(bytes(self._html.pop(header["id"], b""))))
        elif kind == "close":
            self._close(self._hosts.pop(header["id"]))
        else:
            self._views[self._hosts[header["id"]]].receive(header)

    def _open(self, request: Json, html: bytes) -> None:
        spare, is_live = self._views.get(self._spare), request["type"] == "open"
        is_inline = is_live and not request["scrolls"]
        if is_inline and isinstance(spare, PictureView) and spare.can_go_live() and spare.html == html:
            self._hosts[request["id"]], self._spare = self._spare, ""
            spare.go_live(request)
            return
        host = self._hosts[request["id"]] = f"page{request['id']}"
        self._views[host] = (LiveView if is_live else PictureView)(self._link, request, html)
        self._views[host].load(host)

    def _close(self, host: str) -> None:
        view = self._views[host]
        if isinstance(view, PictureView) and view.can_go_live():
            self._drop_spare()
            self._spare, self._spare_until = host, time.monotonic() + _SPARE_SECONDS
        else:
            self._views.pop(host).close()

    def _drop_spare(self) -> None:
        if self._spare:
            self._views.pop(self._spare).close()
        self._spare = ""

    def _watch(self) -> None:
        if time.monotonic() > self._spare_until:
            self._drop_spare()
        if self._views:
            self._link.send({"type": "alive"})
        for view in self._views.values():
            view.watch(self._patience)

    def _offer_download(self, download: Any) -> None:
        """Nothing is downloaded, but a chart's own button for saving a picture leads to the window's."""
        view = download.page() and self._views.get(download.page().url().host())
        if view and download.mimeType().startswith("image/"):
            view.send("save")
