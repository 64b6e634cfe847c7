"""Opens a home folder that the first release wrote, and checks that nothing in it is lost.

The archive has four chats (a team's, one that waits for approval, one with a chart and a draft, and cells in a project
folder with an undo), the settings, and in as-released.json what that release itself listed and exported of them.
"""

from __future__ import annotations

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from bare_root import HOME, Root, expect, say
from main_job import CHECKOUT
from stand_ins import StandIns
from window import open_window

ARCHIVE = CHECKOUT / "tests/fixtures/released-home.tar.gz"
DATA = f"{HOME}/.local/share/retort"
CHART, PROJECT, WAITING = "What is in this file?", "a.py", "Add 19 and 23"

Json = dict[str, Any]


def holds(new: Any, old: Any) -> bool:
    """Later versions may add fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return bool(new == old)


def outputs(notebook: Json) -> list[Json]:
    found = [output for cell in notebook["cells"] for output in cell.get("outputs", [])]
    return [{key: value for key, value in output.items() if key != "execution_count"} for output in found]


class ReleasedHome:
    def __init__(self, root: Root, program: str) -> None:
        self.root, self.program = root, program
        root.run("rm", "-rf", DATA, "project")
        root.run("tar", "-xf", root.copy_in(ARCHIVE))
        self.chats: list[Json] = self.read(f"{HOME}/as-released.json")
        self.ids = {stored["chat"]["title"]: stored["chat"]["id"] for stored in self.chats}

    def read(self, file: str) -> Any:
        return json.loads(self.root.path(file).read_text())

    def events(self, *words: str) -> list[Json]:
        return [json.loads(line) for line in self.root.run(self.program, *words, "--json").splitlines()]

    def project(self) -> dict[str, str]:
        folder = self.root.path(f"{HOME}/project")
        return {str(file.relative_to(folder)): file.read_text() for file in folder.rglob("*.*")}

    def check_window(self, picture: Path) -> None:
        def has_longer_draft() -> bool:
            with closing(sqlite3.connect(f"{self.root.path(DATA).as_uri()}/chats.db?mode=ro", uri=True)) as history:
                return any("An unsent draft goes on" in row[0] for row in history.execute("SELECT drafts FROM chat"))

        settings = self.read(f"{DATA}/settings.json")
        with open_window(self.root, picture, self.program) as window:
            window.wait_for_chart()
            window.screen.xdotool("key", "ctrl+l", "End", "type", " goes on")
            window.wait_for("draft", has_longer_draft)
        expect(holds(self.read(f"{DATA}/settings.json"), settings), "The settings have changed.")

    def check_history(self) -> None:
        listed = self.events("chats", "list")
        expect(holds(listed, [stored["chat"] for stored in self.chats]), f"The list of chats differs: {listed}")
        for stored in self.chats:
            title = stored["chat"]["title"]
            expect(holds(self.events("chats", "sent", self.ids[title]), stored["sent"]), f"Other requests: {title}")

    def check_exports(self) -> None:
        for stored in self.chats:
            title, old = stored["chat"]["title"], stored["notebook"]
            self.events("chats", "export", self.ids[title], "--out", "export.ipynb", "--overwrite")
            new = self.read(f"{HOME}/export.ipynb")
            expect(holds(outputs(new), outputs(old)), f"Other outputs: {title}")
            text = "".join(line for cell in new["cells"] for line in cell["source"])
            lines = [line.strip() for cell in old["cells"] for line in cell["source"] if line != "%%bash\n"]
            lost = [line for line in lines if line not in text]
            expect(not lost, f"Lost from {title}: {lost}")

    def check_versions(self) -> None:
        """An export leaves an undone run out, so the exports are compared while it is redone."""
        chat = self.ids[PROJECT]
        self.events("undo", chat, "--redo")
        expect(self.project().get("undone.txt") == "comes back", f"Redo left {self.project()}")
        self.check_exports()
        self.events("undo", chat)
        self.events("undo", chat)
        before = {"notes.txt": "first draft\n", "Übersicht.csv": "a;b\n1;2\n", "out/kept.txt": "kept\n"}
        expect(self.project() == before, f"Undo left {self.project()}")

    def check_replay(self) -> None:
        runs = [event for event in self.events("replay", self.ids[CHART]) if event["type"] == "run"]
        expect([run["matches"] for run in runs] == [True, True], f"The replay differs: {runs}")

    def check_waiting_code(self) -> None:
        model = ["--base-url", f"{StandIns().url}/v1", "--model", "scripted"]
        events = self.events("run", "--chat", self.ids[WAITING], "--yes", *model)
        expect(any(event.get("stdout") == "sum 42\n" for event in events), f"The waiting code did not run: {events}")


def open_released_home(root: Root, program: str, picture: Path) -> None:
    say(f"A data folder of the first release: {picture}")
    home = ReleasedHome(root, program)
    home.check_window(picture)
    home.check_history()
    home.check_versions()
    home.check_replay()
    home.check_waiting_code()
