"""Signs and notarises with Apple's command-line tools, by the credentials that the environment gives."""

from __future__ import annotations

import base64
import json
import os
import re
import secrets
import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

AD_HOC = "-"
CERTIFICATE = ("RETORT_SIGN_CERTIFICATE", "RETORT_SIGN_PASSWORD")
NOTARY = ("RETORT_NOTARY_KEY", "RETORT_NOTARY_KEY_ID", "RETORT_NOTARY_ISSUER")


def run(*command: str | Path, attempts: int = 1) -> str:
    for _ in range(attempts):
        result = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
        if result.returncode == 0:
            return result.stdout
    # Later words may be passwords.
    sys.exit(f"{result.stdout}{command[0]} {command[1]} failed with status {result.returncode}.")


def are_given(names: tuple[str, ...]) -> bool:
    missing = [name for name in names if not os.environ.get(name)]
    if 0 < len(missing) < len(names):
        sys.exit(f"Set all of {', '.join(names)}, or none. Missing: {', '.join(missing)}.")
    return not missing


@contextmanager
def signing_identity(work: Path) -> Iterator[str]:
    """A certificate that is given as a file is in a keychain only for as long as this lasts."""
    if not are_given(CERTIFICATE):
        yield os.environ.get("RETORT_SIGN_IDENTITY") or AD_HOC
        return
    certificate, keychain, password = work / "certificate.p12", work / "signing.keychain-db", secrets.token_hex()
    try:
        certificate.write_bytes(base64.b64decode(os.environ["RETORT_SIGN_CERTIFICATE"]))
    except ValueError:
        sys.exit("RETORT_SIGN_CERTIFICATE must hold a .p12 file in Base64.")
    usual = shlex.split(run("security", "list-keychains", "-d", "user"))
    run("security", "create-keychain", "-p", password, keychain)
    try:
        # Without options, this keeps it from locking itself while Apple's answer is awaited.
        run("security", "set-keychain-settings", keychain)
        run("security", "unlock-keychain", "-p", password, keychain)
        opening = ("-f", "pkcs12", "-P", os.environ["RETORT_SIGN_PASSWORD"])
        run("security", "import", certificate, "-k", keychain, *opening, "-T", "/usr/bin/codesign")
        run("security", "set-key-partition-list", "-S", "apple-tool:,apple:", "-s", "-k", password, keychain)
        run("security", "list-keychains", "-d", "user", "-s", keychain, *usual)
        identities = run("security", "find-identity", "-v", "-p", "codesigning", keychain)
        found = re.search(r'([0-9A-F]{40}) "Developer ID Application', identities)
        if not found:
            sys.exit("RETORT_SIGN_CERTIFICATE holds no valid Developer ID Application certificate with its key.")
        yield found.group(1)
    finally:
        run("security", "delete-keychain", keychain)


def sign(path: Path, identity: str, *options: str | Path) -> None:
    run("codesign", "--force", "--sign", identity, *(() if identity == AD_HOC else ("--timestamp", *options)), path)


def notarise(upload: Path, target: Path, work: Path) -> None:
    """Has Apple check `upload`, and staples the ticket to `target`, which then opens with no network."""
    key_text, key_id, issuer = (os.environ[name] for name in NOTARY)
    key = work / "notary.p8"
    key.write_text(key_text)
    account = ("--key", str(key), "--key-id", key_id, "--issuer", issuer)
    waiting = ("--wait", "--timeout", "40m", "--output-format", "json")
    answer = json.loads(run("xcrun", "notarytool", "submit", upload, *account, *waiting))
    # Its exit status is 0 even when Apple refuses.
    if answer.get("status") != "Accepted":
        reasons = run("xcrun", "notarytool", "log", answer["id"], *account)
        sys.exit(f"Apple did not accept {upload.name}: {answer.get('status')}\n{reasons}")
    run("xcrun", "stapler", "staple", target, attempts=3)
