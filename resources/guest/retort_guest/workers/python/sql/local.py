"""SQL with no connection. An exported script has a copy of this file, so it imports nothing of Retort's."""

import typing


def with_exact_types(relation: typing.Any) -> typing.Any:
    """Of a DuckDB relation. What Arrow would get as raw bytes, or changed, comes as text."""
    inexact = ("BIT", "UHUGEINT", "BIGNUM", "VARINT", "TIME WITH TIME ZONE")
    casts = ["::VARCHAR" if str(kind) in inexact else "" for kind in relation.types]
    names = (name.replace('"', '""') for name in relation.columns)
    cells = (f'#{at}{cast} AS "{name}"' for at, (cast, name) in enumerate(zip(casts, names), 1))
    return relation.project(", ".join(cells)) if any(casts) else relation


def with_usual_parameters(query: str, parameters: typing.Any) -> tuple[str, typing.Any]:
    """As a connection takes them: DuckDB knows neither :name, nor a list as the value for IN (?)."""
    import itertools
    import re
    from collections.abc import Iterable, Mapping

    if parameters is None:
        return query, None
    is_named = isinstance(parameters, Mapping)
    given = dict(parameters) if is_named else dict(enumerate(parameters, 1))
    numbers = itertools.count(1)
    unused = {} if is_named else dict(given)  # DuckDB complains of these.
    values: dict[str, typing.Any] = {}

    def marked(found: re.Match[str]) -> str:
        slot = found["inside"] or found["slot"] or ""
        key = next(numbers) if slot == "?" else int(slot[1:]) if slot[1:].isdigit() else slot[1:]
        if key not in given:
            return found[0]
        value = given[key]
        unused.pop(key, None)
        is_list = isinstance(value, Iterable) and not isinstance(value, (str, bytes, bytearray, Mapping))
        items = value if found["inside"] and is_list else [value]
        own = {f"value_{at}": item for at, item in enumerate(items, len(values) + 1)}
        values.update(own)
        marks = ", ".join(f"${name}" for name in own) or "SELECT NULL WHERE false"
        return f"IN ({marks})" if found["inside"] else marks

    slot = r"""\?|\$\w+|(?<![\w:\])'"]):[^\W\d]\w*"""
    quoted = r"""(?<!\w)E'(?:[^'\\]|\\.)*'|'[^']*'|"[^"]*"|(?P<tag>\$(?:[^\W\d]\w*)?\$).*?(?P=tag)"""
    pattern = rf"(?is){quoted}|--[^\r\n]*|/\*.*?\*/|\bIN\s*\(\s*(?P<inside>{slot})\s*\)|(?P<slot>{slot})"
    marked_query = re.sub(pattern, marked, query)
    return marked_query, values | {f"unused_{key}": value for key, value in unused.items()}


def query_duckdb(query: str, parameters: object, names: dict[str, object], inner: dict[str, object]) -> typing.Any:
    """A reader of Arrow batches, or None for a statement without rows. Variables among the names are tables."""
    import functools
    import importlib

    query, parameters = with_usual_parameters(query, parameters)
    duckdb = importlib.import_module("duckdb")
    connection = duckdb.default_connection()
    connection.execute("SET enable_progress_bar = false")  # It would make each run's output another.
    if any(each.type != duckdb.StatementType.SELECT for each in connection.extract_statements(query)):
        names.setdefault("duckdb", duckdb)  # What it makes lives in the module, and is saved or made again with it.
    # DuckDB looks for variables in the frame that calls it.
    relation = eval("_query()", names, {**inner, "_query": functools.partial(connection.sql, query, params=parameters)})
    if relation is None:
        return None
    read = functools.partial(with_exact_types(relation).to_arrow_reader, 65_536)
    return eval("_read()", names, {**inner, "_read": read})
