"""make_dmg.py on a made-up app, with stand-ins that note how Apple's tools are called."""

from __future__ import annotations

import json
import os
import plistlib
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

MACOS = Path(__file__).resolve().parents[2] / "packaging/macos"
FINGERPRINT = "AB" * 20
NOTARY = {"RETORT_NOTARY_KEY": "private key", "RETORT_NOTARY_KEY_ID": "ID", "RETORT_NOTARY_ISSUER": "issuer"}
CERTIFICATE = {"RETORT_SIGN_CERTIFICATE": "cDEy", "RETORT_SIGN_PASSWORD": "hunter2"}

# A made-up program holds its own load commands, as otool prints them.
TOOL = f"""#!{sys.executable} -IS
import json, os, sys
name, words = os.path.basename(sys.argv[0]), sys.argv[1:]
with open(os.environ["CALLS"], "a") as calls:
    print(json.dumps([name, *words]), file=calls)
if words[0] == os.environ.get("FAILING"):
    sys.exit(1)
if name == "otool":
    print(open(words[-1], "rb").read()[4:].decode())
elif name == "hdiutil":
    folder = words[words.index("-srcfolder") + 1]
    open(words[-1], "w").write(json.dumps([sorted(os.listdir(folder)), os.readlink(folder + "/Applications")]))
elif name == "ditto":
    open(words[-1], "w")
elif words[0] == "find-identity":
    print('  1) {FINGERPRINT} "Developer ID Application: Example (TEAM)"')
elif words[0] == "list-keychains":
    print('    "/Users/a b/login.keychain-db"')
elif words[:2] == ["notarytool", "submit"]:
    print(json.dumps(dict(id="7", status=os.environ.get("VERDICT", "Accepted"))))
elif words[:2] == ["notarytool", "log"]:
    print("The signature is invalid.")
"""


class MacosPackageTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="mac package ")
        self.addCleanup(folder.cleanup)
        self.work = Path(folder.name).resolve()
        self.app = self.work / "Retort.app"
        self.add("MacOS/retort", LOAD_DYLIB="@rpath/libQt6Core.6.dylib", RPATH="@executable_path/../Frameworks")
        self.add("MacOS/uv", LOAD_DYLIB="/usr/lib/libSystem.B.dylib")
        self.add("PlugIns/platforms/libqcocoa.dylib", LOAD_DYLIB="@loader_path/../../Frameworks/libQt6Core.6.dylib")
        self.add("Frameworks/libQt6Core.6.dylib", ID_DYLIB="/build/libQt6Core.6.dylib", RPATH="/build/my lib")
        (self.app / "Contents/Frameworks/link.dylib").symlink_to("libQt6Core.6.dylib")
        values = {"PROJECT_VERSION": "1.2.3", "RETORT_BUNDLE_ID": "a.b", "CMAKE_OSX_DEPLOYMENT_TARGET": "14.4"}
        plist = re.sub(r"@(\w+)@", lambda found: values[found[1]], (MACOS / "Info.plist.in").read_text())
        (self.app / "Contents/Info.plist").write_text(plist)
        (self.work / "bin").mkdir()
        for name in ("codesign", "ditto", "hdiutil", "install_name_tool", "otool", "security", "xcrun"):
            (self.work / "bin" / name).write_text(TOOL)
            (self.work / "bin" / name).chmod(0o755)

    def add(self, name: str, **commands: str) -> None:
        file = self.app / "Contents" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        text = "".join(
            f"   cmd LC_{kind}\n cmdsize 56\n  {'path' if kind == 'RPATH' else 'name'} {to} (offset 24)\n"
            for kind, to in commands.items()
        )
        file.write_bytes(b"\xcf\xfa\xed\xfe" + text.encode())

    def pack(self, **variables: str) -> subprocess.CompletedProcess[str]:
        (self.work / "calls").write_text("")
        environment = {"PATH": str(self.work / "bin"), "CALLS": str(self.work / "calls"), **variables}
        command = [sys.executable, "-B", MACOS / "make_dmg.py", self.app, self.work / "out"]
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)

    def calls(self, *start: str) -> list[list[str]]:
        calls = map(json.loads, (self.work / "calls").read_text().splitlines())
        return [call for call in calls if tuple(call[: len(start)]) == start]

    def assert_refused(self, result: subprocess.CompletedProcess[str], reason: str) -> None:
        self.assertEqual(result.returncode, 1)
        self.assertIn(reason, result.stderr)
        self.assertFalse((self.work / "out").exists())

    def test_without_credentials_it_signs_ad_hoc_from_the_inside_out(self) -> None:
        result = self.pack(**dict.fromkeys([*NOTARY, *CERTIFICATE], ""))
        self.assertIn("signed ad hoc", result.stdout, result.stderr)
        signed = self.calls("codesign", "--force")
        self.assertEqual(
            [Path(call[-1]).name for call in signed], ["libQt6Core.6.dylib", "uv", "libqcocoa.dylib", "Retort.app"]
        )
        self.assertEqual({tuple(call[2:-1]) for call in signed}, {("--sign", "-")})
        self.assertEqual(self.calls("xcrun") + self.calls("security"), [])
        (image,) = (self.work / "out").glob("Retort-1.2.3-macos-*.dmg")
        self.assertEqual(json.loads(image.read_text()), [["Applications", "Retort.app"], "/Applications"])

    def test_paths_of_the_build_go_before_anything_is_signed(self) -> None:
        self.pack()
        (change,) = self.calls("install_name_tool")
        self.assertEqual(change[1:3], ["-delete_rpath", "/build/my lib"])
        self.assertLess(self.calls().index(change), self.calls().index(self.calls("codesign")[0]))

    def test_a_library_outside_the_app_stops_it(self) -> None:
        for library in ("/opt/homebrew/lib/libz.dylib", "@rpath/libmissing.dylib", "@loader_path/../../../bin/otool"):
            self.add("MacOS/uv", LOAD_DYLIB=library)
            self.assert_refused(self.pack(), f"Contents/MacOS/uv needs {library}")

    def test_with_credentials_the_app_is_stapled_before_it_is_wrapped(self) -> None:
        result = self.pack(**CERTIFICATE, **NOTARY)
        self.assertIn("notarised", result.stdout, result.stderr)
        *code, app, image = self.calls("codesign", "--force")
        for call in (*code, app):
            self.assertEqual(call[2:7], ["--sign", FINGERPRINT, "--timestamp", "--options", "runtime"])
        self.assertEqual(list(plistlib.loads(Path(app[-2]).read_bytes())), ["com.apple.security.cs.allow-jit"])
        self.assertEqual(image[2:-1], ["--sign", FINGERPRINT, "--timestamp"])
        steps = [
            " ".join([call[1], Path(call[3] if call[0] == "xcrun" else call[-1]).name])
            for call in self.calls()[self.calls().index(app) :]
            if call[0] != "ditto"
        ]
        expected = "--force Retort.app, --verify Retort.app, notarytool Retort.zip, stapler Retort.app, "
        expected += "create Retort.dmg, --force Retort.dmg, notarytool Retort.dmg, stapler Retort.dmg, "
        self.assertEqual(", ".join(steps), expected + "delete-keychain signing.keychain-db")
        self.assertEqual(self.calls("security", "list-keychains")[-1][-1], "/Users/a b/login.keychain-db")
        self.assertFalse(os.path.exists(self.calls("xcrun")[0][5]), "The notary's key is left behind.")

    def test_apples_refusal_is_shown(self) -> None:
        self.assert_refused(self.pack(**NOTARY, RETORT_SIGN_IDENTITY="Me", VERDICT="Invalid"), "signature is invalid")
        self.assertEqual(self.calls("xcrun", "stapler"), [])

    def test_a_failure_hides_the_password_and_removes_the_keychain(self) -> None:
        result = self.pack(**CERTIFICATE, FAILING="import")
        self.assert_refused(result, "security import failed")
        self.assertNotIn("hunter2", result.stdout + result.stderr)
        self.assertEqual(self.calls()[-1][1], "delete-keychain")

    def test_half_of_the_credentials_are_refused(self) -> None:
        self.assert_refused(self.pack(RETORT_NOTARY_KEY="key"), "Missing: RETORT_NOTARY_KEY_ID")
        self.assert_refused(self.pack(**NOTARY), "Notarising needs a signature")
        self.assertEqual(self.calls(), [])


if __name__ == "__main__":
    unittest.main()
