"""Runs the formatters and linters for `packaging/dev lint` and `packaging/dev format`."""

from __future__ import annotations

import argparse
import subprocess
import sys
from pathlib import Path

from catalogues import check_catalogues
from clang_tidy import check_with_clang_tidy
from json_use import check_json_use
from links import check_named_pages
from project_files import BUILD, CHECKOUT, Files, chosen_files, every_file, is_for_another_system

RUFF_CACHE = f"--cache-dir={BUILD / 'lint/ruff'}"


def run(command: list[str], files: list[Path]) -> bool:
    if not files:
        return True
    print(f"==> {' '.join(word for word in command if not word.startswith('--cache-dir'))}", flush=True)
    names = [str(file.relative_to(CHECKOUT)) for file in files]
    return subprocess.run([*command, *names], cwd=CHECKOUT, check=False).returncode == 0


def check_types(files: list[Path]) -> bool:
    # One run for each program, since two programs may both have a module of one name.
    programs: dict[tuple[str, ...], list[Path]] = {}
    for file in files:
        programs.setdefault(file.relative_to(CHECKOUT).parent.parts[:2], []).append(file)
    verdicts = [
        run(["mypy", f"--cache-dir={Path('build/lint/mypy', *folder)}"], modules)
        for folder, modules in programs.items()
        if folder[:1] != ("tests",)
    ]
    # The guest's package also runs on these two.
    portable = [file for file in files if file.is_relative_to(CHECKOUT / "resources/guest/retort_guest")]
    for system in ("darwin", "win32"):
        verdicts.append(run(["mypy", f"--platform={system}", f"--cache-dir=build/lint/mypy/{system}"], portable))
    return all(verdicts)


def check_shell(files: list[Path]) -> bool:
    # The parts of packaging/dev share variables, so they are checked through the script that joins them.
    scripts = {CHECKOUT / "packaging/dev" if file.parent == CHECKOUT / "packaging/lib" else file for file in files}
    return run(["shellcheck", "--check-sourced"], sorted(scripts))


def check(files: Files, cache: Path, jobs: int) -> dict[str, bool]:
    compiled_here = [file for file in files.cpp if not is_for_another_system(file)]
    return {
        "clang-format": run(["clang-format", "--dry-run", "--Werror"], files.cpp),
        "ruff format": run(["ruff", "format", "--check", RUFF_CACHE], files.python),
        "ruff check": run(["ruff", "check", RUFF_CACHE], files.python),
        "mypy": check_types(files.python),
        "shellcheck": check_shell(files.shell),
        "actionlint": run(["actionlint"], files.workflows),
        "lychee": run(["lychee", "--offline", "--include-fragments", "--no-progress"], files.markdown),
        "named pages": check_named_pages(files.every),
        "JSON": check_json_use(files.cpp),
        "catalogues": check_catalogues(CHECKOUT, BUILD),
        "clang-tidy": check_with_clang_tidy(compiled_here, cache, jobs),
    }


def reformat(files: Files) -> dict[str, bool]:
    return {
        "clang-format": run(["clang-format", "-i"], files.cpp),
        "ruff check": run(["ruff", "check", "--select=I", "--fix", RUFF_CACHE], files.python),
        "ruff format": run(["ruff", "format", RUFF_CACHE], files.python),
    }


def main() -> int:
    parser = argparse.ArgumentParser(prog="packaging/dev")
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("--jobs", type=int, required=True)
    parser.add_argument("action", choices=["check", "format"])
    parser.add_argument("files", nargs="*", type=Path)
    options = parser.parse_args()

    files = chosen_files(options.files) if options.files else every_file()
    verdicts = check(files, options.cache, options.jobs) if options.action == "check" else reformat(files)
    failed = [tool for tool, passed in verdicts.items() if not passed]
    if failed:
        print(f"==> Failed: {', '.join(failed)}")
    if options.action == "check" and any("format" in tool for tool in failed):
        print("==> `packaging/dev format` mends the formatting")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
