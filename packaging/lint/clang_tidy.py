"""Runs clang-tidy on the files whose content, headers, flags or checks differ from a run that passed."""

from __future__ import annotations

import functools
import hashlib
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compile_flags import CompileFlags, compiled_in, flags_for, library_versions
from project_files import BUILD, CHECKOUT, includes, with_project_headers

SCRATCH = BUILD / "lint"
EMPTY_MOC_FILES = SCRATCH / "moc"


def check_with_clang_tidy(files: list[Path], cache: Path, jobs: int) -> bool:
    units = _translation_units(files)
    if not units:
        return True
    cache.mkdir(parents=True, exist_ok=True)
    passes = {unit: cache / _fingerprint(unit, flags_for(unit)) for unit in units}
    stale = [unit for unit in units if not passes[unit].exists()]
    print(f"==> clang-tidy: {len(stale)} to check, {len(units) - len(stale)} unchanged", flush=True)

    passed = True
    pool = ThreadPoolExecutor(jobs)
    try:
        targets = list({flags_for(unit) for unit in stale})
        options = dict(zip(targets, pool.map(_options_with_precompiled_header, targets)))
        groups = _groups(stale)
        results = pool.map(lambda group: _complaints(group, options[flags_for(group[0])]), groups)
        for count, (group, complaints) in enumerate(zip(groups, results), start=1):
            print(f"[{count}/{len(groups)}] {group[0].parent.relative_to(CHECKOUT)}", flush=True)
            for unit in group:
                if unit in complaints:
                    print(complaints[unit], flush=True)
                    passed = False
                else:
                    passes[unit].touch()
    finally:
        pool.shutdown(cancel_futures=True)
    return passed


def _translation_units(files: list[Path]) -> list[Path]:
    """The sources, and the headers that none of them brings along."""
    sources = [file for file in files if file.suffix == ".cpp"]
    covered = {header for file in sources for header in with_project_headers(file, flags_for(file).include_folders())}
    return sources + [file for file in files if file not in covered]


def _groups(units: list[Path]) -> list[list[Path]]:
    """The files that the build compiles together, whose private names therefore differ."""
    groups: dict[Path, list[Path]] = {}
    for unit in units:
        groups.setdefault(compiled_in(unit), []).append(unit)
    return list(groups.values())


def _complaints(group: list[Path], options: list[str]) -> dict[Path, str]:
    """Most of the time goes into headers, so a group is first read as one file. If that fails, each is read alone."""
    if len(group) > 1:
        # Pasted and not included, since some warnings are only for the main file. The order is the reverse of the
        # build's, where a file can lean on what the one before it includes.
        pasted = SCRATCH / "groups" / f"{_digest([str(group[0])])}.cpp"
        pasted.parent.mkdir(parents=True, exist_ok=True)
        pasted.write_bytes(b"\n".join(file.read_bytes() for file in reversed(group)))
        if _tidy(pasted, options).returncode == 0:
            return {}
    results = {file: _tidy(file, options) for file in group}
    return {file: result.stdout + result.stderr for file, result in results.items() if result.returncode != 0}


@functools.cache
def _tool_version() -> str:
    report = subprocess.run(["clang-tidy", "--version"], capture_output=True, text=True, check=True).stdout
    return next(line for line in report.splitlines() if "version" in line)


def _digest(texts: Iterable[str]) -> str:
    # The checkout's own path is left out, so that another clone finds the same results.
    return hashlib.sha256("\0".join(texts).replace(str(CHECKOUT), "").encode()).hexdigest()


def _fingerprint(file: Path, flags: CompileFlags) -> str:
    inputs = with_project_headers(file, flags.include_folders())
    if flags.precompiled_header:
        inputs |= with_project_headers(flags.precompiled_header, flags.include_folders())
    inputs |= {folder / ".clang-tidy" for folder in file.parents if folder.is_relative_to(CHECKOUT)}
    contents = [f"{path}\0{path.read_text(errors='replace')}" for path in sorted(inputs) if path.exists()]
    return _digest([_tool_version(), library_versions(flags), *flags.options, *contents])


def _options_with_precompiled_header(flags: CompileFlags) -> list[str]:
    """clang cannot read the build's precompiled header, so it gets its own of the same source."""
    header = flags.precompiled_header
    if header is None:
        return flags.for_clang()
    folder = SCRATCH / "pch" / header.parent.name
    compiled = folder / f"{_fingerprint(header, flags)}.pch"
    # Content is in the name; without this, a checkout that only touches a header would invalidate the file.
    options = [*flags.for_clang(), "-Xclang", "-fno-validate-pch", "-Wno-pragma-system-header-outside-header"]
    if not compiled.exists():
        folder.mkdir(parents=True, exist_ok=True)
        for outdated in folder.glob("*.pch"):
            outdated.unlink()
        command = [
            "clang-22",
            *options,
            "-fpch-instantiate-templates",
            "-xc++-header",
            str(header),
            "-o",
            str(compiled),
        ]
        if subprocess.run(command, check=False).returncode != 0:
            sys.exit(f"clang could not compile {header}; its message is above.")
    return [*options, "-include-pch", str(compiled)]


def _tidy(file: Path, options: list[str]) -> subprocess.CompletedProcess[str]:
    # moc's output is not ours to check, and empty files in its place spare a build.
    EMPTY_MOC_FILES.mkdir(parents=True, exist_ok=True)
    for name in includes(file):
        if name.endswith(".moc") or name.startswith("moc_"):
            (EMPTY_MOC_FILES / name).touch()
    language = "-xc++" if file.suffix == ".cpp" else "-xc++-header"
    tool = ["clang-tidy", "--quiet", "--experimental-custom-checks"]
    command = [*tool, str(file), "--", language, *options, f"-I{EMPTY_MOC_FILES}"]
    return subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
