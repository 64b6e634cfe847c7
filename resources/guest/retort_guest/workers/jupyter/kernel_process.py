"""Starts a kernel and connects to it."""

from __future__ import annotations

import os
import signal
import subprocess
import tempfile
import threading
from string import Template
from typing import TYPE_CHECKING, Any

from retort_guest import system

if TYPE_CHECKING:
    from retort_guest.workers.worker import Setting

    from .kernelspecs import Kernelspec

_LONGEST_START = 110


class KernelProcess:
    """It is in the bridge's process group, so that they are killed together, and the bridge ends as it does."""

    def __init__(self, spec: Kernelspec, setting: Setting) -> None:
        import zmq
        from jupyter_client.blocking.client import BlockingKernelClient
        from jupyter_client.connect import write_connection_file

        self._spec = spec
        os.makedirs(setting.scratch, 0o700, exist_ok=True)
        folder = tempfile.mkdtemp(dir=setting.scratch, prefix="")
        self.adapter = setting.files.get(f"retort_guest/workers/jupyter/{spec.language}.adapter", b"").decode()
        # Socket files are closed to other users, and macOS's sandbox has no ports, but not every kernel takes them.
        transport, address = ("ipc", f"{folder}/s") if self.adapter or not system.IS_LINUX else ("tcp", "127.0.0.1")
        file, connection = write_connection_file(
            f"{folder}/kernel.json", transport=transport, ip=address, key=os.urandom(16).hex().encode()
        )
        names = {"{connection_file}": file, "{resource_dir}": spec.folder}
        arguments = spec.arguments
        for name, value in names.items():
            arguments = [argument.replace(name, value) for argument in arguments]
        signal.signal(signal.SIGINT, lambda *_: None)
        # A kernel with an adapter enters the workspace later, and so runs no start-up file that it finds there.
        self._process = subprocess.Popen(
            [spec.program, *arguments], cwd=folder if self.adapter else None, env=self._environment(setting)
        )
        threading.Thread(target=self._end_with_kernel, daemon=True).start()
        self.client: Any = BlockingKernelClient()
        self.client.load_connection_info(connection)
        self.client.context.setsockopt(zmq.RECONNECT_IVL, 10)  # Milliseconds: the kernel is not listening yet.
        self.client.start_channels(hb=False)
        self._await_ready()

    def processes(self) -> list[int]:
        """The kernel, and those that it has started by now."""
        children = system.living_children()
        found = [self._process.pid]
        for pid in found:
            found.extend(children.pop(pid, ()))
        return found

    def interrupt(self) -> None:
        if self._spec.interrupts_by_message:
            self.client.control_channel.send(self.client.session.msg("interrupt_request", {}))
        else:
            os.kill(0, signal.SIGINT)  # The whole group.

    def _environment(self, setting: Setting) -> dict[str, str]:
        environment = {**os.environ, "RETORT_WORKSPACE": setting.workspace, "PYTHONSAFEPATH": "1"}
        environment.pop("MPLBACKEND", None)
        environment["PATH"] = os.pathsep.join([os.environ.get("PATH", os.defpath), os.path.dirname(self._spec.program)])
        for name, value in self._spec.environment.items():
            environment[name] = Template(str(value)).safe_substitute(environment)
        return environment

    def _await_ready(self) -> None:
        """What a kernel publishes is lost until the subscription has reached it, so that is what is waited for."""
        for _ in range(_LONGEST_START):
            self.client.kernel_info()
            if self.client.iopub_channel.socket.poll(1000):
                return
        raise TimeoutError(f"The kernel in {self._spec.folder} did not answer")

    def _end_with_kernel(self) -> None:
        status = self._process.wait()
        if status < 0:
            os.kill(os.getpid(), -status)
        os._exit(status if status >= 0 else 128 - status)
