"""KIND PLACE: runs the statements on stdin, and prints their rows. For databases with no client program."""

import sys
from typing import Any


def connect(kind: str, place: str) -> Any:
    if kind == "flightsql":
        from adbc_driver_flightsql import dbapi

        return dbapi.connect(f"grpc://127.0.0.1:{place}", autocommit=True)
    if kind == "duckdb":
        import duckdb

        return duckdb.connect(place)
    import sqlite3

    connection = sqlite3.connect(place, isolation_level=None)
    connection.execute("PRAGMA synchronous = OFF")
    return connection


connection = connect(*sys.argv[1:])
cursor = connection.cursor()
rows = []
for statement in filter(str.strip, sys.stdin.read().split(";\n")):
    cursor.execute(statement)
    rows += cursor.fetchall()
cursor.close()
connection.close()
print("\n".join("\t".join(map(str, row)) for row in rows))
