from __future__ import annotations

import datetime
import decimal
import itertools
import math
import re
from pathlib import Path
from typing import Any

import adbc_driver_flightsql
import adbc_driver_manager as manager
import pyarrow as pa

from ..adbc import AdbcSession, reader_of
from ..columns import Rows, from_arrow
from ..faults import Fault
from ..names import quoted_name
from ..read_only import ReadOnlyRules
from ..session import Row, tls_fault
from ..statement import Statement
from ..syntax import DOLLARS, Syntax, quoted

_OPTION = "adbc.flight.sql.client_option."
_SPARK_COLUMN = re.compile(r"^ \|-- (.*): (.*) \(nullable = (\w+)\)$", re.MULTILINE)


def _literal(_: int, value: Any) -> str:
    """For a server that binds nothing, and only for values that every dialect reads alike."""
    if value is None or isinstance(value, bool):
        return "NULL" if value is None else str(value).upper()
    if isinstance(value, (int, float, decimal.Decimal)) and math.isfinite(value):
        return f"({value:.17e})" if isinstance(value, float) else f"({decimal.Decimal(value):f})"
    if isinstance(value, datetime.date):
        return f"{'TIMESTAMP' if isinstance(value, datetime.datetime) else 'DATE'} '{value}'"
    if isinstance(value, str) and not re.search(r"['\"`\\$\x00-\x1f]|/\*|\*/", value):
        return f"'{value}'"
    raise Fault("parameters", "This server binds no parameters, and a value has no safe spelling without that.")


class Driver(AdbcSession):
    syntax = Syntax((quoted("'"), quoted('"'), quoted("`")))
    # The engine is unknown and there is no read-only transaction, so a statement must be harmless however it is read.
    other_readings = tuple(
        Syntax((*dollars, quoted("'", backslashes), quoted('"', backslashes), quoted("`")), comment, nests)
        for dollars, backslashes, comment, nests in itertools.product(
            ((), (DOLLARS,)), (False, True), (r"--[^\r\n]*", r"(?:--|#|//)[^\n]*"), (False, True)
        )
    )
    rules = ReadOnlyRules(words=frozenset(["merge", "overwrite"]))

    _database: Any = None

    def open(self) -> None:
        target = self.target
        options = {_OPTION + "with_max_msg_size": str(256 << 20), _OPTION + "authority": f"{target.host}:{target.port}"}
        if target.tls == "verified":
            options[_OPTION + "tls_root_certs"] = Path(target.authorities).read_text()
        elif target.needs_tls:
            options[_OPTION + "tls_skip_verify"] = "true"
        if target.user and target.password:
            options |= {"username": target.user, "password": target.password}
        elif target.password:
            options["adbc.flight.sql.authorization_header"] = f"Bearer {target.password}"
        if target.database:
            options["adbc.flight.sql.rpc.call_header.database"] = target.database
        scheme = "grpc+tls" if target.needs_tls else "grpc"
        self._database = adbc_driver_flightsql.connect(f"{scheme}://127.0.0.1:{target.local_port}", options)
        self.connection = manager.AdbcConnection(self._database)

    def execute(self, statement: Statement) -> Rows:
        text, values = statement.bound(lambda *_: "?")
        self.prepare(text)
        try:
            if values:
                self.statement.prepare()
        except manager.NotSupportedError:
            self.prepare(statement.bound(_literal)[0])
            values = []
        self.bind([pa.array([value]) for value in values])
        self.read()
        rows = from_arrow(self.reader)
        if not rows.names:  # The statement has run only once its stream has ended.
            self.reader.read_all()
        return rows

    def facts(self) -> Row:
        self.all("SELECT 1")
        told = reader_of(self.connection.get_info()).read_all().to_pylist()
        vendor = [row["info_value"] for row in told if row["info_name"] in (0, 1)]
        return " ".join(each for each in vendor if not each.startswith("(")), self.target.needs_tls, None

    def tables(self) -> list[Row]:
        return [(*path, is_view, None, None) for path, is_view, _ in self._objects(manager.GetObjectsDepth.TABLES)]

    def columns(self, tables: list[str] | None) -> list[Row]:
        listed = self._objects(manager.GetObjectsDepth.ALL)
        return [(*path, at, *column, None) for path, _, columns in listed for at, column in enumerate(columns)]

    def _objects(self, depth: Any) -> list[tuple[Row, bool, list[Row]]]:
        """Each table's path, whether it is a view, and the name, type and nullability of its columns."""
        try:
            catalogs = reader_of(self.connection.get_objects(depth)).read_all().to_pylist()
        except manager.NotSupportedError:
            return self._spark_objects()
        return [
            (
                (catalog["catalog_name"], schema["db_schema_name"], table["table_name"]),
                "VIEW" in table["table_type"].upper(),
                [
                    (column["column_name"], column["xdbc_type_name"] or "", column["xdbc_nullable"] != 0)
                    for column in table["table_columns"] or ()
                ],
            )
            for catalog in catalogs
            for schema in catalog["catalog_db_schemas"] or ()
            for table in schema["db_schema_tables"] or ()
            if schema["db_schema_name"] not in ("information_schema", "pg_catalog")
        ]

    def _spark_objects(self) -> list[tuple[Row, bool, list[Row]]]:
        """Engines that speak Spark's SQL, such as Sail, lack the protocol's own catalog."""
        self.quotes = "``"
        return [
            (
                (None, schema, name),
                "\nType: VIEW" in about,
                [(column, kind, nullable == "true") for column, kind, nullable in _SPARK_COLUMN.findall(about)],
            )
            for schema, *_ in self.all("SHOW DATABASES")
            for _, name, _, about in self.all(f"SHOW TABLE EXTENDED IN {quoted_name(schema, '``')} LIKE '*'")
        ]

    def cancel(self) -> None:
        (self.statement or self.connection).cancel()

    def close(self) -> None:
        try:
            super().close()
        finally:
            if self._database is not None:
                self._database.close()

    def explain(self, error: Exception) -> Fault:
        text = re.sub(r"^\w+: (\[Flight ?SQL\] )?", "", str(error))
        if re.search(r"authentication handshake failed", text):
            return tls_fault(text)
        if "Unauthenticated" in text or str(error).startswith("UNAUTHENTICATED"):
            return Fault("login", text)
        if "(Unavailable" in text or "code = Unavailable" in text or self.connection is None:
            return Fault("dropped", text)
        return Fault("statement", re.sub(r" \(\w+; \w+\)$", "", text))
