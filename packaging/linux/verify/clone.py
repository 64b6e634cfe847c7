"""Does what the README says, as an ordinary user of a bare Debian: clones the last commit and runs it."""

from __future__ import annotations

import argparse
import hashlib
import platform
import subprocess
from pathlib import Path

from bare_root import HOME, bare_root, say
from main_job import CHECKOUT, chart_in_terminal, chart_in_window, index_settings
from released_home import open_released_home
from stand_ins import StandIns

ORIGIN = "/srv/retort.git"
DEV = f"{HOME}/retort/packaging/dev"
BUILT = f"{HOME}/retort/build/bin/retort"


def micromamba_settings(micromamba: Path) -> dict[str, str]:
    """A stand-in for its makers' releases hands out this machine's copy."""
    server = StandIns()
    name = f"/micromamba-linux-{platform.machine().replace('x86_64', '64')}"
    server.files[name] = micromamba.read_bytes()
    server.files[f"{name}.sha256"] = hashlib.sha256(server.files[name]).hexdigest().encode()
    return {"RETORT_INSTALL_MICROMAMBA": "yes", "RETORT_MICROMAMBA_URL": server.url}


def main() -> None:
    parser = argparse.ArgumentParser(prog="packaging/dev verify-clone", description=__doc__)
    for option in ("--cache", "--pictures", "--micromamba"):
        parser.add_argument(option, type=Path, required=True)
    parser.add_argument("--mirror", default="")
    parser.add_argument("release", nargs="?", default="trixie")
    options = parser.parse_args()

    with bare_root(options.release, options.cache, options.mirror) as root:
        root.apt("install", "git", "ca-certificates")
        publish = ["git", "-c", "safe.directory=*", "clone", "--quiet", "--bare", "--depth=1", CHECKOUT.as_uri()]
        subprocess.run([*publish, root.path(ORIGIN)], check=True)
        root.run("chown", "--recursive", "user", ORIGIN, user=0)
        root.run("git", "clone", f"file://{ORIGIN}")

        say("Installing and building, as an ordinary user")
        root.run(DEV, "run", "--version", variables=index_settings(root) | micromamba_settings(options.micromamba))
        chart_in_window(root, options.pictures / "clone.png", DEV, "run")
        chart_in_terminal(root, BUILT)
        open_released_home(root, BUILT, options.pictures / "clone-released-home.png")
    say(f"A clone works in {options.release}")


if __name__ == "__main__":
    main()
