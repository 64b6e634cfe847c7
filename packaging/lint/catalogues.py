"""Reads Qt's translation catalogues, and checks them against the strings in the source."""

from __future__ import annotations

import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

LANGUAGES = ("de", "es", "zh_CN")
MARK = "model-translated"
PLACEHOLDER = re.compile(r"%L?(\d\d?|n)")
MOST_PROBLEMS_SHOWN = 20

Key = tuple[str, str, str]  # The context, the source text, and the comment that tells equal texts apart.
MARK_KEY: Key = ("Catalogue", "Origin of this catalogue", "")


@dataclass(frozen=True)
class Message:
    key: Key
    plural: bool
    note: str
    element: ElementTree.Element

    @property
    def state(self) -> str:
        return self.element.get("type", "finished")

    @property
    def forms(self) -> list[str]:
        holders = self.element.findall("numerusform") if self.plural else [self.element]
        return [holder.text or "" for holder in holders]


def messages(root: ElementTree.Element) -> Iterator[Message]:
    for context in root.findall("context"):
        for message in context.findall("message"):
            key = (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", ""))
            translation = message.find("translation")
            if translation is None:
                translation = ElementTree.SubElement(message, "translation", type="unfinished")
            yield Message(key, message.get("numerus") == "yes", message.findtext("extracomment", ""), translation)


def form_count(message: Message, language: str) -> int:
    return 2 if message.plural and not language.startswith("zh") else 1


def fault_in(forms: list[str], message: Message, language: str) -> str | None:
    """Why these texts cannot be the message's translation."""
    source = message.key[1]
    if len(forms) != form_count(message, language):
        return f"needs {form_count(message, language)} form(s)"
    if not all(form.strip() for form in forms):
        return "is empty"
    wanted = {found.group() for found in PLACEHOLDER.finditer(source)}
    if any({found.group() for found in PLACEHOLDER.finditer(form)} != wanted for form in forms):
        return "has other placeholders than its source"
    return None


def problems_in(catalogue: Path, language: str, in_source: list[Message]) -> list[str]:
    try:
        root = ElementTree.parse(catalogue).getroot()
    except (OSError, ElementTree.ParseError) as error:
        return [f"cannot be read: {error}"]
    present = {message.key: message for message in messages(root)}
    # The English catalogue holds only the plural forms.
    wanted = {message.key: message for message in in_source if message.plural or language != "en"}

    problems = []
    if root.get("language") != language:
        problems.append(f'is not declared as language="{language}"')
    if language != "en" and (MARK_KEY not in present or present[MARK_KEY].forms != [MARK]):
        problems.append(f'lacks its mark: "{MARK_KEY[1]}" must be translated as "{MARK}"')
    for key in sorted(wanted.keys() | present.keys()):
        if fault := _fault_of(wanted.get(key), present.get(key), language):
            problems.append(f"{key[0]}: {key[1]!r} {fault}")
    return problems


def _fault_of(wanted: Message | None, present: Message | None, language: str) -> str | None:
    if present is None:
        return "is missing"
    if wanted is None or wanted.plural != present.plural or present.state in ("vanished", "obsolete"):
        return "is stale"
    return "is unfinished" if present.state == "unfinished" else fault_in(present.forms, present, language)


def scan(command: list[str], checkout: Path) -> list[Message]:
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(folder, "fresh.ts")
        subprocess.run([*command, "-ts", str(fresh)], cwd=checkout, check=True, stdout=subprocess.DEVNULL)
        return list(messages(ElementTree.parse(fresh).getroot()))


def check_catalogues(checkout: Path, build: Path) -> bool:
    print("==> catalogues", flush=True)
    in_source = scan((build / "translations/scan-command").read_text().splitlines(), checkout)
    folder = checkout / "translations"
    others = {file.stem.removeprefix("retort_") for file in folder.glob("retort_*.ts")}
    passed = True
    for language in sorted({"en", *LANGUAGES, *others}):
        problems = problems_in(folder / f"retort_{language}.ts", language, in_source)
        for problem in problems[:MOST_PROBLEMS_SHOWN]:
            print(f"translations/retort_{language}.ts: {problem}")
        if len(problems) > MOST_PROBLEMS_SHOWN:
            print(f"translations/retort_{language}.ts: and {len(problems) - MOST_PROBLEMS_SHOWN} more")
        passed = passed and not problems
    if not passed:
        print("==> docs/dev/building.md says how to bring the catalogues up to date")
    return passed
