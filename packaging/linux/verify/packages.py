"""Installs the .deb and unpacks the .tar.gz in bare Debian systems, and uses both as an ordinary user."""

from __future__ import annotations

import argparse
from pathlib import Path

from bare_root import HOME, Root, bare_root, expect, say
from main_job import chart_in_terminal, chart_in_window, set_up
from released_home import open_released_home

ODD_FOLDER = f"{HOME}/My Programs/Retört (1)"
UNPACKED = f"{ODD_FOLDER}/bin/retort"
INSTALLED = "/usr/bin/retort"
PROFILE = "/etc/apparmor.d/retort-bundled-bwrap"
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'
INHERITED = """import os
variables = [name for name in os.environ if name.startswith(("LD_", "QT_"))]
print(variables, "/lib/retort/" in open("/proc/self/maps").read())
"""


def unpack(root: Root, tarball: Path) -> None:
    say(f"Unpacking {tarball.name}, with nothing else installed")
    root.run("mkdir", "-p", ODD_FOLDER)
    root.run("tar", "-xf", root.copy_in(tarball), "--strip-components=1", "-C", ODD_FOLDER)
    for program, *arguments in (["retort", "--version"], ["uv", "--version"], ["bwrap", "--version"]):
        root.run(f"{ODD_FOLDER}/lib/retort/bin/{program}", *arguments)
    root.run("test", "-s", f"{ODD_FOLDER}/lib/retort/bin/retort-ipython.zip")
    root.run("sh", "-c", 'echo "$1" | "$0" >drawing.png', f"{ODD_FOLDER}/lib/retort/bin/retort-svg", DRAWING)


def check_children(root: Root, program: str) -> None:
    root.path(f"{HOME}/inherited.py").write_text(INHERITED)
    output = root.run(program, "exec", "inherited.py", "--sandbox", "host", "--no-validate")
    expect("[] False" in output, f"The bundle's libraries reach a child process:\n{output}")


def check_apparmor(root: Root) -> None:
    root.apt("install", "apparmor")
    version = root.run("apparmor_parser", "--version", user=0).split()[3]
    linked = root.path(PROFILE).is_symlink()
    say(f"AppArmor {version} {'gets' if linked else 'is spared'} the profile")
    expect(linked == (int(version.split(".")[0]) >= 4), "The profile is for AppArmor 4 and later alone.")
    root.run("apparmor_parser", "--skip-kernel-load", "--skip-cache", "--quiet", "/etc/apparmor.d", user=0)


def verify(root: Root, release: str, options: argparse.Namespace) -> None:
    unpack(root, next(options.packages.glob("*.tar.gz")))
    deb = next(options.packages.glob("*.deb"))
    say(f"Installing {deb.name}")
    root.apt("install", root.copy_in(deb, "/tmp"))

    # Setting up is slow, so each system takes one of the two packages and one of the two ways to a Python.
    if release == "bookworm":
        root.apt("install", "python3")
    set_up(root, UNPACKED if release == "bookworm" else INSTALLED)
    for name, program in (("deb", INSTALLED), ("tarball", UNPACKED)):
        chart_in_terminal(root, program)
        chart_in_window(root, options.pictures / f"{release}-{name}.png", program)
        check_children(root, program)
    open_released_home(root, INSTALLED, options.pictures / f"{release}-released-home.png")

    check_apparmor(root)
    say("Removing the package")
    root.apt("remove", "retort")
    left = root.system_files_named("*retort*")
    expect(not left, f"These were left: {left}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="packaging/dev verify-packages", description=__doc__)
    for option in ("--cache", "--packages", "--pictures"):
        parser.add_argument(option, type=Path, required=True)
    parser.add_argument("--mirror", default="")
    parser.add_argument("releases", nargs="*", default=["bookworm", "trixie"])
    options = parser.parse_args()
    for release in options.releases:
        with bare_root(release, options.cache, options.mirror) as root:
            verify(root, release, options)
        say(f"Both packages work in {release}")


if __name__ == "__main__":
    main()
