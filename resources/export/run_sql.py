# To ask a database afresh, put a connection that pandas.read_sql takes here, under the name that the chat used.
# Without one, a query gets the result that it got in the chat, from the folder that comes with a zip export.
CONNECTIONS: dict[str, object] = {}
QUERY_RESULTS = __import__("os").path.abspath("query-results")


def _stored_query(query: str, on: str, parameters: object) -> dict[str, object] | None:
    """The same query gets its results in the order of the chat."""
    import json

    names = globals()
    if parameters is not None:
        exec(names["_PARAMETER_CODE"], encoding := {"__name__": "parameters"})
        parameters = json.loads(json.dumps(encoding["encode"](parameters)))  # type: ignore[operator]
    wanted = [on.lower(), query.strip(), parameters]
    stored = names["STORED_QUERIES"]
    matches = [each for each in stored if [each["on"], each["query"], each["parameters"]] == wanted]
    if len(matches) > 1:
        stored.remove(matches[0])
    return matches[0] if matches else None


def _only_reads(query: str) -> bool:
    """For a statement that the chat did not send in these very words, as happens when the data are new."""
    import re

    code = re.sub(r"""(?s)'[^']*'|"[^"]*"|--[^\r\n]*|/\*.*?\*/""", " ", query)
    is_query = re.match(r"(?i)[\s(]*(select|with|values|table|from|show|describe)\b", code)
    return bool(is_query) and not re.search(r"(?i)\b(into|insert|update|delete|merge|create)\b|;\s*\S", code)


def sql(query: str, on: str | None = None, parameters: object = None) -> object:
    """As in Retort, but nothing that the chat wrote to a database is written again."""
    import importlib
    import os
    import sys

    names, pandas = globals(), importlib.import_module("pandas")
    if on is None:
        reader = names["query_duckdb"](query, parameters, names, dict(sys._getframe(1).f_locals))
        table = None if reader is None else reader.read_all()
        return None if table is None else names["exact_frame"](table.column_names, table.columns)
    stored = _stored_query(query, on, parameters) or {}
    if stored.get("error"):
        raise RuntimeError(stored["error"])
    connection = {name.lower(): each for name, each in CONNECTIONS.items()}.get(on.lower())
    wrote = {each["write"] for each in names["STORED_QUERIES"] if each["query"] == query.strip() and not each["error"]}
    if stored.get("write") or (not stored and (True in wrote or not (wrote or _only_reads(query)))):
        print(f"A statement that writes to {on} is not repeated.", file=sys.stderr)
        if not stored:
            return None
    elif connection is not None:
        return pandas.read_sql(query, connection, params=parameters)
    if stored and not stored["result"]:
        return None if stored["changed"] == -1 else pandas.DataFrame({"rows_changed": [stored["changed"]]})
    if not stored or not os.path.exists(path := os.path.join(QUERY_RESULTS, str(stored["result"]))):
        raise RuntimeError(f"No result of this query is here. Export the chat as a zip, or add {on!r} to CONNECTIONS.")
    with importlib.import_module("pyarrow.ipc").open_stream(path) as reader:
        table = reader.read_all()
    return names["exact_frame"](table.column_names, table.columns)


def run_sql(cell: str, may_fail: bool = False, query: object = sql) -> None:
    """Runs a SQL cell, even where a variable has taken the name `sql`."""
    import builtins
    import sys

    names = globals()
    on, into = names["read_heading"](cell)
    try:
        frame = eval("_query(_cell, _on)", names, {"_query": query, "_cell": cell, "_on": on})
    except Exception as error:
        if not may_fail:
            raise
        print(f"This cell failed, as in the chat: {error!r}", file=sys.stderr)
        return
    if frame is not None:
        names.update({into: frame} if into else {})
        vars(builtins)["display"](frame)
