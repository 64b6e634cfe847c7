"""A minimal Debian in a folder, in which commands run as root or as an ordinary user."""

from __future__ import annotations

import fcntl
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

USER = 1500
HOME = "/home/user"
STARTED = time.monotonic()

# The kernel refuses user namespaces inside a chroot, so the root is entered with pivot_root.
ENTER = """
root=$1 user=$2 home=$3; shift 3
mount --bind "$root" "$root"
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
cd "$root"; pivot_root . mnt; cd "$home"; hash -r
umount --lazy /mnt
exec setpriv --reuid "$user" --regid "$user" --clear-groups --pdeathsig keep env -i HOME="$home" "$@"
"""


def say(text: str) -> None:
    print(f"==> [{time.monotonic() - STARTED:3.0f} s] {text}", file=sys.stderr, flush=True)


def expect(condition: object, fault: str) -> None:
    if not condition:
        sys.exit(f"FAILED: {fault}")


class Root:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, inside: str) -> Path:
        return self.folder / inside.lstrip("/")

    def command(self, words: tuple[str, ...], user: int, variables: Mapping[str, str], network: bool) -> list[str]:
        path = "/usr/bin:/bin" if user else "/usr/sbin:/usr/bin:/sbin:/bin"
        environment = {"PATH": path, "LANG": "C.UTF-8", "RETORT_LOCAL_SERVERS": "", **variables}
        spaces = ["--mount", "--pid", "--fork", "--kill-child", *([] if network else ["--net"])]
        place = [str(self.folder), str(user), HOME if user else "/root"]
        settings = [f"{name}={value}" for name, value in environment.items()]
        return ["unshare", *spaces, "bash", "-ec", ENTER, "-", *place, *settings, *words]

    def run(
        self,
        *words: str,
        user: int = USER,
        status: int = 0,
        network: bool = True,
        variables: Mapping[str, str] | None = None,
    ) -> str:
        command = self.command(words, user, variables or {}, network)
        ended = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
        output = ended.stdout + ended.stderr
        expect(ended.returncode == status, f"{' '.join(words)} ended with {ended.returncode}:\n{output[-4000:]}")
        return output

    def start(self, *words: str, **variables: str) -> subprocess.Popen[bytes]:
        return subprocess.Popen(self.command(words, USER, variables, network=True), stdin=subprocess.DEVNULL)

    def apt(self, *words: str) -> str:
        options = ["--quiet", "--yes", "--no-install-recommends", "-o", "Dpkg::Options::=--force-unsafe-io"]
        return self.run("apt-get", *options, *words, user=0, variables={"DEBIAN_FRONTEND": "noninteractive"})

    def copy_in(self, file: Path, folder: str = HOME) -> str:
        self.path(folder).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, self.path(folder) / file.name)
        return f"{folder}/{file.name}"

    def system_files_named(self, pattern: str) -> list[Path]:
        return [file for top in ("etc", "usr", "var", "opt") for file in self.path(top).rglob(pattern)]


def pristine(release: str, cache: Path, mirror: str) -> Path:
    folder = cache / "bare-roots" / release
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            say(f"Making a bare {release} in {folder}")
            draft = tempfile.mkdtemp(dir=folder.parent, prefix="draft-")
            os.chmod(draft, 0o755)
            command = [
                "unshare",
                "--mount",
                "debootstrap",
                "--variant=minbase",
                release,
                draft,
                *filter(None, [mirror]),
            ]
            subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
            for archive in Path(draft, "var/cache/apt/archives").glob("*.deb"):
                archive.unlink()
            os.rename(draft, folder)
    return folder


@contextmanager
def bare_root(release: str, cache: Path, mirror: str) -> Iterator[Root]:
    """A copy that is thrown away. It gets this machine's name resolution, and nothing else."""
    original = pristine(release, cache, mirror)
    with tempfile.TemporaryDirectory(dir=original.parent, prefix="in-use-") as place:
        root = Root(Path(place, release))
        subprocess.run(["cp", "--archive", "--reflink=auto", original, root.folder], check=True)
        for name in ("/etc/resolv.conf", "/etc/hosts"):
            root.path(name).unlink(missing_ok=True)
            shutil.copyfile(name, root.path(name))
        root.run("useradd", "--create-home", "--uid", str(USER), "user", user=0)
        root.apt("update")
        yield root
