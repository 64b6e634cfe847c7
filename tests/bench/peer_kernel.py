"""Jupyter kernels, unsandboxed, driven by Jupyter's own client with no notebook server between them."""

from __future__ import annotations

import queue
import subprocess
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import zmq
from harness import Bench, WrongResult, require
from jupyter_client import KernelManager
from peer_notebook import PATIENCE, Notebook, PeerRun

# Raw mode has no backend for matplotlib, so a cell must publish its own picture.
_RAW_SHOW = """\
import base64, io
png = io.BytesIO()
plt.savefig(png, format="png", bbox_inches="tight")
display({"image/png": base64.b64encode(png.getvalue()).decode()}, raw=True)
"""


class Kernel:
    def __init__(self, client: Any, cells: list[str]) -> None:
        self._client = client
        self._cells = iter(cells)
        self._is_heard = False

    def run_next(self) -> PeerRun:
        run = PeerRun()
        start = time.perf_counter()
        if not self._is_heard:
            # The kernel's greeting. What it published before that would be lost.
            self._client.get_iopub_msg(timeout=PATIENCE)
            self._is_heard = True
        request = self._client.execute(next(self._cells))
        while True:
            message = self._client.get_iopub_msg(timeout=PATIENCE)
            content = message["content"]
            if (message["parent_header"] or {}).get("msg_id") != request:
                continue
            if content.get("execution_state") == "idle":
                break
            if content.get("name") == "stdout":
                run.stdout += content["text"]
            elif "image/png" in content.get("data", {}):
                run.pictures.append(content["data"]["image/png"])
            elif message["msg_type"] == "execute_result":
                run.result = content["data"]["text/plain"]
        run.milliseconds = (time.perf_counter() - start) * 1000
        reply = self._client.get_shell_msg(timeout=PATIENCE)["content"]
        require(reply["status"] == "ok", f"A kernel's cell failed: {reply.get('evalue')}")
        return run


@contextmanager
def _kernel(bench: Bench, name: str, cells: list[str]) -> Iterator[Notebook]:
    context = zmq.Context()
    # By default the client would notice the new kernel up to 100 ms late.
    context.setsockopt(zmq.RECONNECT_IVL, 5)
    manager = KernelManager(kernel_name=name)
    quiet = subprocess.DEVNULL
    manager.start_kernel(env=bench.environment(), cwd=bench.folder(), stdout=quiet, stderr=quiet)
    client = manager.client(context=context)
    try:
        client.start_channels(stdin=False, hb=False, control=False)
        yield Kernel(client, cells)
    except (queue.Empty, RuntimeError) as error:
        raise WrongResult(f"The kernel {name} did not answer: {error!r}") from error
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
        context.destroy(linger=0)


def ipykernel(bench: Bench, cells: list[str]) -> AbstractContextManager[Notebook]:
    return _kernel(bench, "python3", cells)


def xeus_python(bench: Bench, cells: list[str]) -> AbstractContextManager[Notebook]:
    """In raw mode, which is without IPython."""
    return _kernel(bench, "xpython-raw", [cell.replace("plt.show()\n", _RAW_SHOW) for cell in cells])
