"""What a user does with an installed Retort: set it up, attach a CSV file, ask, approve the code, and get a chart."""

from __future__ import annotations

import csv
import json
import os
import tempfile
from pathlib import Path

from bare_root import HOME, Root, expect, say
from stand_ins import MODEL, StandIns
from window import open_window

CHECKOUT = Path(__file__).resolve().parents[3]
SALES = CHECKOUT / "resources/examples/sales.csv"
TOTAL = f"total {sum(int(row['revenue']) for row in csv.DictReader(SALES.read_text().splitlines()))}"
QUESTION = "Chart the revenue by region, please!"


def index_settings(root: Root) -> dict[str, str]:
    """Packages come from the real indexes, by the way that this machine reaches them."""
    names = ("PIP_INDEX_URL", "UV_DEFAULT_INDEX", "HTTPS_PROXY", "https_proxy")
    settings = {name: os.environ[name] for name in names if name in os.environ}
    if certificates := os.environ.get("SSL_CERT_FILE"):
        settings |= dict.fromkeys(("SSL_CERT_FILE", "PIP_CERT", "MAMBA_SSL_VERIFY"), root.copy_in(Path(certificates)))
    return settings


def set_up(root: Root, program: str) -> None:
    server = StandIns()
    variables = {**index_settings(root), "HF_ENDPOINT": server.url, "RETORT_LLAMA_RELEASES": f"{server.url}/none"}
    if root.path("/usr/bin/python3").exists():
        say("Setting up, with Debian's Python")
        variables["UV_PYTHON_DOWNLOADS"] = "never"
    else:
        say("Setting up, with a stand-in for uv's Python builds")
        root.path(f"{HOME}/builds.json").write_text(server.offer_python())
        variables["UV_PYTHON_DOWNLOADS_JSON_URL"] = f"{HOME}/builds.json"
    without = ("--no-renderer", "--no-pdf-writer", "--no-document-viewer", "--no-drivers")
    output = root.run(program, "setup", "--yes", *without, "--model", MODEL, variables=variables)
    expect("The local model is" in output, f"The model was not set up:\n{output}")
    report = root.run(program, "doctor", "--json", "--sandbox", "local", variables=variables)
    checks = [json.loads(line) for line in report.splitlines() if line.startswith("{")]
    fast = any(check["name"] == "device" and check["ok"] and check["instructions"] for check in checks)
    expect(fast, f"The package's llama-server does not start, or lacks the processor's instructions:\n{report}")


def asking(root: Root, server: StandIns) -> list[str]:
    return ["--base-url", f"{server.url}/v1", "--model", "scripted", "--attach", root.copy_in(SALES)]


def chart_in_terminal(root: Root, program: str) -> None:
    say(f"A chart from the terminal, over TLS: {program}")
    with tempfile.TemporaryDirectory() as keys:
        server = StandIns(Path(keys))
        command = [program, "run", QUESTION, "--yes", "--json", "--sandbox", "local", *asking(root, server)]
        refusal = root.run(*command, status=3)
        expect("certificate" in refusal and not server.conversations, f"A stranger was trusted:\n{refusal}")
        root.copy_in(server.certificate, "/usr/local/share/ca-certificates")
    root.run("update-ca-certificates", "--fresh", user=0)
    output = root.run(*command)
    runs = [event for event in map(json.loads, output.splitlines()) if event.get("by") == "model"]
    expect(runs and TOTAL in runs[0]["stdout"] and runs[0]["images"], f"No total or no chart:\n{output}")
    expect(root.path(runs[0]["images"][0]).read_bytes().startswith(b"\x89PNG"), "The chart is no picture.")


def chart_in_window(root: Root, picture: Path, *command: str) -> None:
    say(f"A chart in the window: {picture}")
    server = StandIns()
    with open_window(root, picture, *command, *asking(root, server)) as window:

        def approve() -> bool:
            window.screen.xdotool("key", "ctrl+Return")
            return len(server.conversations) > 1

        window.screen.xdotool("key", "ctrl+l", "type", f"{QUESTION}\r")
        window.wait_for("request to the model", lambda: server.conversations)
        expect(QUESTION in json.dumps(server.conversations[0]), "The typed question did not arrive.")
        window.wait_for("run", approve)
        expect(TOTAL in json.dumps(server.conversations[1]), f"No total: {server.conversations[1][-1]}")
        window.wait_for_chart()
