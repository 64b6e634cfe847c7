"""A million rows from PostgreSQL into a frame, beside pandas.read_sql with SQLAlchemy and psycopg."""

from __future__ import annotations

import json
import statistics
import subprocess
import sys
from typing import Any

import psutil
from cells import json_lines
from harness import Bench, Row, at_most, require, times_faster, within

ORDER = 125
PEER = """
import json, resource, sys, time
import pandas, sqlalchemy
server = json.load(sys.stdin)
url = sqlalchemy.URL.create("postgresql+psycopg", "owner", server["password"], "127.0.0.1", server["port"], "shop")
engine = sqlalchemy.create_engine(url)
pandas.read_sql("SELECT 1", engine)
start = time.perf_counter()
frame = pandas.read_sql("SELECT * FROM orders", engine)
taken, peak = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
print(json.dumps({"milliseconds": taken * 1000, "rows": len(frame), "peak": peak}))
"""


def _peak_mib(driver: int) -> float:
    """Of the interpreters in the chat's sandbox and the connector's together."""
    total = 0
    for process in psutil.Process(driver).children(recursive=True):
        try:
            with open(f"/proc/{process.pid}/status") as file:
                status = dict(line.split(":\t", 1) for line in file if ":\t" in line)
        except OSError:
            continue
        if status["Name"].startswith("python"):
            total += int(status.get("VmHWM", "0").split()[0])
    return total / 1024


def measure(bench: Bench) -> list[Row]:
    pipe = subprocess.PIPE
    with subprocess.Popen([bench.driver("databases")], stdin=pipe, stdout=pipe, env=bench.environment()) as driver:
        requests, answers = driver.stdin, driver.stdout
        assert requests and answers
        server = answers.readline().decode()

        def read() -> dict[str, Any]:
            requests.write(b"\n")
            requests.flush()
            return {**json.loads(answers.readline()), "peak": _peak_mib(driver.pid)}

        ours, theirs = bench.interleave(read, lambda: json_lines(bench, [sys.executable, "-c", PEER], server)[0])
    require(all(each["rows"] == 1_000_000 for each in ours + theirs), "Rows are missing")

    def row(work: str, figure: str, unit: str, goal: Any) -> Row:
        medians = [statistics.median(each[figure] for each in side) for side in (ours, theirs)]
        return Row(work, medians[0], unit, "pandas.read_sql", medians[1], goal)

    first_rows = statistics.median(each["firstRows"] for each in ours)
    return [
        row("A million rows from PostgreSQL into a frame", "milliseconds", "ms", times_faster(2.5)),
        row("  the most memory", "peak", "MiB", within(0.5)),
        Row("  until the first rows are shown", first_rows, goal=at_most(300, "ms")),
    ]
