"""Takes the host's requests, one at a time."""

from __future__ import annotations

import importlib
import json
import os
import queue
import socket
import tempfile
import threading
from contextlib import suppress
from typing import Any

from retort_guest.pages.link import Link

from . import parameters
from .catalog import Catalog, Json
from .faults import Fault
from .results import Transfer
from .session import Session, Target
from .statement import Statement

_CANCEL_AGAIN_SECONDS = 0.3
_LONGEST_DETAIL = 2000


def _lead_all_names_to(port: int) -> None:
    """So a driver in Python is given the server's own name, checks the certificate for it, and still gets through."""
    found = [(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP, "", ("127.0.0.1", port))]
    socket.getaddrinfo = lambda *_, **__: found  # type: ignore[assignment]


class _Request:
    def __init__(self, operation: str, arguments: Json) -> None:
        self.operation = operation
        self.arguments = arguments
        self.session: Session | None = None
        self.statement: Statement | None = None
        self.is_open = False
        self.has_run = False  # What fails from now on is the reading of its result.
        self.is_cancelled = False
        self.lock = threading.Lock()  # A session is not closed while it is being cancelled.
        self.over = threading.Event()

    def check(self) -> None:
        if self.is_cancelled:
            raise Fault("stopped")

    def cancel_on_server(self) -> None:
        with self.lock, suppress(Exception):
            if self.session and self.is_open:
                self.session.cancel()

    def keep_cancelling(self) -> None:
        """A cancellation that overtakes its statement is lost."""
        self.is_cancelled = True
        self.cancel_on_server()
        while not self.over.wait(_CANCEL_AGAIN_SECONDS):
            self.cancel_on_server()

    def close(self) -> None:
        with self.lock, suppress(Exception):
            self.is_open = False
            if self.session:
                self.session.close()
        self.over.set()


class Server:
    def __init__(self, link: Link, kind: str) -> None:
        self._link = link
        self._driver: type[Session] = importlib.import_module(f"{__package__}.kinds.{kind}").Driver
        self._target = Target()
        self._requests: queue.SimpleQueue[_Request] = queue.SimpleQueue()
        self._request = _Request("", {})
        self._catalog = Catalog(self._session)

    def serve(self) -> None:
        threading.Thread(target=self._listen, daemon=True).start()
        self._link.send({"type": "ready"})
        while True:
            self._request = self._requests.get()
            try:
                header, payload = {"type": "answer"}, self._answer(self._request)
            except Exception as error:
                header, payload = {"type": "fault"}, self._failure(self._request, error)
            self._request.close()
            self._link.send(header, json.dumps(payload).encode())

    def _listen(self) -> None:
        latest = self._request
        while True:
            for header, payload in self._link.receive():
                if header["type"] == "target":
                    self._aim(json.loads(payload))
                elif header["type"] == "cancel":
                    threading.Thread(target=latest.keep_cancelling, daemon=True).start()
                else:
                    latest = _Request(header["operation"], json.loads(payload))
                    self._requests.put(latest)

    def _aim(self, target: Json) -> None:
        with tempfile.NamedTemporaryFile("w", suffix=".pem", delete=False) as file:
            file.write(target.pop("certificates"))
        port = int(os.environ.get("RETORT_SERVER_PORT", "0"))
        self._target = Target(**target, local_port=port, authorities=file.name)
        _lead_all_names_to(port)

    def _session(self) -> Session:
        request = self._request
        if request.session is None:
            request.check()
            request.session = self._driver(self._target, request.arguments.get("may_write", False), self._announce)
            self._link.send({"type": "connecting"})
            request.session.open()
            request.is_open = True
            self._link.send({"type": "connected"})
        return request.session

    def _announce(self, text: str) -> None:
        self._request.check()
        self._link.send({"type": "sent"}, text.encode(errors="replace"))

    def _answer(self, request: _Request) -> Json:
        arguments = request.arguments
        if arguments.get("forget") or arguments.get("may_write"):
            self._catalog.forget()
        match request.operation:
            case "test":
                product, is_encrypted, could_write = self._session().facts()
                could_write = None if could_write is None else bool(could_write)
                return {"product": product, "encrypted": bool(is_encrypted), "could_write": could_write}
            case "schemas":
                return self._catalog.schemas()
            case "tables":
                return self._catalog.search(arguments["text"], arguments["schema"], arguments["limit"])
            case "describe":
                return self._catalog.describe(arguments["tables"])
            case "sample":
                return self._sample(arguments["table"], arguments["rows"])
        return self._query(request)

    def _sample(self, table: str, count: int) -> Json:
        query = self._catalog.sample_query(table, count)
        rows = self._session().run(Statement(query, self._session().syntax))
        return Transfer(rows, count, 1 << 30, lambda *_: None, self._request.check).run()

    def _query(self, request: _Request) -> Json:
        arguments, driver = request.arguments, self._driver
        statement = Statement(arguments["sql"], driver.syntax, parameters.decode(arguments.get("parameters")))
        if not arguments["may_write"]:
            driver.rules.check(statement)
            for syntax in driver.other_readings:
                driver.rules.check(Statement(statement.text, syntax, statement.values))
        session = self._session()
        request.statement = statement
        rows = session.run(statement)
        request.has_run = True
        preview = None
        if rows.names:
            preview = Transfer(rows, arguments["rows"], arguments["bytes"], self._link.send, request.check).run()
        if not arguments["may_write"]:
            request.check()  # A server may end a cancelled query as if it had succeeded.
        return {"preview": preview, "changed": rows.changed}

    def _failure(self, request: _Request, error: Exception) -> dict[str, Any]:
        if request.is_cancelled:
            fault = Fault("stopped")
        elif isinstance(error, Fault):
            fault = error
        elif request.session and not isinstance(error, MemoryError):
            fault = request.session.explain(error)
        else:
            fault = Fault("memory" if isinstance(error, MemoryError) else "statement", repr(error))
        if fault.code in ("stopped", "rows", "bytes", "value", "memory"):
            request.cancel_on_server()
        line, column = fault.line, fault.column
        if fault.code == "statement" and (statement := request.statement):
            # The server counts in the text that it got, where parameters have moved the columns.
            line, column = (line, 0 if statement.values else column) if line else statement.place_named_in(fault.detail)
        code = "refused" if fault.code == "dropped" and not request.is_open else fault.code
        detail = fault.detail.strip()[:_LONGEST_DETAIL]
        return {"code": code, "detail": detail, "line": line, "column": column, "has_run": request.has_run}
