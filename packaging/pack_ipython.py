"""Run by the build: packs the pinned IPython, which Retort brings to an interpreter that lacks it.

The packages come from this Python if it has their pinned versions, and from pip's index otherwise.
"""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
import tempfile
import zipfile
from importlib import metadata
from pathlib import Path

LOCK = Path(__file__).parent.parent / "resources/guest/requirements.lock"
# All are pure Python, so one archive serves every system. IPython does without psutil, which is not.
PACKAGES = (
    *("ipython", "traitlets", "jedi", "parso", "cloudpickle", "pygments", "ipython-pygments-lexers"),
    *("stack-data", "asttokens", "executing", "pure-eval", "matplotlib-inline", "prompt-toolkit", "wcwidth"),
    *("pexpect", "ptyprocess", "typing-extensions"),
)
# Jedi's stubs for libraries are two thirds of the whole, and a cell's live objects say more.
LEFT_OUT = re.compile(r"^\.\./|__pycache__/|\.(so|pyd)$|/django-stubs/|/typeshed/stubs/")
LICENCE = re.compile(r"(?i)(^|/)(licen[cs]e|copying)[^/]*$")


def pinned() -> dict[str, str]:
    versions = dict(re.findall(r"(?m)^([\w-]+)==(\S+)", LOCK.read_text(encoding="utf-8")))
    return {name: versions[name] for name in PACKAGES}


def installed(folders: list[str]) -> list[metadata.Distribution] | None:
    found = [next(iter(metadata.distributions(name=name, path=folders)), None) for name in PACKAGES]
    fitting = [each for each, version in zip(found, pinned().values()) if each and each.version == version]
    return fitting if len(fitting) == len(PACKAGES) else None


def fetched(folder: str) -> list[metadata.Distribution]:
    options = ["--quiet", "--no-deps", "--no-compile", "--only-binary=:all:", "--target", folder]
    wanted = [f"{name}=={version}" for name, version in pinned().items()]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, *wanted], check=False)
    return installed([folder]) or sys.exit("IPython could not be fetched. This needs pip, and its index.")


def write(packages: list[metadata.Distribution], archive: Path, notices: Path) -> None:
    texts = []
    with zipfile.ZipFile(archive, "w") as packed:
        for package in packages:
            for file in sorted(file for file in package.files or () if not LEFT_OUT.search(file.as_posix())):
                name, content = file.as_posix(), file.read_binary()
                if LICENCE.search(name):
                    texts.append(f"{package.name} {package.version}: {name}\n\n{content.decode(errors='replace')}")
                if LICENCE.search(name) or ".dist-info/" not in name:
                    packed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    notices.write_text(f"\n{'-' * 100}\n".join(texts), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("notices", type=Path, help="gets the packages' licences")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        write(installed(sys.path) or fetched(folder), options.archive, options.notices)


if __name__ == "__main__":
    main()
