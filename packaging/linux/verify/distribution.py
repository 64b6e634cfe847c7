"""Does what a distribution does: clones the last commit, builds it with Debian 13's libraries and no network, installs
it under DESTDIR, and uses the result."""

from __future__ import annotations

import argparse
import subprocess
from pathlib import Path

from bare_root import HOME, bare_root, expect, say
from main_job import CHECKOUT, chart_in_terminal, chart_in_window

RUNTIME_PACKAGES = ["bubblewrap", "ca-certificates", "python3-matplotlib", "python3-pandas", "qt6-svg-plugins"]


def build_packages() -> list[str]:
    """Those that the manual names, so that the manual is what is tested."""
    manual = (CHECKOUT / "docs/dev/building.md").read_text()
    return manual.partition("sudo apt install ")[2].partition("```")[0].replace("\\", " ").split()


def main() -> None:
    parser = argparse.ArgumentParser(prog="packaging/dev verify-distribution", description=__doc__)
    for option in ("--cache", "--pictures"):
        parser.add_argument(option, type=Path, required=True)
    parser.add_argument("--mirror", default="")
    parser.add_argument("--jobs", required=True)
    parser.add_argument("cmake_options", nargs="*")
    options = parser.parse_args()

    with bare_root("trixie", options.cache, options.mirror) as root:
        say("Installing the build's packages")
        root.apt("install", *build_packages(), *RUNTIME_PACKAGES)
        clone = ["git", "-c", "safe.directory=*", "clone", "--quiet", "--depth=1", CHECKOUT.as_uri()]
        subprocess.run([*clone, root.path(f"{HOME}/retort")], check=True)
        pack = [options.cache / "python/bin/python3", "-I", "-B", CHECKOUT / "packaging/pack_ipython.py"]
        subprocess.run([*pack, root.path(f"{HOME}/ipython.zip"), root.path(f"{HOME}/ipython.txt")], check=True)

        say("Building, as an ordinary user with no network")
        configure = ["cmake", "-S", "retort", "-B", "build", "-G", "Ninja", "-DCMAKE_INSTALL_PREFIX=/usr"]
        configure.append(f"-DRETORT_IPYTHON_ARCHIVE={HOME}/ipython.zip")
        root.run(*configure, "-DCMAKE_BUILD_TYPE=None", "-DBUILD_TESTING=OFF", *options.cmake_options, network=False)
        root.run("cmake", "--build", "build", "--parallel", options.jobs, "--", "-k", "0", network=False)
        root.run("cmake", "--install", "build", network=False, variables={"DESTDIR": f"{HOME}/staged"})
        tops = sorted(folder.name for folder in root.path(f"{HOME}/staged/usr").iterdir())
        expect(tops == ["bin", "libexec", "share"], f"Something was bundled: {tops}")
        dynamic = root.run("readelf", "--dynamic", "staged/usr/bin/retort", "staged/usr/libexec/retort/retort-svg")
        expect("PATH)" not in dynamic, "A program has a search path of its own.")
        root.run("cp", "--recursive", f"{HOME}/staged/usr", "/", user=0)
        root.run("rm", "-rf", f"{HOME}/build", f"{HOME}/retort", f"{HOME}/staged", user=0)

        chart_in_terminal(root, "/usr/bin/retort")
        chart_in_window(root, options.pictures / "distribution.png", "/usr/bin/retort")
    say("Retort builds and works with Debian 13's own libraries")


if __name__ == "__main__":
    main()
