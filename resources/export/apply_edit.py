def apply_edit(diff: str) -> None:
    """Changes text files as an edit did in the chat, and keeps their encoding and line ends.

    If a file is not as the edit found it, none is changed.
    """
    import codecs
    import os
    import re
    from pathlib import Path

    def decoded(data: bytes) -> tuple[str, str]:
        wide = [name for name in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be") if data.startswith(mark(name))]
        try:
            return data.decode(encoding := (*wide, "utf-8")[0]), encoding
        except UnicodeDecodeError:
            return data.decode("latin-1"), "latin-1"

    def mark(encoding: str) -> bytes:
        return codecs.encode("\ufeff", encoding)

    rest = diff.strip("\n").split("\n")[::-1]
    results = {}
    while rest:
        is_new = rest.pop() == "--- /dev/null"
        path = Path(globals()["START_FOLDER"], rest.pop().removeprefix("+++ b/"))
        text, encoding = decoded(b"" if is_new else path.read_bytes())
        body = text.removeprefix("\ufeff")
        old = re.findall(r"(?!\Z)([^\r\n]*)(\r\n|\n|\r|)", body)
        usual = max(("\n", "\r\n", "\r"), key=[end for _, end in old].count)
        new, place = [], 0
        while rest and (hunk := re.fullmatch(r"@@ -(\d+),(\d+) \+\d+,(\d+) @@", rest[-1])):
            rest.pop()
            start, old_count, new_count = map(int, hunk.groups())
            new += old[place : (place := max(start - 1, 0))]
            while old_count or new_count:
                sign, line = rest[-1][:1], rest.pop()[1:]
                kept = (line, "")
                if sign != "+":
                    kept = old[place] if place < len(old) else ("\n", "")
                    if kept[0] != line and not (line.endswith("…") and kept[0].startswith(line[:-1])):
                        raise RuntimeError(f"Line {place + 1} of {path.name} is not as the edit found it.")
                    place, old_count = place + 1, old_count - 1
                if sign != "-":
                    new.append(kept)
                    new_count -= 1
        lines = [line + (end or usual) for line, end in new + old[place:]]
        if lines and old and not old[-1][1]:
            lines[-1] = lines[-1].rstrip("\r\n") or lines[-1]
        results[path] = (text[: len(text) - len(body)] + "".join(lines)).encode(encoding)
    for path, data in results.items():
        os.makedirs(path.parent, exist_ok=True)
        path.write_bytes(data)
