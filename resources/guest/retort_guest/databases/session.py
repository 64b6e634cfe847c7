"""What each kind of database provides."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from .columns import Rows
from .faults import Fault
from .read_only import ReadOnlyRules
from .statement import Statement, Values
from .syntax import Syntax

Row = tuple[Any, ...]

_BAD_CERTIFICATE = ("certificate", "x509", "hostname mismatch")


@dataclass
class Target:
    host: str = ""  # The server's own name, which its certificate must have.
    port: int = 0
    local_port: int = 0  # On this sandbox's loopback, which leads to the server.
    database: str = ""
    user: str = ""
    password: str = field(default="", repr=False)
    tls: str = "verified"  # Or unverified, off, or optional.
    authorities: str = ""  # A file of certificates.
    file: str = ""

    @property
    def needs_tls(self) -> bool:
        return self.tls in ("verified", "unverified")


def tls_fault(text: str) -> Fault:
    return Fault("certificate" if any(word in text.lower() for word in _BAD_CERTIFICATE) else "no_tls", text)


class Session:
    """One login, for one request. Unless it `may_write`, it is in a transaction that `close` rolls back."""

    syntax = Syntax()
    other_readings: tuple[Syntax, ...] = ()  # Where a server may split a statement otherwise.
    rules = ReadOnlyRules()
    quotes = '""'
    first_rows = "SELECT * FROM {table} LIMIT {rows}"

    # Product, whether the line is encrypted, and whether the user could write.
    FACTS = ""
    # Each of these begins with a table's catalog (or NULL), schema and name, the last of them called table_name.
    # Whether it is a view, its rough number of rows, and its comment.
    TABLES = ""
    # A column's position, name, type, whether it may be NULL, and its comment.
    COLUMNS = ""
    # A key's name, and a position in it, the column there, and the schema, table and column it refers to, if any.
    KEYS = ""

    def __init__(self, target: Target, may_write: bool, announce: Callable[[str], None]) -> None:
        self.target = target
        self.may_write = may_write
        self.announce = announce

    def open(self) -> None:
        raise NotImplementedError

    def execute(self, statement: Statement) -> Rows:
        raise NotImplementedError

    def cancel(self) -> None:
        """Called from another thread, at any time after `open`, and perhaps again."""
        raise NotImplementedError

    def close(self) -> None:
        """Also after a failure of `open`."""
        raise NotImplementedError

    def explain(self, error: Exception) -> Fault:
        """What a driver's exception means."""
        raise NotImplementedError

    def run(self, statement: Statement) -> Rows:
        self.announce(statement.text)
        return self.execute(statement)

    def all(self, query: str, values: Values = None) -> list[Row]:
        rows = self.run(Statement(query, self.syntax, values))
        return [row for arrays in rows.batches for row in zip(*(array.to_pylist() for array in arrays))]

    def facts(self) -> Row:
        return self.all(self.FACTS)[0]

    def tables(self) -> list[Row]:
        return self.all(self.TABLES)

    def columns(self, tables: list[str] | None) -> list[Row]:
        """Of the tables with these names, or of all."""
        return self.of_tables(self.COLUMNS, tables)

    def keys(self, tables: list[str]) -> list[Row]:
        return self.of_tables(self.KEYS, tables) if self.KEYS else []

    def of_tables(self, query: str, tables: list[str] | None) -> list[Row]:
        if tables is None:
            return self.all(query)
        return self.all(f"SELECT * FROM ({query}) listed WHERE table_name IN (?)", [tables])
