from __future__ import annotations

import re
from typing import Any

import pyarrow as pa
import trino

from ..columns import Rows, decimal_type, fetched
from ..faults import Fault
from ..parameters import in_utc
from ..read_only import ReadOnlyRules
from ..session import Row, Session, tls_fault
from ..statement import Statement

_TYPES = {
    "boolean": pa.bool_(),
    "tinyint": pa.int8(),
    "smallint": pa.int16(),
    "integer": pa.int32(),
    "bigint": pa.int64(),
    "real": pa.float32(),
    "double": pa.float64(),
    "varbinary": pa.binary(),
    "date": pa.date32(),
    "time": pa.time64("us"),
    "timestamp": pa.timestamp("us"),
    "timestamp with time zone": pa.timestamp("us", "UTC"),
    "interval day to second": pa.duration("us"),
}
_OWN = "table_schem != 'information_schema' AND table_cat {}"

trino.transaction.START_TRANSACTION = "START TRANSACTION READ ONLY"


def _type(name: str) -> Any:
    if found := re.fullmatch(r"decimal\((\d+), ?(\d+)\)", name):
        return decimal_type(int(found[1]), int(found[2]))
    if found := re.fullmatch(r"array\((.*)\)", name):
        item = _type(found[1])
        return pa.list_(item) if item != pa.string() or found[1].startswith("varchar") else item
    return _TYPES.get(re.sub(r"\(\d+\)", "", name).lower(), pa.string())


class Driver(Session):
    # These pass their text on to another database, outside the transaction.
    rules = ReadOnlyRules(pairs=frozenset(["query (", "raw_query (", "native_query (", "procedure (", "execute ("]))

    _connection: Any = None
    _cursor: Any = None

    def open(self) -> None:
        target = self.target
        catalog, _, schema = target.database.partition("/")
        # A server takes passwords only over TLS.
        self._is_encrypted = target.needs_tls or target.tls == "optional" and bool(target.password)
        if target.password and not self._is_encrypted:
            raise Fault("needs_tls", "Trino takes a password only over TLS.")
        self._connection = trino.dbapi.connect(
            host=f"[{target.host}]" if ":" in target.host else target.host,
            port=target.port,
            user=target.user or "retort",
            source="Retort",
            catalog=catalog or None,
            schema=schema or None,
            http_scheme="https" if self._is_encrypted else "http",
            auth=trino.auth.BasicAuthentication(target.user, target.password.encode()) if target.password else None,
            verify=target.authorities if target.tls == "verified" else False,
            max_attempts=1,
            request_timeout=None,
            encoding=None,  # Spooled results would lie on another server.
        )
        if not self.may_write:
            self._connection.start_transaction()

    def execute(self, statement: Statement) -> Rows:
        text, values = statement.bound(lambda *_: "?")
        cursor = self._cursor = self._connection.cursor()
        cursor.execute(text, list(map(in_utc, values)))  # The server would not read how the client spells an offset.
        if cursor.update_type or not cursor.description:
            cursor.fetchall()
            return Rows(changed=cursor.rowcount)
        fields = cursor.description
        return fetched([field.name for field in fields], [_type(field.type_code) for field in fields], cursor.fetchmany)

    def facts(self) -> Row:
        return self.all("SELECT 'Trino ' || version()")[0][0], self._is_encrypted, None

    def _own(self) -> str:
        catalog = self.target.database.partition("/")[0].lower().replace("'", "''")
        return _OWN.format(f"= '{catalog}'" if catalog else "!= 'system'")

    def tables(self) -> list[Row]:
        return self.all(f"""SELECT table_cat, table_schem, table_name, table_type = 'VIEW', NULL, remarks
            FROM system.jdbc.tables WHERE {self._own()}""")

    def columns(self, tables: list[str] | None) -> list[Row]:
        query = f"""SELECT table_cat, table_schem, table_name, ordinal_position, column_name, type_name,
            is_nullable != 'NO' AS nullable, remarks FROM system.jdbc.columns WHERE {self._own()}"""
        return self.of_tables(query, tables)

    def cancel(self) -> None:
        if self._cursor:
            self._cursor.cancel()

    def close(self) -> None:
        if self._connection:
            try:
                if self._connection.transaction:
                    self._connection.rollback()
            finally:
                self._connection.close()

    def explain(self, error: Exception) -> Fault:
        if isinstance(error, trino.exceptions.TrinoQueryError):
            code = "wrote" if error.error_name == "READ_ONLY_VIOLATION" else "statement"
            return Fault(code, re.sub(r"^line \d+:\d+: ", "", error.message), *(error.error_location or ()))
        text = str(error)
        if found := re.search(r"\[SSL[^(]*|hostname .* doesn.t match[^)]*", text):
            return tls_fault(found[0])
        if re.search(r"(error|transaction:) 40[13]", text):
            return Fault("login", text)
        is_loss = isinstance(error, (OSError, trino.exceptions.OperationalError, trino.exceptions.HttpError))
        return Fault("dropped" if is_loss or self._cursor is None else "statement", text)
