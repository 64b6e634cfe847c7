"""Writes the chat that plain_agent.py kept, in the format of the file's ending.

plain_export.py DATABASE FILE
"""

from __future__ import annotations

import html
import json
import sqlite3
import sys
from pathlib import Path

parts: list[tuple[str, str]] = []
for (body,) in sqlite3.connect(sys.argv[1]).execute("SELECT body FROM message"):
    message = json.loads(body)
    parts.append(("output" if message["role"] == "tool" else "markdown", message["content"]))
    parts += [("code", json.loads(call["function"]["arguments"])["code"]) for call in message.get("tool_calls", [])]

file = Path(sys.argv[2])
match file.suffix:
    case ".md":
        file.write_text("\n\n".join(text if kind == "markdown" else f"```\n{text}\n```" for kind, text in parts))
    case ".html":
        file.write_text("\n".join(f"<pre class={kind}>{html.escape(text)}</pre>" for kind, text in parts))
    case ".py":
        file.write_text("\n".join(text if kind == "code" else f"# {text!r}" for kind, text in parts))
    case ".ipynb":
        cells: list[dict[str, object]] = []
        for kind, text in parts:
            if kind == "output":
                cells[-1]["outputs"] = [{"output_type": "stream", "name": "stdout", "text": text}]
            else:
                cells.append({"cell_type": kind, "metadata": {}, "source": text})
        file.write_text(json.dumps({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": cells}, indent=1))
    case ".docx":
        import docx

        document = docx.Document()
        for _, text in parts:
            document.add_paragraph(text)
        document.save(str(file))
    case ".pdf":
        import typst

        source = "\n\n".join(f"#{'text' if kind == 'markdown' else 'raw'}({json.dumps(text)})" for kind, text in parts)
        file.write_bytes(typst.compile(source.encode()))
