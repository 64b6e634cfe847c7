"""Made-up inputs of any size for window_scenes.py. The same size always gives the same input."""

from __future__ import annotations

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

# fmt: off
_WORDS = [
    "rainfall", "ward", "Zürich", "backlog", "the", "of", "rose", "fell", "median", "winter", "claims", "in", "São",
    "freight", "per", "clinic", "after", "delay", "and", "survey", "yield", "was", "northern", "tariff", "with",
]
# fmt: on


def words(seed: object, count: int) -> str:
    return " ".join(Random(str(seed)).choices(_WORDS, k=count))


def figure(seed: int) -> str:
    return f"{Random(seed).uniform(100, 9999):.2f}"


def code(lines: int) -> list[str]:
    forms = [
        "def step_{n}(frame, limit={x}):",
        '    """{w}."""',
        "    part = frame[frame['v{n}'] > limit].dropna()",
        "    for key, rows in part.groupby('k{n}'):",
        '        print(f"{{key}}: {{rows.v.mean():.{n}f}}")',
        "    return part  # {w}",
    ]
    return [forms[n % len(forms)].format(n=n, x=figure(n), w=words(n, 3)) + "\n" for n in range(lines)]


def table(rows: int) -> list[str]:
    head = "| Site | Mean | Change |\n|---|--:|--:|\n"
    return [head, *(f"| {words(n, 1)} {n} | {figure(n)} | {n % 17}% |\n" for n in range(rows))]


def points(count: int) -> list[str]:
    return [f"- **{words(n, 1)}** {words(-n, 2)} {n}\n" for n in range(count)]


def article(paragraphs: int) -> str:
    return "".join(f"## Part {n}\n\n{words(n, 40)}, *{words(-n, 2)}*.\n\n" for n in range(paragraphs))


def turns(count: int, seed: str = "") -> list[list[str]]:
    """Each is a question, its code, what that printed, and the answer."""
    return [
        [
            f"{words(f'{seed}{n}', 9)}?",
            f"sites = load({n})\nprint(sites.groupby('{words(n, 1)}').mean())",
            "".join(f"{words(row, 1):12}{figure(row)}\n" for row in range(n, n + 6)),
            f"Reply {seed}{n}: the **mean** is {figure(n)}, as {words(f'{n}{seed}', 30)}.",
        ]
        for n in range(count)
    ]


def records(rows: int) -> str:
    return "id,site,mean,day,note\n" + "\n".join(
        f"{rows * 10 + n * 7919 % rows},{_WORDS[n % 23]},{n * 31 % 9973 / 8},2024-{n % 12 + 1:02}-15,case{n}"
        for n in range(rows)
    )


def notebook(cells: int) -> str:
    lines = code(cells * 6)
    texts = [{"cell_type": "markdown", "source": f"### {words(n, 3)}\n{words(n, 20)}"} for n in range(cells)]
    blocks = [{"cell_type": "code", "source": lines[n * 6 : n * 6 + 6]} for n in range(cells)]
    return json.dumps({"nbformat": 4, "cells": [blocks[n] if n % 3 else texts[n] for n in range(cells)]})


def draw_chart(path: Path, seed: int) -> Path:
    image, chance = Image.new("RGB", (860, 570), "white"), Random(seed)
    line = [(x, chance.randrange(image.height)) for x in range(0, image.width, 12)]
    ImageDraw.Draw(image).line(line, "steelblue", 2)
    image.save(path, compress_level=1)
    return path


def make_database(path: Path, tables: int) -> None:
    statements = "".join(f"CREATE TABLE site_{n:05} (id INTEGER PRIMARY KEY, mean REAL);" for n in range(tables))
    with closing(sqlite3.connect(path)) as database:
        database.executescript(f"BEGIN; {statements} COMMIT;")
