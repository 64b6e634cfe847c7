"""SQL with no connection. An exported script has a copy of this file, so it imports nothing of Retort's."""

import typing


def with_exact_types(relation: typing.Any) -> typing.Any:
    """Of a DuckDB relation. What Arrow would get as raw bytes, or changed, comes as text."""
    inexact = ("BIT", "UHUGEINT", "BIGNUM", "VARINT", "TIME WITH TIME ZONE")
    casts = ["::VARCHAR" if str(kind) in inexact else "" for kind in relation.types]
    names = (name.replace('"', '""') for name in relation.columns)
    cells = (f'#{at}{cast} AS "{name}"' for at, (cast, name) in enumerate(zip(casts, names), 1))
    return relation.project(", ".join(cells)) if any(casts) else relation


def query_duckdb(query: str, parameters: object, names: dict[str, object], inner: dict[str, object]) -> typing.Any:
    """A reader of Arrow batches, or None for a statement without rows. Variables among the names are tables."""
    import functools
    import importlib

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
