"""The first lines of a SQL cell. An exported script has a copy of this file, so it imports nothing of Retort's."""


def read_heading(cell: str) -> tuple[str | None, str | None]:
    """What `-- on:` and `-- into:` name, among the comments that a cell begins with."""
    import re

    found: dict[str, str] = {}
    for line in cell.removeprefix("\ufeff").splitlines():
        if line.strip() and not line.lstrip().startswith("--"):
            break
        if named := re.fullmatch(r"--\s*(on|into)\s*:\s*(.*)", line.strip(), re.IGNORECASE):
            found.setdefault(named[1].lower(), named[2])
    return found.get("on"), found.get("into")
