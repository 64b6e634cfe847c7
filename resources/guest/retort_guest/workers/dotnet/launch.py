"""Builds a .NET worker if no build fits, and starts it. Runs in the worker's own process.

The local sandbox reads builds from workers/confined in the cache, which a sandbox that runs no cell fills. Unconfined
code uses workers/host, which no sandbox reads. In a container or the cloud, each new sandbox builds again.
"""

from __future__ import annotations

import glob
import json
import os
import signal
import sys
import zlib
from contextlib import suppress

from retort_guest import frames

from .worker import newest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from retort_guest.workers.worker import Setting

    from .worker import DotnetWorker

_WORKERS = "retort_guest/workers/"
_ASSEMBLY = "Retort.Worker.dll"
_VARIABLES = {
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "DOTNET_GENERATE_ASPNET_CERTIFICATE": "false",
    "DOTNET_NOLOGO": "1",
    "DOTNET_EnableDiagnostics": "0",
    "DOTNET_EnableWriteXorExecute": "0",  # It needs memfd_create, which the local sandbox refuses.
    "DOTNET_TieredPGO": "0",
    "DOTNET_gcConcurrent": "0",
    "MSBUILDDISABLENODEREUSE": "1",
    "NUGET_CERT_REVOCATION_MODE": "offline",
    "POWERSHELL_UPDATECHECK": "Off",
}


class BuildError(Exception):
    pass


def _has_icu(home: str) -> bool:
    """Without that library .NET refuses to start, unless it is told to do without."""
    folders = (f"{home}/..", f"{home}/../lib", "/usr/lib/*-linux-*", "/usr/lib64", "/usr/lib", "/usr/local/lib")
    return sys.platform == "darwin" or any(glob.glob(f"{folder}/libicuuc.so.*") for folder in folders)


class Program:
    def __init__(self, kind: type[DotnetWorker], setting: Setting) -> None:
        installation = kind.installation()
        if not installation:
            raise BuildError("Its runtime is no longer installed.")
        self._home, version = installation
        self._sdk_libraries = kind.sdk_libraries
        self._uses_sdk = bool(kind.sdk_libraries)
        self._sdk = f"{self._home}/sdk/{version}"
        self._scratch = setting.scratch
        prefixes = tuple(f"{_WORKERS}dotnet/{folder}/" for folder in kind.sources)
        self._sources = {name: text for name, text in sorted(setting.files.items()) if name.startswith(prefixes)}
        self._name = f"{kind.language}-{version}-{zlib.crc32(b''.join(self._sources.values())):08x}"
        self._cache = os.environ.get("RETORT_WORKER_CACHE", "")
        self._set_variables()

    def start(self, commands: int, reports: int) -> None:
        writer = frames.Writer()
        places = [place for place in (self._cache, self._scratch) if place]
        folder = next(filter(os.path.isdir, (f"{place}/{self._name}" for place in places)), "")
        os.write(reports, writer.encode({"type": "starting", "as": "" if folder else "build"}))
        try:
            folder = folder or self._build(self._cache if os.access(self._cache, os.W_OK) else self._scratch)
        except BuildError as error:
            reason = f"The worker for this language could not be built with {self._home}:\n{error}"
            os.write(reports, writer.encode({"type": "error"}, reason.encode()))
            return
        os.set_inheritable(commands, True)
        os.set_inheritable(reports, True)
        os.environ["RETORT_CHANNEL"] = f"{commands},{reports}"
        if sys.platform != "win32":
            signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        if self._uses_sdk:
            dotnet = f"{self._home}/dotnet"
            os.execv(dotnet, [dotnet, "exec", f"{folder}/{_ASSEMBLY}", self._sdk, self._framework(), self._scratch])
        # As a hook that never returns, it gets PowerShell's libraries without PowerShell's console.
        os.environ["DOTNET_STARTUP_HOOKS"] = f"{folder}/{_ASSEMBLY}"
        os.execv(f"{self._home}/pwsh", [f"{self._home}/pwsh"])

    def build_for_cache(self) -> None:
        if not os.path.isdir(f"{self._cache}/{self._name}"):
            self._build(self._cache)

    def _set_variables(self) -> None:
        os.environ.update(_VARIABLES)
        if not _has_icu(glob.escape(self._home)):
            os.environ["DOTNET_SYSTEM_GLOBALIZATION_INVARIANT"] = "1"
        if self._uses_sdk:
            os.environ["DOTNET_ROOT"] = self._home
            os.environ["NUGET_PACKAGES"] = f"{os.environ.get('RETORT_CHAT_PACKAGES') or self._scratch}/nuget"
        for folder in (self._scratch, os.environ.get("HOME", self._scratch)):
            with suppress(OSError):
                os.makedirs(folder, 0o700, exist_ok=True)

    def _runtime(self) -> dict[str, str]:
        with open(f"{self._sdk}/dotnet.runtimeconfig.json", encoding="utf-8-sig") as file:
            return dict(json.load(file)["runtimeOptions"]["framework"])

    def _framework(self) -> str:
        """The folder of the libraries to compile against."""
        major = self._runtime()["version"].partition(".")[0] + "."
        pack = f"{self._home}/packs/Microsoft.NETCore.App.Ref"
        if version := newest(pack, major):
            return f"{pack}/{version}/ref/net{major}0"
        shared = f"{self._home}/shared/Microsoft.NETCore.App"
        return f"{shared}/{newest(shared, major)}"

    def _build(self, place: str) -> str:
        import shutil
        import subprocess
        import tempfile

        with tempfile.TemporaryDirectory(dir=self._scratch) as work:
            names = [name.removeprefix(_WORKERS).replace("/", "-") for name in self._sources]
            for name, text in zip(names, self._sources.values()):
                with open(f"{work}/{name}", "wb") as file:
                    file.write(text)
            os.mkdir(f"{work}/out")
            command = self._prepare_compiler(names, f"{work}/out")
            done = subprocess.run(command, cwd=work, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
            if done.returncode != 0 or not os.path.exists(f"{work}/out/{_ASSEMBLY}"):
                raise BuildError(done.stdout.decode(errors="replace")[-4000:] or f"Exit status {done.returncode}.")
            # It appears whole or not at all, and the first of two builders wins.
            draft, folder = f"{place}/.draft-{os.urandom(6).hex()}", f"{place}/{self._name}"
            shutil.copytree(f"{work}/out", draft)
            try:
                os.rename(draft, folder)
            except OSError:
                shutil.rmtree(draft)
        return folder

    def _prepare_compiler(self, sources: list[str], output: str) -> list[str]:
        if not self._uses_sdk:
            script = f"Add-Type -Path {','.join(sources)} -OutputAssembly out/{_ASSEMBLY} -IgnoreWarnings"
            options = "-CompilerOptions /optimize,/nullable:enable,/out:" + _ASSEMBLY
            return [f"{self._home}/pwsh", "-NoProfile", "-NonInteractive", "-Command", f"{script} {options}"]
        with open(f"{output}/{_ASSEMBLY[:-4]}.runtimeconfig.json", "w") as file:
            json.dump({"runtimeOptions": {"framework": self._runtime()}}, file)
        libraries = glob.glob(glob.escape(self._framework()) + "/*.dll")
        libraries += [f"{self._sdk}/{name}" for name in self._sdk_libraries]
        compiler = [f"{self._home}/dotnet", "exec", f"{self._sdk}/Roslyn/bincore/csc.dll"]
        options = f"-nologo -noconfig -optimize -warn:0 -nullable -out:out/{_ASSEMBLY}"
        return [*compiler, *options.split(), *(f'-r:"{path}"' for path in libraries), *sources]
