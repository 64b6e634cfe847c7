"""Lists a catalogue's untranslated strings as JSON, and merges the same JSON back once it is filled in."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.sax.saxutils import escape, quoteattr

sys.dont_write_bytecode = True

from lint.catalogues import MARK, MARK_KEY, Message, fault_in, form_count, messages  # noqa: E402


def untranslated(root: ElementTree.Element) -> list[dict[str, Any]]:
    language = root.get("language", "")
    entries = []
    for message in messages(root):
        if message.key == MARK_KEY or not (message.state == "unfinished" or fault_in(message.forms, message, language)):
            continue
        context, source, comment = message.key
        hints = {name: text for name, text in [("comment", comment), ("note", message.note)] if text}
        blank = [""] * form_count(message, language) if message.plural else ""
        entries.append({"context": context, "source": source, **hints, "translation": blank})
    return entries


def merge(root: ElementTree.Element, entries: list[dict[str, Any]]) -> list[str]:
    """Takes what is sound, passes over what is blank, and returns the faults of the rest."""
    known = {message.key: message for message in messages(root)}
    if MARK_KEY in known:
        _translate(known[MARK_KEY], [MARK])
    faults = []
    for entry in entries:
        message = known.get((entry["context"], entry["source"], entry.get("comment", "")))
        forms = entry["translation"] if isinstance(entry["translation"], list) else [entry["translation"]]
        if not any(forms):
            continue
        fault = fault_in(forms, message, root.get("language", "")) if message else "is not in the catalogue"
        if message and not fault:
            _translate(message, forms)
        else:
            faults.append(f"{entry['context']}: {entry['source']!r} {fault}")
    return faults


def _translate(message: Message, forms: list[str]) -> None:
    message.element.clear()
    for form in forms:
        holder = ElementTree.SubElement(message.element, "numerusform") if message.plural else message.element
        holder.text = form


def _as_lupdate_writes(element: ElementTree.Element, depth: int = -1) -> str:
    indent = "    " * depth
    start = element.tag + "".join(f" {name}={quoteattr(value)}" for name, value in element.items())
    if len(element):
        inside = "\n" + "".join(_as_lupdate_writes(child, depth + 1) for child in element) + indent
    else:
        inside = escape(element.text or "", {'"': "&quot;", "'": "&apos;"})
    return f"{indent}<{start}>{inside}</{element.tag}>\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("list").add_argument("catalogue", type=Path)
    merging = commands.add_parser("merge")
    merging.add_argument("catalogue", type=Path)
    merging.add_argument("translations", type=Path)
    options = parser.parse_args()

    try:
        root = ElementTree.parse(options.catalogue).getroot()
        if options.command == "list":
            print(json.dumps(untranslated(root), ensure_ascii=False, indent=1))
            return 0
        faults = merge(root, json.loads(options.translations.read_text(encoding="utf-8")))
    except (OSError, ValueError, ElementTree.ParseError) as error:
        sys.exit(f"Cannot read the input: {error}")
    except (KeyError, TypeError, AttributeError):
        sys.exit(f"{options.translations} must list objects with the texts context, source and translation.")
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    options.catalogue.write_text(header + _as_lupdate_writes(root), encoding="utf-8")
    print(*faults, f"{len(untranslated(root))} left to translate", sep="\n", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
