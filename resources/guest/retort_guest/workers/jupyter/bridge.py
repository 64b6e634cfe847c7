"""Runs cells in a Jupyter kernel: Retort's frames on one side, Jupyter's messages on the other."""

from __future__ import annotations

import json
import os
import time
from functools import partial
from typing import TYPE_CHECKING, Any

from retort_guest import frames, system
from retort_guest.workers.assist_link import AssistLink

from . import assist, bundles
from .kernel_process import KernelProcess

if TYPE_CHECKING:
    from collections.abc import Iterator

    from retort_guest.frames import Header
    from retort_guest.workers.worker import Setting

    from .kernelspecs import Kernelspec

# A kernel that is interrupted before it has reached the code may end.
_EARLIEST_INTERRUPT = 0.15
_REPEATS = "application/vnd.retort.repeats"  # From an adapter: the image files that repeat a picture, one to a line.


class Pipes:
    def __init__(self, commands: int, reports: int) -> None:
        self.commands = commands
        self._reports = reports
        self._reader = frames.Reader()
        self._writer = frames.Writer()

    def read(self) -> list[tuple[Header, bytes]]:
        data = os.read(self.commands, frames.MAX_PAYLOAD)
        if not data:
            system.kill_process(0)  # The whole group.
        return list(self._reader.feed(data))

    def send(self, header: Header, payload: bytes = b"") -> None:
        unsent = memoryview(self._writer.encode(header, payload))
        while unsent:
            unsent = unsent[os.write(self._reports, unsent) :]

    def print(self, stream: str, text: str) -> None:
        """As frames, so that it keeps its place among the displays."""
        data = text.encode(errors="replace")
        for start in range(0, len(data), frames.MAX_PAYLOAD):
            self.send({"type": stream}, data[start : start + frames.MAX_PAYLOAD])


class Bridge:
    def __init__(self, kernel: KernelProcess, pipes: Pipes, workspace: str) -> None:
        import zmq

        self._kernel = kernel
        self._client = kernel.client
        self._pipes = pipes
        self._workspace = os.path.realpath(workspace)
        self._channels = (self._client.iopub_channel, self._client.shell_channel, self._client.stdin_channel)
        self._poller = zmq.Poller()
        for source in (pipes.commands, *(channel.socket for channel in self._channels)):
            self._poller.register(source, zmq.POLLIN)
        self._stop_is_due = False

    def adapt(self) -> None:
        if self._kernel.adapter:
            request = self._client.execute(self._kernel.adapter, store_history=False)
            for kind, content in self._answers(request):
                if kind == "error":
                    raise RuntimeError(content.get("evalue"))

    def run(self, code: str) -> None:
        self._pipes.send({"type": "began"})
        error: Header = {}
        status = "ok"
        was_stopped = False
        for kind, content in self._answers(self._client.execute(code, stop_on_error=False)):
            if kind == "error":
                error = content
            elif kind == "interrupted":
                was_stopped = True
            elif kind == "execute_reply":
                status = content.get("status", "ok")
                error = error or (content if status == "error" else {})
                for page in content.get("payload") or ():
                    if page.get("source") == "page":
                        self._display({"data": {"text/plain": page.get("data", {}).get("text/plain")}}, {})
            else:
                self._show(kind, content)
        if error or (status != "ok" and not was_stopped):
            self._pipes.send({"type": "error"}, bundles.plain(_describe(error)))
        self._pipes.send({"type": "done"})

    def _answers(self, request: str) -> Iterator[tuple[str, Header]]:
        """Until the kernel has replied and is idle again, which come in either order."""
        awaited = {"execute_reply", "idle"}
        began_at = None
        self._stop_is_due = False
        while awaited:
            if self._pipes.commands in dict(self._poller.poll(20 if self._stop_is_due else None)):
                self._stop_is_due |= any(header["type"] == "interrupt" for header, _ in self._pipes.read())
            if self._stop_is_due and began_at and time.monotonic() > began_at + _EARLIEST_INTERRUPT:
                self._stop_is_due = False
                self._kernel.interrupt()
                yield "interrupted", {}
            for channel in self._channels:
                if not channel.socket.poll(0):
                    continue
                message = channel.get_msg()
                kind, content = message["msg_type"], message["content"] or {}
                if (message["parent_header"] or {}).get("msg_id") == request:
                    began_at = began_at or time.monotonic()
                    awaited.discard(content.get("execution_state", kind))
                    yield kind, content
                elif kind == "stream":  # From something that an earlier cell left running.
                    yield kind, content

    def _show(self, kind: str, content: Header) -> None:
        if kind == "stream":
            self._pipes.print("stderr" if content.get("name") == "stderr" else "stdout", str(content.get("text", "")))
        elif kind == "display_data":
            self._display(content, {"result": True} if (content.get("metadata") or {}).get("retort.result") else {})
        elif kind == "execute_result":
            self._display(content, {"result": True})
        elif kind == "update_display_data":
            self._display(content, {"update": True})
        elif kind == "clear_output":
            self._pipes.send({"type": "clear", "wait": bool(content.get("wait"))})
        elif kind == "input_request":
            self._pipes.print("stderr", "This code cannot ask for input, so it got an empty line.\n")
            self._client.input("")

    def _display(self, content: Header, details: Header) -> None:
        if not content.get("data"):
            return
        if repeats := content["data"].get(_REPEATS):
            files = [os.path.relpath(path, self._workspace).replace(os.sep, "/") for path in str(repeats).split("\n")]
            self._pipes.send({"type": "previews"}, json.dumps({"files": files}).encode())
            return
        parts = bundles.parts(content["data"])
        if name := (content.get("transient") or {}).get("display_id"):
            details["id"] = str(name)[:64]
        sizes = [[kind, len(data)] for kind, data in parts.items()]
        self._pipes.send({"type": "display", "parts": sizes, **details}, b"".join(parts.values()))


def _describe(error: dict[str, Any]) -> str:
    name, value = error.get("ename") or "Error", str(error.get("evalue") or "The kernel did not run the code.").strip()
    traceback = "\n".join(str(line).rstrip("\n") for line in error.get("traceback") or ())
    if value in bundles.plain(traceback).decode() or (traceback and not error.get("evalue")):
        return traceback
    return f"{traceback}\n{name}: {value}".strip()


def serve(spec: Kernelspec, setting: Setting, commands: int, reports: int) -> None:
    pipes = Pipes(commands, reports)
    pipes.send({"type": "starting"})
    waiting: list[tuple[Header, bytes]] = []
    while not waiting:
        waiting = pipes.read()
    try:
        kernel = KernelProcess(spec, setting)
        bridge = Bridge(kernel, pipes, setting.workspace)
        bridge.adapt()
    except Exception as error:
        reason = f"{type(error).__name__}: {error}"
        if isinstance(error, ImportError):
            reason = f"Other languages need jupyter_client in the sandbox's Python. Install it there.\n{reason}"
        os.write(2, f"The {spec.language} kernel could not be started. {reason}\n".encode(errors="replace"))
        return
    pipes.send({"type": "processes"}, " ".join(map(str, kernel.processes())).encode())
    link = AssistLink(spec.language, partial(assist.answer, kernel.client))
    while True:
        for header, payload in waiting:
            if header["type"] == "run":
                bridge.run(payload.decode(errors="replace"))
        readable, _ = system.wait({commands, *link.descriptors()}, set(), None)
        waiting = pipes.read() if commands in readable else []
        if readable - {commands}:
            link.serve()
