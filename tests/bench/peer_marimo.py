"""marimo, unsandboxed, driven through its server as its editor does, with no browser."""

from __future__ import annotations

import html
import http.client
import json
import os
import re
import socket
import subprocess
import sys
import textwrap
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
from harness import Bench, WrongResult, require
from peer_notebook import PATIENCE, Notebook, PeerRun
from websockets.sync.client import connect

_OPTIONS = ["--headless", "--skip-update-check", "--no-sandbox", "--no-skew-protection", "--token-password-file", "-"]


def write_notebook(folder: Path, cells: list[str]) -> Path:
    """Python can also run it as a script."""
    body = "".join(f"@app.cell\ndef _():\n{textwrap.indent(cell.strip(), '    ')}\n    return\n" for cell in cells)
    file = folder / "notebook.py"
    file.write_text(f'import marimo\napp = marimo.App()\n{body}if __name__ == "__main__":\n    app.run()\n')
    return file


class Editor:
    def __init__(self, port: int, token: str, connections: ExitStack) -> None:
        self._headers = {"Authorization": f"Bearer {token}", "Marimo-Session-Id": "s_bench"}
        self._requests = connections.enter_context(closing(http.client.HTTPConnection("127.0.0.1", port)))
        address = f"ws://127.0.0.1:{port}/ws?session_id=s_bench&access_token={token}"
        self._events = connections.enter_context(connect(address, proxy=None, max_size=None, compression=None))
        while not (document := self._receive().get("document")):
            pass
        self._runs = f"/api/marimo/v1/notebooks/{document['notebook_id']}/runtime/runs"
        self._cells = iter(document["order"])
        while self._receive().get("marimo", {}).get("op") != "kernel-ready":
            pass

    def _receive(self) -> dict[str, Any]:
        return dict(json.loads(self._events.recv(PATIENCE))["data"])

    def run_next(self) -> PeerRun:
        run, cell = PeerRun(), next(self._cells)
        start = time.perf_counter()
        body = json.dumps({"cells": [{"id": cell}]}).encode()
        self._requests.request("POST", self._runs, body, {**self._headers, "Idempotency-Key": cell})
        answer = json.load(self._requests.getresponse())
        require("id" in answer, f"marimo refused a cell: {answer}")
        while True:
            event = self._receive()
            content = event.get("console", {}).get("content", {})
            media = (event.get("output") or content).get("media") or {"data": "", "mimetype": ""}
            if content.get("stream") == "stdout":
                run.stdout += content["text"]
            elif picture := re.search(r"image/png;base64,([\w+/=]+)", media["data"]):
                run.pictures.append(picture[1])
            elif media["mimetype"] == "image/png":
                run.pictures.append(media["data"])
            elif media["data"]:
                run.result = html.unescape(re.sub("<[^>]*>", "", media["data"]))
            if event.get("run", {}).get("id") == answer["id"] and (outcome := event["run"]["state"].get("outcome")):
                break
        run.milliseconds = (time.perf_counter() - start) * 1000
        require(outcome["kind"] == "succeeded", f"marimo's cell failed: {outcome}")
        return run


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _wait_for_port(server: subprocess.Popen[bytes], port: int) -> None:
    while server.poll() is None:
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.005)
    raise WrongResult("marimo did not start")


@contextmanager
def marimo(bench: Bench, cells: list[str]) -> Iterator[Notebook]:
    file, port, token = write_notebook(bench.folder(), cells), _free_port(), os.urandom(16).hex()
    # Lazy, or a cell would also run those that use its variables.
    options = [*_OPTIONS, "--port", str(port), "--config", "runtime.on_cell_change=lazy"]
    command = [sys.executable, "-m", "marimo", "edit", str(file), *options]
    with subprocess.Popen(
        command, cwd=file.parent, env=environment(bench), stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
    ) as server:
        try:
            assert server.stdin
            with server.stdin:
                server.stdin.write(token.encode())
            _wait_for_port(server, port)
            with ExitStack() as connections:
                yield Editor(port, token, connections)
        finally:
            with suppress(psutil.NoSuchProcess):
                for process in psutil.Process(server.pid).children(recursive=True):
                    process.kill()
            server.kill()


def environment(bench: Bench) -> dict[str, str]:
    """It has no variable of its own for where its settings and logs go."""
    names = ("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME")
    return {**bench.environment(), **dict.fromkeys(names, str(bench.scratch / "home/marimo"))}
