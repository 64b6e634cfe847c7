"""A stand-in for E2B's control plane and proxy, on loopback: `e2b_service.py KEY BWRAP`.

It prints its address and ends with its stdin.
Each sandbox is e2b_envd.py under bubblewrap, never with a network. For tests alone:
`POST /faults/drop` cuts all streams, `POST /faults/lose-answer` loses the answer to the next input, and anything under
`/moved` redirects.
"""

from __future__ import annotations

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

Json = dict[str, Any]

TEMPLATES = ("base", "code-interpreter-v1", "no-python")
PAGE_SIZE = 3  # Small, so that clients have to page.
SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/fonts", "/etc/ld.so.cache", "/etc/ssl")

# Bubblewrap dies with the thread that started it.
launcher = ThreadPoolExecutor(1)
lock = threading.RLock()


class Refusal(Exception):
    def __init__(self, status: int, message: str) -> None:
        self.status = status
        self.message = message


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat().replace("+00:00", "Z")


class Sandbox:
    def __init__(self, root: Path, request: Json, secure: bool) -> None:
        self.id = "i" + secrets.token_hex(10)
        self.request = request
        self.token = secrets.token_hex(16) if secure else None
        self.started = time.time()
        self.end = self.started + request.get("timeout", 15)
        self.folder = root / self.id
        self.connections = 0
        self._address = ""
        self._envd: subprocess.Popen[bytes] | None = None
        for folder in (self.folder / "home", self.folder / "tmp", root / "matplotlib"):
            folder.mkdir(parents=True, exist_ok=True)

    def describe(self, with_token: bool = True) -> Json:
        return {
            "sandboxID": self.id,
            "templateID": self.request["templateID"],
            "clientID": "0",
            "envdVersion": "0.6.13",
            "startedAt": timestamp(self.started),
            "endAt": timestamp(self.end),
            "state": "running",
            "pausedRetentionSeconds": None,
            "expiresAt": None,
            "cpuCount": 2,
            "memoryMB": 1024,
            "diskSizeMB": 10240,
            "metadata": self.request.get("metadata", {}),
            "allowInternetAccess": self.request.get("allow_internet_access"),
            **({"envdAccessToken": self.token} if with_token and self.token else {}),
        }

    def _command(self, listener: int) -> list[str]:
        python = Path(sys.prefix).resolve() / "bin" / Path(sys.executable).name
        path = "/nowhere" if self.request["templateID"] == "no-python" else f"{python.parent}:/usr/bin:/bin"
        command = [sys.argv[2], "--unshare-all", "--die-with-parent", "--new-session"]
        command += ["--cap-drop", "ALL", "--uid", "1000", "--gid", "1000"]
        command += ["--proc", "/proc", "--dev", "/dev", "--bind", str(self.folder / "tmp"), "/tmp"]
        command += ["--bind", str(self.folder / "home"), "/home/user"]
        # A real template comes with its font list.
        command += ["--bind", str(self.folder.parent / "matplotlib"), "/home/user/.cache/matplotlib"]
        for folder in (*SYSTEM, str(python.parent.parent), sys.base_prefix, os.path.realpath(sys.base_prefix)):
            command += ["--ro-bind-try", folder, folder]
        command += ["--ro-bind", str(Path(__file__).with_name("e2b_envd.py")), "/envd.py", "--remount-ro", "/"]
        command += ["--clearenv", "--setenv", "HOME", "/home/user", "--setenv", "PATH", path]
        return [*command, str(python), "-I", "-S", "/envd.py", str(listener)]

    @contextmanager
    def connection(self) -> Iterator[socket.socket]:
        with lock:
            if not self._envd:
                self._address = "\0" + secrets.token_hex(16)
                with socket.socket(socket.AF_UNIX) as listener:
                    listener.bind(self._address)
                    listener.listen()
                    self._envd = launcher.submit(
                        subprocess.Popen,
                        self._command(listener.fileno()),
                        stdin=subprocess.DEVNULL,
                        pass_fds=[listener.fileno()],
                    ).result()
            self.connections += 1
        try:
            with socket.socket(socket.AF_UNIX) as envd:
                envd.connect(self._address)
                yield envd
        finally:
            with lock:
                self.connections -= 1

    def stop(self) -> None:
        if self._envd:
            self._envd.kill()
            self._envd.wait()
        self._envd = None

    def stop_if_unused(self) -> None:
        """A long suite leaves many sandboxes to expire, which should not hold memory."""
        if self._envd and not self.connections:
            with suppress(OSError), self.connection() as envd, envd.makefile("rb") as answer:
                envd.sendall(b"GET /count HTTP/1.1\r\n\r\n")
                if not answer.read().endswith(b'{"processes": 0}'):
                    return
            self.stop()


class Service(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, key: str, root: Path) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.key = key
        self.root = root
        self.sandboxes: dict[str, Sandbox] = {}
        self.streams: set[socket.socket] = set()
        self.loses_answer = False

    def service_actions(self) -> None:
        with lock:
            for sandbox in [each for each in self.sandboxes.values() if each.end < time.time()]:
                self.sandboxes.pop(sandbox.id).stop()

    def create(self, request: Json, secure: bool) -> Json:
        if request.get("templateID") not in TEMPLATES:
            raise Refusal(404, "template not found")
        for other in self.sandboxes.values():
            other.stop_if_unused()
        sandbox = Sandbox(self.root, request, secure)
        self.sandboxes[sandbox.id] = sandbox
        return sandbox.describe()

    def act(self, action: str, sandbox_id: str, request: Json) -> tuple[int, Json | None]:
        if not (sandbox := self.sandboxes.get(sandbox_id)):
            raise Refusal(404, "sandbox not found")
        if action == "GET":
            return 200, sandbox.describe()
        if action == "POST connect":
            sandbox.end = max(sandbox.end, time.time() + request.get("timeout", 300))
            return 200, sandbox.describe()
        if action == "POST timeout":
            sandbox.end = time.time() + request["timeout"]
        elif action == "DELETE":
            self.sandboxes.pop(sandbox_id).stop()
        else:
            raise Refusal(404, "no such route")
        return 204, None


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Service

    def log_message(self, *_: object) -> None:
        pass

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def _read_body(self) -> bytes:
        if self.headers["Transfer-Encoding"] != "chunked":
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        body = b""
        while size := int(self.rfile.readline(), 16):
            body += self.rfile.read(size + 2)[:-2]
        self.rfile.readline()
        return body

    def _serve(self) -> None:
        body = self._read_body()
        try:
            if self.path.startswith("/moved/"):
                self._answer(307, None, {"Location": self.path.removeprefix("/moved")})
            elif self.path.startswith("/faults/"):
                self._cause_fault()
            elif "E2b-Sandbox-Id" in self.headers:
                self._proxy(body)
            else:
                with lock:
                    self._control(json.loads(body or "{}"))
        except Refusal as refusal:
            self._answer(refusal.status, {"code": refusal.status, "message": refusal.message})

    def do_GET(self) -> None:
        self._serve()

    def do_POST(self) -> None:
        self._serve()

    def do_DELETE(self) -> None:
        self._serve()

    def _answer(self, status: int, body: object, headers: dict[str, str] | None = None) -> None:
        data = b"" if body is None else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(data), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def _cause_fault(self) -> None:
        if self.path == "/faults/lose-answer":
            self.server.loses_answer = True
        else:
            for stream in list(self.server.streams):
                with suppress(OSError):
                    stream.shutdown(socket.SHUT_RDWR)
        self._answer(204, None)

    def _control(self, request: Json) -> None:
        if self.headers["X-API-Key"] != self.server.key:
            raise Refusal(401, f"invalid API key {self.headers['X-API-Key']}")
        url = urlsplit(self.path)
        collection, *rest = url.path.removeprefix("/v2").strip("/").split("/")
        if collection != "sandboxes":
            raise Refusal(404, "no such route")
        if rest:
            self._answer(*self.server.act(" ".join([self.command, *rest[1:]]), rest[0], request))
        elif self.command == "POST":
            self._answer(201, self.server.create(request, url.path.startswith("/v2/") or request.get("secure", False)))
        else:
            first = int(dict(parse_qsl(url.query)).get("nextToken", 0))
            rows = [each.describe(with_token=False) for each in reversed(self.server.sandboxes.values())]
            end = first + PAGE_SIZE
            self._answer(200, rows[first:end], {"X-Next-Token": str(end)} if end < len(rows) else {})

    def _proxy(self, body: bytes) -> None:
        sandbox = self.server.sandboxes.get(self.headers["E2b-Sandbox-Id"])
        if not sandbox or self.headers["E2b-Sandbox-Port"] != "49983":
            raise Refusal(502, "The sandbox was not found")
        if "X-API-Key" in self.headers:
            raise Refusal(400, "the API key is for the control plane alone")
        if self.path != "/health" and self.headers["X-Access-Token"] != sandbox.token:
            raise Refusal(401, "invalid access token")
        lines = [f"{self.command} {self.path} HTTP/1.1", f"Content-Length: {len(body)}"]
        lines += [
            f"{name}: {self.headers[name]}"
            for name in ("Content-Type", "Keepalive-Ping-Interval")
            if name in self.headers
        ]
        if self.path.endswith(("/Start", "/Connect")):
            self.server.streams.add(self.connection)
            self.close_connection = True
        try:
            with sandbox.connection() as envd:
                envd.sendall("\r\n".join([*lines, "", ""]).encode() + body)
                data = envd.recv(1 << 20)
                if not data or (self.server.loses_answer and self.path.endswith("/SendInput")):
                    self.server.loses_answer = False
                    raise Refusal(503, "upstream went away")
                while data:
                    self.wfile.write(data)
                    data = envd.recv(1 << 20)
        finally:
            self.server.streams.discard(self.connection)


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="e2b-", ignore_cleanup_errors=True) as root:
        service = Service(sys.argv[1], Path(root))
        threading.Thread(target=service.serve_forever, daemon=True).start()
        print(f"http://127.0.0.1:{service.server_port}", flush=True)
        sys.stdin.read()
        with lock:
            for sandbox in service.sandboxes.values():
                sandbox.stop()


if __name__ == "__main__":
    main()
