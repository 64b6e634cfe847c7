"""Every language's worker. A new language is a folder beside this file, and a row here."""

from __future__ import annotations

from .bash.worker import BashWorker
from .dotnet.worker import CSharpWorker, FSharpWorker, PowerShellWorker
from .python.worker import PythonWorker
from .worker import Worker

# By the id of the language's row in the host.
WORKERS: dict[str, type[Worker]] = {
    kind.language: kind for kind in (PythonWorker, BashWorker, CSharpWorker, FSharpWorker, PowerShellWorker)
}

# SQL runs in Python's worker, where the data frames are, if that has these packages. The first gives its version.
GUESTS = {"sql": (PythonWorker.language, ("duckdb", "pandas", "pyarrow"))}
