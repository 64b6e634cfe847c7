"""What bench_features.py times. A scene makes its input in a folder, and lists the jobs that one window does on it."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

import window_inputs as made

Step = Sequence[object]  # As features_driver.cpp reads it.


@dataclass(frozen=True)
class Job:
    work: str  # With "{}" for the size.
    ours: list[Step]
    peer: str
    theirs: list[Step] = field(default_factory=list)  # On a plain widget.
    command: Sequence[object] = ()  # In place of those steps.
    first: list[Step] = field(default_factory=list)  # Retort's steps that are not timed.
    figure: str = "shown"  # Or "busy", the GUI thread's time, where a model or a cell sets the pace.


@dataclass(frozen=True)
class Scene:
    jobs: list[Job]
    reply: Sequence[str | dict[str, object]] = ("Noted.",)


SCENES: list[tuple[int, Callable[[int, Path], Scene]]] = []


def usual_size(size: int) -> Callable[[Callable[[int, Path], Scene]], None]:
    return lambda make: SCENES.append((size, make))


def plain(kind: str, content: object, shown: str, place: str = "plain") -> list[Step]:
    return [(place, kind, content), ("see", "", shown)]


def dialog(work: str, menu: str, shown: str, lines: list[str], first: Sequence[Step] = ()) -> Job:
    ours = [("menu", menu), ("see", "", shown)]
    theirs = [*plain("list", "\n".join(["Top", *lines]), "Top", "dialog"), ("close",)]
    return Job(work, [*ours, ("close",)], "A dialog with a list", theirs, first=[*first])


def counted(size: int) -> str:
    """A pattern for the number in any locale."""
    return f"{size:,}".replace(",", r"\D?")


def entering(widget: str, text: str) -> list[Step]:
    return [("paste", widget, text), ("keys", widget, "Return")]


def typing(widget: str) -> list[Step]:
    return [("keys", widget, "Ctrl+End", *"0123456789" * 2), ("see", widget, "(0123456789){2}")]


@usual_size(200)
def many_chats(size: int, folder: Path) -> Scene:
    chats = {f"Study {n}": [*chain(*made.turns(2, f"case{n}x"))] for n in range(size)}
    for name, texts in chats.items():
        (folder / name).write_text("\n".join(texts))
    names, grep = "\n".join(chats), ["grep", "-rilw", "case77x1", folder]
    stored = [("store", name, *texts) for name, texts in chats.items()]
    listed = [("window",), ("see", "Chats", "Study")]
    found = [("paste", "Search chats", "case77x1"), ("see", "Chats", r"\AStudy 77\s*\Z")]
    visits = [(f"Study {n}", f"Reply case{n}x1") for n in range(10)]
    ours = [step for name, end in visits for step in [("open", name), ("see", "Chat", end)]]
    theirs = [step for name, end in visits for step in plain("markdown", "\n\n".join(chats[name]), end)]
    return Scene(
        [
            Job("A window that lists {} chats", listed, "QListWidget", plain("list", names, "Study"), first=stored),
            Job("Switch ten times among {} chats", ours, "QTextBrowser", theirs),
            Job("Search {} chats", found, "grep", command=grep),
            dialog("Settings, with {} chats", "Settings", "Proposes code", [*chats]),
            dialog("Disk use of {} chats", "Disk use", r"Study \d+\t", [*chats]),
        ]
    )


@usual_size(100)
def long_chat(size: int, _: Path) -> Scene:
    turns = made.turns(size)
    page = "".join(f"{ask}\n\n```\n{code}\n{out}```\n\n{answer}\n\n" for ask, code, out, answer in turns)
    questions, end = [turn[0] for turn in turns], f"Reply {size - 1}:"
    opened = [("open", "Long"), ("rest",), ("see", "Chat", end)]
    found = [("menu", "Find"), *entering("Find in this chat", "Reply")]
    return Scene(
        [
            Job("Open a chat of {} turns", opened, "QTextBrowser", plain("markdown", page, end),
                first=[("store", "Long", *chain(*turns)), ("window",)]),
            Job("Find in {} turns", [*found, ("see", "Chat", f" of {counted(size)}")], "QTextDocument",
                [("count", "Reply", size)]),
            Job("Change the theme, with {} turns", [("dark",), ("see", "Chat", end)], "QTextBrowser", [("dark",)]),
            dialog("The export dialog, {} turns", "Export…", "The whole chat", questions),
            dialog("The report dialog, {} turns", "Export a report", "Answer: Reply", questions),
            dialog("The replay dialog, {} turns", "Replay", f"{counted(size)} cell", questions),
            dialog("The history of {} runs", "History", rf"load\({size - 1}\)", questions),
        ]
    )  # fmt: skip


def streamed(work: str, pieces: list[str], shown: str, first: Sequence[Step] = (), replies: int = 1) -> Scene:
    """A reply with figures that nothing computed is sent back, and so comes twice."""
    ours = [("send", "Go on."), ("rest",), ("see", "Chat", shown)]
    theirs = [("plain", "markdown", ""), *[("stream", *pieces)] * replies]
    return Scene([Job(work, ours, "QTextBrowser", theirs, first=[("window",), *first], figure="busy")], pieces)


@usual_size(100)
def table(size: int, _: Path) -> Scene:
    scene = streamed("Stream a table of {} rows", made.table(size), f"First 30 of {counted(size)} rows", replies=2)
    rows = min(size, 500)
    unfolded = [("click", "Show more rows"), ("see", "Chat", rf" {rows - 1}\b")]
    scene.jobs.append(
        Job("Unfold {} rows", unfolded, "QTextBrowser", plain("markdown", "".join(made.table(rows)), "Site"))
    )
    return scene


@usual_size(100)
def points(size: int, _: Path) -> Scene:
    return streamed("Stream a list of {} items", made.points(size), rf" {size - 1}\b")


@usual_size(100)
def code_block(size: int, _: Path) -> Scene:
    return streamed("Stream {} lines of code", ["```python\n", *made.code(size), "```\n"], "step_96")


@usual_size(50)
def figures(size: int, _: Path) -> Scene:
    printed = "".join(f"site{n} {made.figure(n)}\n" for n in range(size))
    claims = [f"At site{n} it was {made.figure(n)}.{' ' if n % 5 else chr(10) * 2}" for n in range(size)]
    first = [("run", f"print(bytes.fromhex('{printed.encode().hex()}').decode())"), ("rest",)]
    return streamed("Trace {} figures", [*claims, "In all, 77123.45."], r"Not computed here: 77123\.45\n", first, 2)


@usual_size(10)
def formulas(size: int, _: Path) -> Scene:
    sources = [rf"\frac{{x_{{{n}}}}}{{\sqrt{{y+{n}}}}}" for n in range(size)]
    reply = [f"Case {n} gives ${source}$\n\n" for n, source in enumerate(sources)]
    ours = [("send", "Go on."), ("rest",), ("see", "Chat", f"Case {size - 1} gives \ufffc")]
    draw = [sys.executable, "-c", "import sys, ziamath\nfor tex in sys.argv[1:]: ziamath.Latex(tex).svg()", *sources]
    return Scene([Job("Typeset {} formulas", ours, "ziamath", command=draw, first=[("window",)])], reply)


@usual_size(10)
def outputs(size: int, folder: Path) -> Scene:
    pictures = "\n\n".join(f"![chart]({made.draw_chart(folder / f'{n}.png', n)})" for n in range(size))
    tables = "\n".join("".join(made.table(10)) for _ in range(size))
    begin = "import pandas as pd\nfrom IPython.display import Image, display"

    def showing(what: str) -> list[Step]:
        return [("run", f"for n in range({size}): display({what})"), ("rest",)]

    frame = "pd.DataFrame({'site': [f'case{n}'] * 10, 'mean': range(10), 'change': 0.5})"
    variables = f"globals().update({{f'part{{n}}': [n] for n in range({size * 2})}})"
    names = "\n".join(f"part{n}" for n in range(size * 2))
    return Scene(
        [
            Job("A run with {} charts", [*showing("Image(f'{n}.png')"), ("see", "Chat", "Picture ")], "QTextBrowser",
                plain("markdown", pictures, "\ufffc"), first=[("window", folder), ("run", begin), ("rest",)],
                figure="busy"),
            Job("A run with {} tables", [*showing(frame), ("see", "Chat", f"case{size - 1}")], "QTextBrowser",
                plain("markdown", tables, "Site"), figure="busy"),
            Job("List twice {} variables", [("menu", "Go to Variables"), ("see", "Variables", "part1")], "QListWidget",
                plain("list", names, "part1"), first=[("run", variables), ("rest",)]),
        ]
    )  # fmt: skip


@usual_size(400)
def editor(size: int, folder: Path) -> Scene:
    text, peer = "".join(made.code(size)), "QPlainTextEdit, coloured"
    (folder / "long.py").write_text(text)
    old = "".join(made.code(size // 4))
    edit = f"long.py\n<<<<<<< SEARCH\n{old}=======\n{old.replace('frame', 'table')}>>>>>>> REPLACE\n"
    call = {"name": "execute_code", "arguments": json.dumps({"language": "edit", "code": edit})}
    diff = "".join(f"- {line}+ {line}" for line in old.splitlines(keepends=True))
    message, field = made.article(size // 8), "QPlainTextEdit"
    reviewed = [("send", "Rename it."), ("see", "Changes to files", r"\(table")]
    return Scene(
        [
            Job("Open {} lines of code", [("file", "long.py"), ("see", "Text of long.py", "step_96")], peer,
                plain("Python", text, "step_96"), first=[("window", folder)]),
            Job("Type 20 keys into {} lines", typing("Text of long.py"), peer, typing(field)),
            Job("Change the theme, with {} lines", [("dark",)], peer, [("dark",), ("plain", "Python", text)]),
            Job("Paste a message of 5 × {} words", [("paste", "Message", message), ("see", "Message", "Part 9")], field,
                [("plain", "text", ""), ("paste", field, message), ("see", field, "Part 9")]),
            Job("Type 20 keys after 5 × {} words", typing("Message"), field, typing(field)),
            Job("Review an edit to a quarter of {} lines", reviewed, field, plain("text", diff, "frame")),
        ],
        [{"tool_calls": [{"index": 0, "id": "edit", "type": "function", "function": call}]}],
    )  # fmt: skip


@usual_size(30)
def notebook(size: int, folder: Path) -> Scene:
    (folder / "study.ipynb").write_text(made.notebook(size))
    ours = [("notebook", folder / "study.ipynb"), ("see", f"Cell {size * 2 // 3}", "def step")]
    theirs = plain("Python", "".join(made.code(size * 6)), "def step")
    return Scene([Job("Open a notebook of {} cells", ours, "QPlainTextEdit, coloured", theirs, first=[("window",)])])


@usual_size(1000)
def files(size: int, folder: Path) -> Scene:
    for n in range(size):
        (folder / f"scan-{n:05}.txt").touch()
    listed = [("menu", "Go to Files"), ("see", "Files", "scan-00001")]
    found = [("paste", "Find a file", "00777"), ("see", "Files", "scan-00777")]
    named = [("keys", "Message", "@", *"00777"), ("see", "", "(?s)scan-00777.*scan-00777")]
    find = ["find", folder, "-name", "*00777*"]
    return Scene(
        [
            Job("List {} files", listed, "QFileSystemModel", plain("folder", folder, "scan-"),
                first=[("window", folder)]),
            Job("Find one of {} files", found, "find", command=find),
            Job("Name one of {} files with @", named, "find", command=find),
        ]
    )  # fmt: skip


@usual_size(10)
def previews(size: int, folder: Path) -> Scene:
    code, article = "".join(made.code(size * 25)), made.article(size * 3)
    data = json.dumps([{"site": made.words(n, 2), "mean": n} for n in range(size * 20)], indent=2)
    texts = {"a.py": code, "b.md": article, "c.json": data}
    for name, text in texts.items():
        (folder / name).write_text(text)

    def preview(name: str, view: str, shown: str) -> list[Step]:
        return [("choose", "Files", name), ("see", view, shown)]

    coloured, first = "QPlainTextEdit, coloured", [("window", folder), ("menu", "Go to Files")]
    return Scene(
        [
            Job("Preview {} kB of code", preview("a.py", "File contents", "step_96"), coloured,
                plain("Python", code, "step_96"), first=[*first]),
            Job("Preview {} kB of Markdown", preview("b.md", "Formatted contents", "Part 29"), "QTextBrowser",
                plain("markdown", article, "Part 29")),
            Job("Preview {} kB of JSON", preview("c.json", "File contents", '"mean": 199'), coloured,
                plain("JSON", data, '"mean": 199')),
        ]
    )  # fmt: skip


@usual_size(10_000)
def grid(size: int, folder: Path) -> Scene:
    path, text = folder / "cases.csv", made.records(size)
    path.write_text(text)

    def paging(view: str) -> list[Step]:
        return [("keys", view, *["PgDown"] * 20, "Ctrl+End"), ("see", view, f"case{size - 1}")]

    opened = [("choose", "Files", path.name), ("see", "", f"{counted(size)} row")]
    ordered = [("sort",), ("keys", "Table", "Ctrl+Home"), ("see", "Table", r"002\t.*\n.*003\t")]
    filtered = [*entering("Filter", "Zürich"), ("see", "", f" of {counted(size)} rows")]
    copied = [("keys", "Table", "Ctrl+A", "Ctrl+C"), ("copied", "case25\n")]
    read = [sys.executable, "-c", "import sys, pandas; pandas.read_csv(sys.argv[1])", path]
    grep = ["grep", "Zürich", path]
    return Scene(
        [
            # Its plain widget is only there for the next job.
            Job("Open a grid of {} rows", opened, "pandas", plain("text", text, "case1"), read,
                first=[("window", folder), ("menu", "Go to Files")]),
            Job("Page through {} rows", paging("Table"), "QPlainTextEdit", paging("QPlainTextEdit")),
            Job("Sort {} rows", ordered, "sort", command=["sort", "-n", path]),
            Job("Filter {} rows", filtered, "grep", command=grep),
            Job("Copy those of {} rows", copied, "grep", command=grep),
        ]
    )  # fmt: skip


@usual_size(200)
def database(size: int, folder: Path) -> Scene:
    made.make_database(folder / "sites.db", size)
    listed = [("menu", "Go to Data"), ("see", "Tables and columns", "site_00001")]
    script = "import sqlite3, sys; print(sqlite3.connect(sys.argv[1]).execute('PRAGMA table_list').fetchall())"
    first = [("window",), ("database", f"sqlite://{folder}/sites.db")]
    command = [sys.executable, "-c", script, folder / "sites.db"]
    return Scene([Job("List {} tables of a database", listed, "Python's sqlite3", command=command, first=first)])


@usual_size(10)
def past(size: int, _: Path) -> Scene:
    asked = [step for n in range(size) for step in [("send", made.words(n, 40)), ("rest",)]]
    written = [("run", f"for n in range({size * 10}): open(f'{{n}}.txt', 'w').write(str(n))"), ("rest",)]
    lines = [made.words(n, 6) for n in range(size)]
    return Scene(
        [
            dialog("The record of {} requests", "What left", "Keys are removed", lines, [("window",), *asked]),
            dialog("The dialog to rewind 10 × {} files", "Rewind", "Files that go back", lines * 10, written),
        ]
    )
