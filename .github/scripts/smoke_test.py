"""Takes an installed Retort to a first chart, checks what its sandbox keeps out, and opens its window."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

CHART = """
import matplotlib.pyplot as plt, pandas as pd
pd.Series([3, 1, 2]).plot(title="Größe")
plt.show()
"""
POOL = """
from concurrent.futures import ProcessPoolExecutor
with ProcessPoolExecutor(2) as pool:
    assert list(pool.map(abs, [-1, -2])) == [1, 2]
"""
PROXY = """
import urllib.request
assert urllib.request.urlopen("http://host.retort.internal:{port}/").read() == b"granted"
"""
REFUSED = """
import os, socket
attempts = dict(
    read=lambda: open({outside!r}).read(),
    write=lambda: open(".git/config", "w"),
    rename=lambda: os.rename(".git", "moved"),
    link=lambda: os.link(".git/config", "alias"),
    connect=lambda: socket.create_connection(("127.0.0.1", {port}), 5),
    signal=lambda: os.kill({pid}, 0),
)
for name, attempt in attempts.items():
    try:
        attempt()
    except OSError:
        continue
    raise AssertionError(name + " was not refused")
"""


class Granted(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b"granted")


def bare_environment(work: Path) -> dict[str, str]:
    """With the PATH that a desktop gives, so that nothing of the build is found."""
    system = os.environ.get("SYSTEMROOT")
    path = f"{system}\\System32;{system}" if system else "/usr/bin:/bin:/usr/sbin:/sbin"
    return {**os.environ, "PATH": path, "RETORT_HOME": str(work / "data"), "RETORT_LOCAL_SERVERS": ""}


def run_cells(command: list[str], cells: list[str], work: Path) -> list[dict[str, Any]]:
    files = [work / f"cell{number}.py" for number in range(len(cells))]
    for file, code in zip(files, cells):
        file.write_text(code, encoding="utf-8")
    command = [*command, "--json", "--work-dir", str(work / "space"), *map(str, files)]
    result = subprocess.run(command, env=bare_environment(work), stdout=subprocess.PIPE, timeout=600, check=False)
    runs = [event for event in map(json.loads, result.stdout.splitlines()) if event["type"] == "run"]
    if result.returncode != 0 or [run["status"] for run in runs] != ["ok"] * len(cells):
        sys.exit(f"The cells failed, with status {result.returncode}:\n{result.stdout.decode(errors='replace')}")
    return runs


def open_window(program: str, work: Path) -> None:
    """With a library or plugin missing, it ends at once."""
    environment = bare_environment(work)
    if sys.platform == "linux":
        environment["QT_QPA_PLATFORM"] = "offscreen"
    window = subprocess.Popen([program], env=environment, start_new_session=True)
    try:
        sys.exit(f"The window closed by itself, with status {window.wait(10)}.")
    except subprocess.TimeoutExpired:
        if sys.platform == "win32":
            window.kill()
        else:
            os.killpg(window.pid, 9)  # An AppImage's program is a child of its starter.
        window.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--sandbox", default="local")
    parser.add_argument("--python", help="in place of the one that retort setup downloads")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder, HTTPServer(("127.0.0.1", 0), Granted) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        work, port = Path(folder).resolve(), server.server_port
        (work / "space/.git").mkdir(parents=True)
        for name in ("space/.git/config", "outside"):
            (work / name).write_text("kept")

        command = [options.program, "exec", "--sandbox", options.sandbox]
        if options.python:
            command += ["--python", options.python]
        else:
            subprocess.run([options.program, "setup"], env=bare_environment(work), stdin=subprocess.DEVNULL, check=True)
        cells = [CHART, POOL]
        if options.sandbox == "host":
            command += ["--no-validate"]
        else:
            command += ["--allow-host", f"127.0.0.1:{port}"]
            cells += [
                PROXY.format(port=port),
                REFUSED.format(outside=str(work / "outside"), port=port, pid=os.getpid()),
            ]
        chart = run_cells(command, cells, work)[0]
        if [Path(image).read_bytes()[:4] for image in chart["images"]] != [b"\x89PNG"]:
            sys.exit(f"There is no chart: {chart}")
        open_window(options.program.replace("retort.com", "retort.exe"), work)
        server.shutdown()
    print(f"{options.program} works.")


if __name__ == "__main__":
    main()
