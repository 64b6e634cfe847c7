"""ipykernel, unsandboxed, driven by Jupyter's own client with no notebook server between them."""

from __future__ import annotations

import queue
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import zmq
from harness import Bench, WrongResult, require
from jupyter_client import KernelManager

PATIENCE = 60


@dataclass(frozen=True)
class PeerRun:
    milliseconds: float
    stdout: str
    shown: list[dict[str, str]]  # The bundles of displays and of the result.


class PeerKernel:
    def __init__(self, client: Any) -> None:
        self._client = client

    def evaluate(self, expression: str) -> str:
        """Needs no handshake first, since the answer comes in the reply itself."""
        reply = self._client.execute("", user_expressions={"value": expression}, reply=True, timeout=PATIENCE)
        return str(reply["content"]["user_expressions"]["value"]["data"]["text/plain"])

    def wait_until_ready(self) -> None:
        self._client.wait_for_ready(PATIENCE)

    def run(self, code: str) -> PeerRun:
        """Timed until the kernel says that it is idle again."""
        texts, shown = [], []
        start = time.perf_counter()
        request = self._client.execute(code)
        while True:
            message = self._client.get_iopub_msg(timeout=PATIENCE)
            content = message["content"]
            if message["parent_header"].get("msg_id") != request:
                continue
            if content.get("execution_state") == "idle":
                break
            if content.get("name") == "stdout":
                texts.append(content["text"])
            elif "data" in content:
                shown.append(content["data"])
        milliseconds = (time.perf_counter() - start) * 1000
        reply = self._client.get_shell_msg(timeout=PATIENCE)["content"]
        require(reply["status"] == "ok", f"ipykernel's cell failed: {reply.get('evalue')}")
        return PeerRun(milliseconds, "".join(texts), shown)


@contextmanager
def peer_kernel(bench: Bench) -> Iterator[PeerKernel]:
    """Starts the kernel's process, and does not wait for it."""
    context = zmq.Context()
    # By default the client would notice the new kernel up to 100 ms late.
    context.setsockopt(zmq.RECONNECT_IVL, 10)
    manager = KernelManager()
    manager.start_kernel(env=bench.environment(), cwd=bench.folder(), stderr=subprocess.DEVNULL)
    client = manager.client(context=context)
    try:
        client.start_channels(stdin=False, hb=False, control=False)
        yield PeerKernel(client)
    except (queue.Empty, RuntimeError) as error:
        raise WrongResult(f"ipykernel did not answer: {error!r}") from error
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
        context.destroy(linger=0)
