"""Names the columns, rows, variables and files that a failed cell may have meant."""

from __future__ import annotations

import os
import re
import sys
import traceback
from itertools import islice
from types import ModuleType
from typing import Any

from ..variables import is_exactly
from . import Hints
from .names import frames_in, listed, nearest, quoted

_IMPORTS = {
    "pd": "import pandas as pd",
    "np": "import numpy as np",
    "plt": "import matplotlib.pyplot as plt",
    "sns": "import seaborn as sns",
    "px": "import plotly.express as px",
    "go": "import plotly.graph_objects as go",
    "alt": "import altair as alt",
    "sm": "import statsmodels.api as sm",
    "smf": "import statsmodels.formula.api as smf",
    "stats": "from scipy import stats",
    "duckdb": "import duckdb",
}
# Where a function that is not defined may be. Only those that are loaded already are searched.
_HOMES = ("scipy.stats", "sklearn.metrics", "sklearn.model_selection", "sklearn.linear_model", "sklearn.preprocessing")
_MAX_FILES = 2000
_MAX_FRAMES = 20
_TEXT_AS_NUMBER = re.compile(
    r"(?i)could not convert|agg function failed|cannot perform reduction|does not support operation"
    r"|'str' and '(int|float)'|'(int|float)' and 'str'|unable to parse string|concatenate str|multiply sequence"
)
_DECIMAL_ARITHMETIC = re.compile(
    r"Decimal precision out of range|dtype 'decimal\d+|axis units: .*Decimal"
    r"|Decimal' and 'float'|'float' and '\S*Decimal"
)
_DRIVERS = re.compile(r"psycopg|asyncpg|pg8000|py?mysql|MySQLdb|mariadb|pymssql|pyodbc|pytds|trino|adbc_|connectorx")
_UNREACHED = re.compile(
    r"(?i)connection refused|could not translate host|resolve host|name resolution|name or service not known"
    r"|network is unreachable|nodename nor servname|can't connect to"
)
_NO_SOCKETS = (
    "Code cannot reach a database through a driver or a socket. The user can give this chat a connection (Settings, "
    "Databases, or --connect). Then query it with sql(query, on=NAME), or a SQL cell that begins with -- on: NAME."
)


def _opens_socket(error: BaseException, message: str) -> bool:
    if isinstance(error, ModuleNotFoundError):
        return bool(_DRIVERS.match(error.name or ""))
    is_web = any(word in message for word in ("HTTP", "urlopen"))
    return not is_web and type(error).__name__ != "SqlError" and bool(_UNREACHED.search(message))


def explain(error: BaseException, hints: Hints) -> None:
    message = str(error)[:2000]
    if isinstance(error, NameError) and error.name:
        _unknown_name(error.name, hints)
    elif _opens_socket(error, message):
        hints.add(_NO_SOCKETS)
    elif _DECIMAL_ARITHMETIC.search(message):
        hints.add("Decimal columns are exact, and allow little arithmetic. Convert them first with .astype(float).")
    elif isinstance(error, TypeError) and "'str' object is not callable" in message and "sql" in hints.namespace:
        hints.add("A variable called sql hides the function sql(). Write del sql, and name the text otherwise.")
    elif isinstance(error, FileNotFoundError):
        path = error.filename or next(iter(re.findall(r"\S+\.\w+", message)), "")
        _unknown_file(os.fsdecode(path).strip("'\""), hints)
    elif isinstance(error, AttributeError) and is_exactly(error.obj, "pandas", "DataFrame"):
        _unknown_column(error.name or "", error.obj, hints, must_be_near=True)
    elif isinstance(error, (TypeError, ValueError)) and _TEXT_AS_NUMBER.search(message):
        _text_as_number(error, hints)
    elif isinstance(error, KeyError):
        _unknown_key(error, hints)
    else:
        # Seaborn, patsy and DuckDB quote the column that they missed.
        missed = re.search(r"(?i)(?:interpret (?:value|input)|name|column(?: named)?) [`'\"]([^`'\"]+)[`'\"]", message)
        for frame in islice(frames_in(hints.namespace).values(), _MAX_FRAMES) if missed else ():
            if missed and missed[1] not in frame.columns:
                _unknown_column(missed[1], frame, hints, must_be_near=True)


def _name_of(frame: Any, hints: Hints) -> str:
    return next((f"`{name}`" for name, each in frames_in(hints.namespace).items() if each is frame), "The frame")


def _unknown_name(name: str, hints: Hints) -> None:
    frames = frames_in(hints.namespace)
    home = next((module for module in _HOMES if name in vars(sys.modules.get(module, sys))), None)
    if name in _IMPORTS or name in sys.stdlib_module_names:
        hints.add(f"First write: {_IMPORTS.get(name, f'import {name}')}")
    elif home:
        hints.add(f"First write: from {home} import {name}")
    elif holder := next((each for each, frame in frames.items() if name in frame.columns), None):
        hints.add(f"{name} is a column. Write {holder}[{quoted(name)}].", names=[name])
    else:
        own = [each for each, value in hints.namespace.items() if each[0] != "_" and not isinstance(value, ModuleType)]
        if near := nearest(name, own):
            hints.add(f"The nearest variables to {name}: {', '.join(near)}.", names=[name])
        elif frames:
            hints.add(f"The data frames that exist: {', '.join(islice(frames, _MAX_FRAMES))}.")


def _unknown_file(path: str, hints: Hints) -> None:
    files: list[str] = []
    for folder, folders, names in os.walk("."):
        folders[:] = [name for name in folders if not name.startswith((".", "__")) and folder.count(os.sep) < 3]
        files += [os.path.normpath(os.path.join(folder, name)) for name in sorted(names) if name[0] != "."]
        if len(files) > _MAX_FILES:
            break
    stems = {file: os.path.splitext(os.path.basename(file))[0] for file in files[:_MAX_FILES]}
    wanted = os.path.splitext(os.path.basename(path))[0]
    near = [wanted] if wanted in stems.values() else nearest(wanted, stems.values())
    if close := [file for file, stem in stems.items() if stem in near]:
        hints.add(f"The nearest files: {listed(close, 5)}.")
    elif files:
        hints.add(f"The files in the current folder: {listed(files, 15)}.")
    if frames := frames_in(hints.namespace):
        hints.add(f"The data frames that are loaded already: {', '.join(islice(frames, _MAX_FRAMES))}.")


def _unknown_column(name: object, frame: Any, hints: Hints, must_be_near: bool = False) -> None:
    subject = f"{_name_of(frame, hints)} has no column {quoted(name)}."
    near = nearest(str(name), frame.columns)
    others = [each for each, other in frames_in(hints.namespace).items() if name in other.columns]
    if name in frame.index.names:
        hints.add(f"{subject} That is its index; reset_index() makes it a column.", names=[name])
    elif near or not must_be_near:
        columns = f"The nearest: {listed(near)}." if near else f"Its columns: {listed(frame.columns)}."
        elsewhere = f" `{others[0]}` has it." if others and not near else ""
        hints.add(subject + elsewhere, columns, [name])


def _pandas_objects(error: BaseException) -> list[Any]:
    """The frames and series that pandas was asked about, the outermost first."""
    found = []
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if frame.f_globals.get("__name__", "").startswith(("pandas.", "seaborn.")):
            own = frame.f_locals.get("self")
            # An indexer or a grouping holds its frame, and a join holds two.
            holds = vars(own) if type(own).__module__.startswith("pandas.") and hasattr(own, "__dict__") else {}
            inner = getattr(own, "obj", None) if "Indexer" in type(own).__name__ else holds.get("obj")
            found += [own, inner, holds.get("left"), holds.get("right"), frame.f_locals.get("data")]
    return [each for each in found if is_exactly(each, "pandas", "DataFrame") or is_exactly(each, "pandas", "Series")]


def _unknown_group(error: KeyError, hints: Hints) -> bool:
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_name == "get_group" and frame.f_globals.get("__name__", "").startswith("pandas."):
            groups = frame.f_locals["self"].indices
            near = nearest(str(error.args[0]), groups)
            known = f"The nearest groups: {listed(near)}." if near else f"The groups: {listed(groups, 10)}."
            hints.add("No group has that key.", known)
            return True
    return False


def _unknown_key(error: KeyError, hints: Hints) -> None:
    if _unknown_group(error, hints):
        return
    objects = _pandas_objects(error)
    key = error.args[0] if error.args else ""
    keys = key if isinstance(key, list) else [key]
    if isinstance(key, str) and (told := re.match(r"Column not found: (.*)", key)):
        keys = [told[1]]
    elif isinstance(key, str) and re.search(r"not in index|None of|not found", key):
        keys = re.findall(r"'([^']*)'", key.partition("dtype=")[0])
    by_row = any(frame.f_code.co_name == "xs" for frame, _ in traceback.walk_tb(error.__traceback__))
    for each in keys[:3]:
        subject = next((one for one in objects if one.ndim == 1 or by_row or each not in one.columns), None)
        if subject is None:
            continue
        if subject.ndim == 2 and not by_row:
            _unknown_column(each, subject, hints)
        elif subject.ndim == 2 and each in subject.columns:
            hints.add(f"{quoted(each)} is a column, not the label of a row.", names=[each])
        else:
            near = nearest(str(each), subject.index[:100_000])
            labels = f"The nearest labels: {listed(near)}." if near else f"The labels: {listed(subject.index, 10)}."
            hints.add("No row has that label. To go by position, use .iloc[].", labels)


def _text_as_number(error: BaseException, hints: Hints) -> None:
    from .traps import text_columns

    subject = next(iter(_pandas_objects(error)), None)
    if subject is not None and (columns := text_columns(subject)):
        remedy = "Choose the numeric columns, or convert" if subject.ndim == 2 else "Convert it"
        text = f"Text, not numbers: {listed(columns, 10)}. {remedy} with pd.to_numeric(…, errors='coerce')."
        hints.add(text, names=columns[:10])
