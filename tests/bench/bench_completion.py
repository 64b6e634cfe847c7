"""A warm completion, from the editor's question until the matches are back."""

from __future__ import annotations

import json
import statistics

from cells import json_lines
from harness import Bench, Row, at_most, require

ORDER = 25
CELL = "import pandas as pd\ntrips = pd.DataFrame({f'column {n}': range(10_000) for n in range(50)} | {'fare': 1})"
LIVE = {"tri": "trips", "trips.": "fare", 'trips["fa': "fare", "pd.read_c": "read_clipboard", "trips.head(n": "n="}
READ = {"trips.groupby('fare').medi": "median", "import json\njson.lo": "load", "trips.dropna().hea": "head"}
TIMES = 5


def measure(bench: Bench) -> list[Row]:
    def slowest(questions: dict[str, str]) -> float:
        plan = {"cell": CELL, "typed": list(questions) * (TIMES + 1)}
        answers = json_lines(bench, [bench.driver("completion")], json.dumps(plan))
        require([each["first"] for each in answers] == list(questions.values()) * (TIMES + 1), "The matches are wrong")
        warm = [float(each["milliseconds"]) for each in answers[len(questions) :]]
        return max(statistics.median(warm[index :: len(questions)]) for index in range(len(questions)))

    live, read = bench.medians(lambda: slowest(LIVE), lambda: slowest(READ))
    return [
        Row("A warm completion from the variables", live, goal=at_most(50, "ms")),
        Row("A warm completion after a call, or in code that has not run", read, goal=at_most(50, "ms")),
    ]
