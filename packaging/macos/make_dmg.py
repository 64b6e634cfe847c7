"""Checks and signs an installed Retort.app, and wraps it into a disk image. See docs/dev/packaging.md."""

from __future__ import annotations

import argparse
import platform
import plistlib
import re
import shutil
import sys
import tempfile
from pathlib import Path

from apple_tools import AD_HOC, NOTARY, are_given, notarise, run, sign, signing_identity

# Qt compiles regular expressions to machine code.
ENTITLEMENTS = Path(__file__).with_name("entitlements.plist")
MACH_O = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
LOAD_COMMAND = re.compile(r"cmd (LC_\w+)\s+cmdsize \d+\s+(?:name|path) (.*) \(offset \d+\)")


def code_in(app: Path) -> list[Path]:
    def is_code(file: Path) -> bool:
        with file.open("rb") as stream:
            return stream.read(4) in MACH_O

    return sorted(file for file in app.rglob("*") if file.is_file() and not file.is_symlink() and is_code(file))


def make_self_contained(app: Path, file: Path) -> None:
    """macdeployqt reports success even when it could not find a library."""
    places = {"@rpath": app / "Contents/Frameworks", "@executable_path": app / "Contents/MacOS"}
    places["@loader_path"] = file.parent
    for command, name in dict.fromkeys(LOAD_COMMAND.findall(run("otool", "-l", file))):
        start, _, rest = name.partition("/")
        target = (places[start] / rest).resolve() if start in places else None
        inside = target if target and target.is_relative_to(app) else None
        is_there = name.startswith(("/usr/lib/", "/System/Library/")) or (inside and inside.is_file())
        if command == "LC_RPATH" and not inside:
            run("install_name_tool", "-delete_rpath", name, file)
        elif command not in ("LC_RPATH", "LC_ID_DYLIB") and not is_there:
            sys.exit(f"{file.relative_to(app)} needs {name}, which is neither in the app nor part of macOS.")


def sign_app(app: Path, identity: str) -> None:
    """From the inside out, since each signature seals those within. Signing the app signs its main program."""
    # An ad hoc signature goes without the hardened runtime, which would refuse libraries that have no team.
    hardened = ("--options", "runtime")
    for file in code_in(app):
        if file != app / "Contents/MacOS/retort":
            sign(file, identity, *hardened)
    sign(app, identity, *hardened, "--entitlements", ENTITLEMENTS)
    run("codesign", "--verify", "--deep", "--strict", app)


def make_image(app: Path, work: Path) -> Path:
    content, image = work / "content", work / "Retort.dmg"
    content.mkdir()
    run("ditto", app, content / app.name)
    (content / "Applications").symlink_to("/Applications")
    options = ("-volname", "Retort", "-fs", "HFS+", "-format", "ULFO", "-ov")
    # It fails now and then with "Resource busy", while macOS scans the new volume.
    run("hdiutil", "create", "-srcfolder", content, *options, image, attempts=5)
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("app", type=Path)
    parser.add_argument("output", type=Path, help="a folder")
    options = parser.parse_args()
    app = options.app.resolve()
    version = plistlib.loads((app / "Contents/Info.plist").read_bytes())["CFBundleShortVersionString"]
    notarising = are_given(NOTARY)

    with tempfile.TemporaryDirectory() as folder, signing_identity(work := Path(folder)) as identity:
        if notarising and identity == AD_HOC:
            sys.exit("Notarising needs a signature. Set RETORT_SIGN_IDENTITY or RETORT_SIGN_CERTIFICATE.")
        for file in code_in(app):
            make_self_contained(app, file)
        sign_app(app, identity)
        if notarising:
            run("ditto", "-c", "-k", "--keepParent", app, work / "Retort.zip")
            notarise(work / "Retort.zip", app, work)
        image = make_image(app, work)
        if identity != AD_HOC:
            sign(image, identity)
        if notarising:
            notarise(image, image, work)
        options.output.mkdir(parents=True, exist_ok=True)
        finished = shutil.move(image, options.output / f"Retort-{version}-macos-{platform.machine()}.dmg")
    print(f"{finished}: {'notarised' if notarising else 'signed ad hoc' if identity == AD_HOC else 'signed'}")


if __name__ == "__main__":
    main()
