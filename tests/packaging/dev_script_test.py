"""packaging/dev on a machine without conda, against a loopback server that stands in for micromamba's releases."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import signal
import subprocess
import tempfile
import threading
import unittest
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

PACKAGING = Path(__file__).resolve().parents[2] / "packaging"
SYSTEM_TOOLS = "bash cat chmod curl dirname flock getconf head id mkdir mv nproc readlink rm sha256sum uname wget"

# Makes a prefix whose Python only reports. With HOLD set it stops halfway, until a line arrives.
MICROMAMBA = b"""#!/usr/bin/env bash
mkdir -p "$4/bin"
echo "$*" >"$HOME/request"
echo "creating" >&2
[[ -z $HOLD ]] || read -r
printf '#!/bin/sh\\necho linted\\n' >"$4/bin/python3"
chmod +x "$4/bin/python3"
"""


class DevScriptTest(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(tempfile.mkdtemp(prefix="dev script "))
        self.addCleanup(shutil.rmtree, self.home)
        (self.home / "bin").mkdir()
        for name in SYSTEM_TOOLS.split():
            if found := shutil.which(name):
                (self.home / "bin" / name).symlink_to(found)
        self.checksum = hashlib.sha256(MICROMAMBA).hexdigest().encode()
        self.requests: list[str] = []
        self.environment = {
            "HOME": str(self.home),
            "PATH": str(self.home / "bin"),
            "RETORT_INSTALL_MICROMAMBA": "yes",
            "RETORT_MICROMAMBA_URL": self.serve_releases(),
        }

    def serve_releases(self) -> str:
        test = self

        class Releases(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                test.requests.append(self.path)
                body = test.checksum if self.path.endswith(".sha256") else MICROMAMBA
                self.send_response(200)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

        server = HTTPServer(("127.0.0.1", 0), Releases)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}"

    def start(self, *command: str, **variables: str) -> subprocess.Popen[str]:
        return subprocess.Popen(
            command or [str(PACKAGING / "dev"), "format"],
            env={**self.environment, **variables},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )

    def finish(self, process: subprocess.Popen[str], status: int = 0) -> str:
        output, _ = process.communicate("\n")
        self.assertEqual(process.returncode, status, output)
        return output

    def wait_for(self, process: subprocess.Popen[str], text: str) -> None:
        assert process.stdout
        self.assertTrue(any(text in line for line in process.stdout), f"never said {text}")

    def test_installs_once_and_then_says_nothing(self) -> None:
        self.assertIn("creating", self.finish(self.start()))
        self.assertEqual(self.finish(self.start()), "linted\n")
        self.assertEqual(len(self.requests), 2)

    def test_conda_is_asked_for_pinned_versions(self) -> None:
        self.finish(self.start())
        self.assertRegex((self.home / "request").read_text(), r" ruff(==|<=)\d+\.\d+\.\d+\s")

    def test_another_processor_gets_its_own_packages_and_no_newer_ones(self) -> None:
        script = 'checkout=$0; conda_platform=linux-aarch64; source "$0/packaging/lib/pins.sh"; conda_pins toolchain'
        packages = self.finish(self.start("bash", "-c", script, str(PACKAGING.parent))).split()
        self.assertIn("sysroot_linux-aarch64<=2.34", packages)
        self.assertEqual([each for each in packages if "<=" not in each or "linux-64" in each], [])

    def test_downloads_nothing_without_consent(self) -> None:
        self.assertIn("RETORT_INSTALL_MICROMAMBA=yes", self.finish(self.start(RETORT_INSTALL_MICROMAMBA=""), 1))
        self.assertEqual(self.requests, [])

    def test_a_download_with_another_checksum_is_deleted_unrun(self) -> None:
        self.checksum = b"0" * 64
        output = self.finish(self.start(), 1)
        self.assertIn("checksum", output)
        self.assertNotIn("creating", output)
        self.assertEqual(list((self.home / ".cache/retort/micromamba").iterdir()), [])

    def test_an_installed_conda_is_preferred(self) -> None:
        conda = self.home / "bin/conda"
        conda.write_bytes(MICROMAMBA)
        conda.chmod(0o755)
        self.assertIn("linted", self.finish(self.start()))
        self.assertEqual(self.requests, [])

    def test_a_killed_installation_starts_over(self) -> None:
        first = self.start(HOLD="1")
        self.wait_for(first, "creating")
        os.killpg(first.pid, signal.SIGKILL)
        self.finish(first, -signal.SIGKILL)
        self.assertIn("creating\nlinted", self.finish(self.start()))

    def test_a_second_run_waits_and_installs_nothing(self) -> None:
        first = self.start(HOLD="1")
        self.wait_for(first, "creating")
        second = self.start()
        self.wait_for(second, "Waiting")
        self.finish(first)
        self.assertEqual(self.finish(second), "linted\n")

    def test_only_the_window_needs_a_display(self) -> None:
        program = self.home / "bin/retort"
        program.write_text('#!/bin/sh\necho "started $*"\n')
        program.chmod(0o755)
        script = 'source "$0/messages.sh"; source "$0/launch.sh"; build_folder=$HOME; launch_program "$@"'
        launch = ["bash", "-c", script, str(PACKAGING / "lib")]
        self.assertIn('packaging/dev run run "PROMPT"', self.finish(self.start(*launch), 1))
        self.assertIn("no display", self.finish(self.start(*launch, "sales.csv"), 1))
        self.assertEqual(self.finish(self.start(*launch, "run", "Plot it")), "started run Plot it\n")
        self.assertEqual(self.finish(self.start(*launch, "sales.csv", DISPLAY=":0")), "started sales.csv\n")

    def test_without_docker_containers_are_left_out_loudly_or_fail_the_run(self) -> None:
        script = 'cache=$HOME; source "$0/messages.sh"; source "$0/test_engine.sh"; with_test_engine "$@"'
        report = 'echo "ran [$RETORT_TEST_IMAGE] on $DOCKER_HOST"; exit 3'
        launch = ["bash", "-c", script, str(PACKAGING / "lib"), "bash", "-c", report]
        output = self.finish(self.start(*launch, DOCKER_HOST="unix:///mine", RETORT_TEST_IMAGE="mine"), 3)
        self.assertIn(f"ran [] on unix://{self.home}/", output)
        self.assertIn("LEFT OUT", output)
        self.assertNotIn("ran [", self.finish(self.start(*launch, RETORT_TEST_CONTAINERS="required"), 1))


def lines_of(file: Path) -> list[str]:
    return [line for line in file.read_text().splitlines() if line and line[0] not in "#-"]


def names_in(file: Path) -> set[str]:
    return {re.split(r"[^\w.-]", line)[0].lower().replace("_", "-") for line in lines_of(file)}


class PinsTest(unittest.TestCase):
    lists = (PACKAGING.parent / "resources/guest/requirements.txt", *PACKAGING.glob("pins/*/*.txt"))

    def test_every_wanted_package_is_pinned(self) -> None:
        for wanted in self.lists:
            unpinned = names_in(wanted) - names_in(wanted.with_suffix(".lock"))
            self.assertEqual(unpinned, set(), f"Run: packaging/dev pin {wanted}")

    def test_a_lock_has_only_names_versions_and_hashes(self) -> None:
        for wanted in self.lists:
            for line in lines_of(wanted.with_suffix(".lock")):
                self.assertRegex(line, r"^([\w.-]+==[\w.!+]+( ; [^/@]+)?| *--hash=sha256:\w{64})( \\)?$", wanted)

    def test_the_image_has_the_packages_for_documents(self) -> None:
        recipe = (PACKAGING / "Dockerfile").read_text()
        self.assertRegex(recipe, r"pip install .*\\\n.* \$DOCUMENT_PACKAGES\n")
        named = re.findall(r'^ARG DOCUMENT_PACKAGES="(.*)"$', recipe, re.MULTILINE)[0].split()
        locks = (PACKAGING / f"pins/python/{name}.lock" for name in ("pdf-writer", "document-viewer"))
        pinned = [line.split()[0] for lock in locks for line in lines_of(lock)]
        self.assertEqual([package.partition(";")[0] for package in named], pinned, "Run: packaging/dev pin")

    def test_wine_has_the_versions_of_the_sandboxes(self) -> None:
        analysis = {line.split()[0] for line in lines_of(self.lists[0].with_suffix(".lock"))}
        shared = names_in(self.lists[0].with_suffix(".lock"))
        for line in lines_of(PACKAGING / "pins/python/wine.lock"):
            if line.partition("==")[0] in shared:
                self.assertIn(line, analysis, "Run: packaging/dev pin packaging/pins/python/*.txt")


if __name__ == "__main__":
    unittest.main()
