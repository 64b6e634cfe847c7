"""Each command of the terminal at a usual size and at ten times that, as whole processes on both sides."""

from __future__ import annotations

import json
import os
import re
import sqlite3
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import pypdfium2
from cells import PATIENCE
from growth import GrowthRow, Times, growth_rows, timed
from harness import Bench, require
from scripted_model import Reply, ScriptedModel, conclusion, essay, scripted_model, step, total

ORDER = 130

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parents[1] / "resources/examples"
STILL_SECONDS = 2.2  # A younger file is read again by every snapshot.


class Race:
    """A folder and a history of its own, in which Retort and a plain tool do the same jobs."""

    def __init__(self, bench: Bench, model: ScriptedModel) -> None:
        self.model = model
        self.folder = bench.folder()
        self.times: Times = {}
        self.environment = bench.environment(self.folder / "home") | {
            "retort": str(bench.program),
            "python": sys.executable,
            "pdf_python": str(Path(sys.prefix).with_name("pdf-writer") / "bin/python3"),
            "bench": str(HERE),
            "examples": str(EXAMPLES),
            "url": model.url,
        }

    def write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def shell(self, line: str) -> tuple[float, bytes]:
        """Its milliseconds and what it printed. From then on `$chat` is the chat that it named."""
        with (self.folder / "printed").open("w+b") as printed:
            with timed() as clock:
                done = subprocess.run(
                    ["sh", "-ec", line],
                    cwd=self.folder,
                    env=self.environment,
                    stdin=subprocess.DEVNULL,
                    stdout=printed,
                    stderr=subprocess.PIPE,
                    timeout=PATIENCE,
                    check=False,
                )
            printed.seek(0)
            text = printed.read()
        require(done.returncode == 0, f"{line} failed: {text[-1000:]!r} {done.stderr[-1000:]!r}")
        if named := re.match(rb'\{"type":"chat","id":"([^"]+)"', text):
            self.environment["chat"] = named[1].decode()
        return clock.milliseconds, text

    def time(self, work: str, ours: str, peer: str, theirs: str, proof: object, *files: str) -> None:
        """Both must print the proof, or write it into their file if `files` names two."""
        milliseconds = []
        for side, line in enumerate([f'"$retort" {ours}', theirs]):
            took, printed = self.shell(line)
            shown = _text_of(self.folder / files[side]) if files else printed
            require(str(proof).encode() in shown, f"{line} did not give {proof}: {shown[-1000:]!r}")
            milliseconds.append(took)
        self.times[work, peer] = (milliseconds[0], milliseconds[1])

    def time_agent(
        self, work: str, replies: list[Reply], options: str, plain: str = "", name: str = "scripted"
    ) -> None:
        self.model.play(replies * 2)
        ours = f"run {options} {' '.join(self.model.options(name))} 'Sum up the weeks.'"
        theirs = f'"$python" "$bench/plain_agent.py" "$url" plain.db {plain}'
        proof = f"Total: {total(runs - 1)}" if (runs := sum(bool(each.code) for each in replies)) else replies[0].text
        self.time(work, ours, "a plain loop", theirs, proof)


def _text_of(file: Path) -> bytes:
    if file.suffix == ".pdf":
        with closing(pypdfium2.PdfDocument(file)) as document:
            return "".join(page.get_textpage().get_text_range() for page in document).encode()
    if zipfile.is_zipfile(file):
        with zipfile.ZipFile(file) as archive:
            return b"".join(map(archive.read, archive.namelist()))
    return file.read_bytes()


def _analysis(runs: int) -> list[Reply]:
    return [*map(step, range(runs)), Reply(conclusion(runs))]


def _orders(rows: int, price: int = 3) -> str:
    return "day,shop,amount\n" + "".join(f"2024-03-{n % 28 + 1:02},Shop {n % 37},{price}\n" for n in range(rows))


def long_chat(race: Race, runs: int) -> None:
    race.time_agent("run, {} runs", _analysis(runs), "--json")
    last = total(runs - 1)
    dump = "sqlite3 plain.db 'SELECT body FROM message'"
    race.time("chats sent, {} runs", "chats sent $chat", "sqlite3", dump, last)
    race.shell('"$retort" chats sent --json $chat > whole.jsonl')
    race.time("  every request whole", "chats sent --json $chat", "cat", "cat whole.jsonl", last)
    for form, ending, peer, python in [
        *((ending, ending, "a plain script", "python") for ending in ("md", "html", "py", "ipynb")),
        ("html-report --appendix", "html", "a plain script", "python"),
        ("docx --appendix", "docx", "python-docx", "python"),
        ("pdf --appendix", "pdf", "typst", "pdf_python"),
    ]:
        ours = f"chats export $chat --format {form} --overwrite --out ours.{ending}"
        theirs = f'"${python}" "$bench/plain_export.py" plain.db theirs.{ending}'
        work = f"chats export as {form.split()[0]}, {{}} runs"
        race.time(work, ours, peer, theirs, f"{last:,}", f"ours.{ending}", f"theirs.{ending}")
    again = '"$python" -m IPython theirs.py'
    packed = f"{again} > replay.txt; zip -q theirs.zip theirs.py theirs.html theirs.ipynb replay.txt"
    ours = "chats export $chat --out ours.zip"
    race.time("chats export as zip, {} runs", ours, "IPython and zip", packed, last, "ours.zip", "theirs.zip")
    race.time("replay, {} runs", "replay --json $chat", "IPython", again, last)
    race.write("next.py", "print(-total)")
    race.shell("(cat theirs.py; echo; cat next.py) > all.py")
    ours, theirs = "exec --chat $chat next.py", '"$python" -m IPython all.py'
    race.time("exec --chat, after {} runs", ours, "IPython from the top", theirs, -last)
    race.shell("cp -R home/retort copy")
    theirs = "sqlite3 copy/chats.db 'DELETE FROM entry; DELETE FROM chat'; rm -r copy/chats/$chat; echo $chat"
    race.time("chats delete, {} runs", "chats delete --json $chat", "sqlite3 and rm", theirs, race.environment["chat"])


def signed_chat(race: Race, runs: int) -> None:
    race.time_agent("run with Claude, which signs the chat, {} runs", _analysis(runs), "", name="claude")


def team(race: Race, runs: int) -> None:
    agents = "[{name: Coder, part: codes}, {name: Reviewer, part: reviews}]"
    race.write("team.yaml", f"framework: retort\nname: Two\ncode_execution: true\nmax_rounds: 1000\nagents: {agents}")
    replies = [reply for number in range(runs) for reply in (step(number), Reply("APPROVE"))]
    race.time_agent("run with a reviewer, {} runs", [*replies, Reply("Done.")], "--team team.yaml", "reviewed")


def long_reply(race: Race, tokens: int) -> None:
    race.time_agent("run, a reply of {} tokens", [Reply(essay(tokens))], "")


def notebook(race: Race, cells: int) -> None:
    empty = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    code = [{**empty, "source": step(number).code} for number in range(cells)]
    race.write("weeks.ipynb", json.dumps({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": code}))
    race.write("weeks.py", "\n".join(step(number).code for number in range(cells)))
    theirs = '"$python" -m IPython weeks.py'
    race.time("exec, a notebook of {} cells", "exec weeks.ipynb", "IPython", theirs, total(cells - 1))


def tools(race: Race, calls: int) -> None:
    loop = f"print(sum([CALL for n in range({calls})]))"
    race.write("ours.py", loop.replace("CALL", "await call_tool('compute', operation='add', a=n, b=1)"))
    race.write("theirs.py", _MCP_CLIENT + loop.replace("CALL", "call('compute', operation='add', a=n, b=1)"))
    ours = 'exec --tools "$examples/tools.json" ours.py'
    theirs = '"$python" theirs.py "$examples/example_tools.py"'
    race.time("exec, {} tool calls", ours, "a plain client", theirs, calls * (calls + 1) // 2)


_MCP_CLIENT = """
import json, subprocess, sys
server = subprocess.Popen([sys.executable, sys.argv[1]], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
def call(name, **arguments):
    request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
    print(json.dumps(request), file=server.stdin, flush=True)
    return json.loads(json.loads(server.stdout.readline())["result"]["content"][0]["text"])
"""


def attachments(race: Race, files: int) -> None:
    for number in range(files):
        race.write(f"notes/{number}.md", f"# Note {number}\n{essay(2500)}")
    race.write("count.py", "import glob\nprint(len(glob.glob('*.md')), 'notes')")
    ours = "exec count.py " + " ".join(f"--attach notes/{number}.md" for number in range(files))
    theirs = 'cp -R notes copy; cd copy; sha256sum * > ../hashes; "$python" -m IPython ../count.py'
    race.time("exec, {} attached notes", ours, "cp, sha256sum and IPython", theirs, f"{files} notes")


def table(race: Race, rows: int) -> None:
    race.write("orders.csv", _orders(rows))
    race.write("new/orders.csv", _orders(rows, 7))
    race.write("sum.py", "import pandas\nprint(pandas.read_csv('orders.csv').amount.sum())")
    again = '"$python" -m IPython sum.py'
    race.time(
        "exec, an attached table of {} rows", "exec --json --attach orders.csv sum.py", "IPython", again, 3 * rows
    )
    ours = "replay $chat --attach new/orders.csv"
    race.time("replay on new data, {} rows", ours, "IPython", f"cp sum.py new; cd new; {again}", 7 * rows)
    query = "SELECT sum(amount) || ' in all' FROM 'orders.csv'"
    race.write("data/orders.csv", _orders(rows))
    race.write("sum.sql", query)
    race.write("duck.py", f"import duckdb\nprint(duckdb.sql({query!r}).df())")
    ours = "exec --work-dir data sum.sql"
    race.time("exec, SQL over {} rows", ours, "DuckDB into pandas", '"$python" duck.py', f"{3 * rows} in all")


def project(race: Race, files: int) -> None:
    for number in range(files):
        race.write(f"ours/{number // 50}/{number}.txt", os.urandom(1000).hex())
    race.write("ours/result.txt", "The old result")
    race.write("cell.py", "open('result.txt', 'w').write('The new result')")
    race.shell("cp -R ours theirs; git init -q theirs; git -C theirs config gc.auto 0")
    time.sleep(STILL_SECONDS)
    results = "ours/result.txt", "theirs/result.txt"
    cell = '"$python" -m IPython ../cell.py'
    ours, theirs = "exec --json --work-dir ours cell.py", f"cd theirs; git add -A; {cell}; git status -s"
    race.time("exec, first in a project of {} files", ours, "git and IPython", theirs, "new result", *results)
    theirs = f"cp -R theirs/[0-9]* copy; cd copy; {cell}; diff -r -x .git . ../theirs; cd ..; rm -r copy; cat theirs/r*"
    race.shell("mkdir copy")
    race.time("replay, among {} files", "replay --json $chat", "cp, IPython, diff and rm", theirs, "new result")
    race.time("undo, among {} files", "undo $chat", "git", "git -C theirs checkout .", "old result", *results)


def skills(race: Race, count: int) -> None:
    for number in range(count):
        text = f"---\nname: skill-{number}\ndescription: Sums week {number}.\n---\n{essay(1000)}"
        race.write(f"project/.agents/skills/skill-{number}/SKILL.md", text)
    ours, theirs = "instructions --json project || [ $? = 4 ]", "sha256sum project/.agents/skills/*/*"
    race.time("instructions, {} skills", ours, "sha256sum", theirs, f"skill-{count - 1}/")


def package(race: Race, modules: int) -> None:
    race.write("wheels/use.py", f"from weeks import week{modules - 1} as last\nprint('Loaded', last.total)")
    with zipfile.ZipFile(race.folder / "wheels/weeks-1.0-py3-none-any.whl", "w") as wheel:
        for number in range(modules):
            wheel.writestr(f"weeks/week{number}.py", step(number).code)
        wheel.writestr("weeks-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: weeks\nVersion: 1.0\n")
        wheel.writestr("weeks-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr("weeks-1.0.dist-info/RECORD", "")
    install = "pip install --no-index weeks-1.0-py3-none-any.whl"
    race.write("install.py", f"%{install}")
    ours = "exec --work-dir wheels install.py wheels/use.py"
    theirs = f'cd wheels; "$python" -m {install} --target ../site; cd ../site; "$python" < ../wheels/use.py'
    race.time("exec, installing {} modules", ours, "pip", theirs, f"Loaded {total(modules - 1)}")


def history(race: Race, chats: int) -> None:
    race.model.play(_analysis(5))
    race.shell(f'"$retort" run {" ".join(race.model.options())} "Sum up the weeks."')
    with closing(sqlite3.connect(race.folder / "home/retort/chats.db")) as store, store:
        store.execute("CREATE TEMP TABLE first_chat AS SELECT * FROM chat")
        store.execute("CREATE TEMP TABLE its_entries AS SELECT * FROM entry")
        for number in range(1, chats):
            store.execute("UPDATE first_chat SET id = ?, title = ?", [f"{number:012}", f"Chat {number}."])
            store.execute("UPDATE its_entries SET chat = ?", [f"{number:012}"])
            store.execute("INSERT INTO chat SELECT * FROM first_chat")
            store.execute("INSERT INTO entry SELECT * FROM its_entries")
    last = f"Chat {chats - 1}."
    theirs = "sqlite3 home/retort/chats.db 'SELECT id, updated, title FROM chat ORDER BY updated DESC'"
    race.time("chats list, {} chats", "chats list", "sqlite3", theirs, last)
    damage = "dd if=/dev/zero of=home/retort/chats.db bs=4096 count=1 conv=notrunc"
    page = "sqlite3 home/retort/chats.db \"SELECT rootpage - 1 FROM sqlite_schema WHERE name = 'message_text_data'\""
    race.shell(f"{damage} seek=$({page}); cp home/retort/chats.db old.db")
    theirs = "sqlite3 old.db '.dump chat entry' | sqlite3 new.db; "
    theirs += "echo has $(sqlite3 new.db 'SELECT count(*) FROM chat') chat"
    race.time("chats repair, {} chats", "chats repair", "sqlite3", theirs, f"has {chats} chat")


USUAL_SIZES: dict[Callable[[Race, int], None], int] = {
    long_chat: 50,
    signed_chat: 50,
    team: 25,
    long_reply: 2000,
    notebook: 50,
    tools: 100,
    attachments: 20,
    table: 50_000,
    project: 500,
    skills: 10,
    package: 50,
    history: 90,
}


def measure(bench: Bench) -> Iterator[GrowthRow]:
    with scripted_model() as model:

        def trial(jobs: Callable[[Race, int], None], size: int) -> Times:
            jobs(race := Race(bench, model), size)
            return race.times

        for jobs, size in USUAL_SIZES.items():
            yield from growth_rows(bench, size, partial(trial, jobs))
