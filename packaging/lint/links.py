"""Keeps the manual's pages from being named where they do not exist. lychee checks the links in Markdown."""

from __future__ import annotations

import re
from pathlib import Path

from project_files import CHECKOUT

# Not a part of a web address, which is another project's page.
PAGE = re.compile(r"https?://\S+|\b(docs/[a-z0-9/_-]+\.md)\b")


def check_named_pages(files: list[Path]) -> bool:
    passed = True
    for file in files:
        for number, line in enumerate(file.read_text(encoding="utf-8", errors="replace").splitlines(), 1):
            for page in PAGE.findall(line):
                if page and not (CHECKOUT / page).is_file():
                    print(f"{file.relative_to(CHECKOUT).as_posix()}:{number}: there is no {page}")
                    passed = False
    return passed
