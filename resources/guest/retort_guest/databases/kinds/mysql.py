from __future__ import annotations

import re
import ssl
from collections.abc import Callable, Sequence
from typing import Any

import pyarrow as pa
import pymysql
from pymysql.constants import FIELD_TYPE, FLAG

from ..columns import Rows, decimal_type, fetched
from ..faults import Fault
from ..mysql_floats import execute_with_exact_floats, prepare
from ..mysql_timestamps import query_in_utc
from ..parameters import has_zone, in_utc
from ..read_only import QUERIES, ReadOnlyRules
from ..session import Row, Session, tls_fault
from ..statement import Statement
from ..syntax import Syntax, quoted

_BINARY = 63
_INTEGERS = (FIELD_TYPE.TINY, FIELD_TYPE.SHORT, FIELD_TYPE.INT24, FIELD_TYPE.LONG, FIELD_TYPE.YEAR)
_TYPES = {
    **dict.fromkeys(_INTEGERS, pa.int64()),
    FIELD_TYPE.FLOAT: pa.float32(),
    FIELD_TYPE.DOUBLE: pa.float64(),
    FIELD_TYPE.BIT: pa.uint64(),
    FIELD_TYPE.DATE: pa.date32(),
    FIELD_TYPE.DATETIME: pa.timestamp("us"),
    FIELD_TYPE.TIME: pa.duration("us"),
    FIELD_TYPE.JSON: pa.string(),
    FIELD_TYPE.NULL: pa.null(),
}
_READING_RIGHTS = {"SELECT", "USAGE", "SHOW VIEW", "SHOW DATABASES", "PROCESS", "REFERENCES", "PROXY"}
_LOGIN_ERRORS = (1044, 1045, 1130, 1698, 1862, 3118, 4151)
_LOSSES = (0, 1053, 1927, 2003, 2006, 2013, 2014)
# Warnings that a value or the rows were cut short: by GROUP_CONCAT, the largest packet, or a limit on the work.
_SHORTENINGS = (1260, 1301, 1931)
# So that no setting of the server's cuts a result short.
_UNCUT = "SET sql_select_limit = 18446744073709551615, group_concat_max_len = @@max_allowed_packet"
# The driver would drop the zone.
_IN_SERVER_ZONE = "CONVERT_TZ(%s, '+00:00', @@time_zone)"
_OWN = """(table_schema = database() OR database() IS NULL
    AND table_schema NOT IN ('mysql', 'sys', 'information_schema', 'performance_schema'))"""
_TABLE = "NULL AS catalog_name, table_schema AS schema_name, table_name AS table_name"


def _without_zero(convert: Callable[[str], Any]) -> Callable[[str], Any]:
    def read(text: str) -> Any:
        value = None if text.startswith("0000-00-00") else convert(text)
        if isinstance(value, str):
            raise Fault("value", f"{text} is no real date")
        return value

    return read


_CONVERSIONS = dict(pymysql.converters.conversions)
for _kind in (FIELD_TYPE.DATE, FIELD_TYPE.DATETIME, FIELD_TYPE.TIMESTAMP):
    _CONVERSIONS[_kind] = _without_zero(_CONVERSIONS[_kind])


def _bits_reader(field: Any, has_windows: bool) -> Callable[[bytes], int]:
    """A stored BIT comes as bytes and a computed one as digits. That of a window is marked as digits, but is bytes."""

    def read(sent: bytes) -> int:
        if not (field.flags & FLAG.BINARY and sent.isdigit()):
            return int.from_bytes(sent)
        if has_windows and len(sent) == (field.length + 7) // 8 and int.from_bytes(sent) >> field.length == 0:
            raise Fault("statement", f"The server's value for {field.name} has two readings. Add 0 to that column.")
        return int(sent)

    return read


class Driver(Session):
    syntax = Syntax((quoted("'", True), quoted('"', True), quoted("`"), r"/\*M?!.*?\*/"), r"(?:#|--(?=\s|\Z))[^\n]*")
    # A file is no part of a transaction, and the server runs what is in a comment that begins so.
    rules = ReadOnlyRules(anywhere=r"into\s*(?:(?:/\*|#|--)[\s\S]*?)?(outfile|dumpfile)\b|/\*M?!")
    quotes = "``"

    TABLES = f"""SELECT {_TABLE}, table_type LIKE '%VIEW', table_rows, nullif(table_comment, 'VIEW')
        FROM information_schema.tables WHERE {_OWN}"""
    COLUMNS = f"""SELECT {_TABLE}, ordinal_position, column_name, CAST(column_type AS CHAR) AS type,
        is_nullable = 'YES' AS nullable, CAST(column_comment AS CHAR) AS comment
        FROM information_schema.columns WHERE {_OWN}"""
    KEYS = f"""SELECT {_TABLE}, constraint_name, ordinal_position, column_name, referenced_table_schema,
        referenced_table_name, referenced_column_name FROM information_schema.key_column_usage
        WHERE {_OWN} AND (constraint_name = 'PRIMARY' OR referenced_table_name IS NOT NULL)"""

    _connection: Any = None
    _zone: str | None = None

    def _connect(self) -> Any:
        target, context = self.target, None
        if target.needs_tls:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            if target.tls == "verified":
                context.load_verify_locations(target.authorities)
            else:
                context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        return pymysql.connect(
            host=target.host,
            user=target.user,
            password=target.password.encode(),
            database=target.database or None,
            ssl=context,
            ssl_disabled=target.tls == "off",
            conv=_CONVERSIONS,
            autocommit=self.may_write,
            binary_prefix=True,
            program_name="Retort",
        )

    def open(self) -> None:
        self._connection = self._connect()
        cursor = self._connection.cursor()
        cursor.execute("SELECT IF(@@time_zone = 'SYSTEM', @@system_time_zone, @@time_zone)")
        self._zone = "UTC" if cursor.fetchone()[0] in ("UTC", "+00:00", "Etc/UTC") else None
        cursor.execute(_UNCUT)
        if not self.may_write:
            cursor.execute("SET SESSION TRANSACTION READ ONLY")
            cursor.execute("START TRANSACTION READ ONLY")

    def execute(self, statement: Statement) -> Rows:
        text, values = statement.bound(lambda _, value: _IN_SERVER_ZONE if has_zone(value) else "%s", True)
        values = list(map(in_utc, values))
        cursor = self._connection.cursor(pymysql.cursors.SSCursor)
        text = cursor.mogrify(text, values or None)
        asked = prepare(self._connection, text) if statement.verb in QUERIES else None
        are_timestamps = [field.type_code == FIELD_TYPE.TIMESTAMP for field in asked.fields] if asked else []
        converting = query_in_utc(statement, text, are_timestamps) if any(are_timestamps) and not self._zone else ""
        converted = prepare(self._connection, converting) if converting else None
        execute_with_exact_floats(cursor, converting if converted else text, converted or asked)
        if not cursor.description:
            return Rows(changed=cursor.rowcount)
        fields = cursor._result.fields
        has_windows = any(token.word == "over" for token in statement.tokens)
        for at, field in enumerate(fields):
            if field.type_code == FIELD_TYPE.BIT:
                cursor._result.converters[at] = None, _bits_reader(field, has_windows)

        def fetch(count: int) -> Sequence[Any]:
            rows: Sequence[Any] = cursor.fetchmany(count)
            if not rows and cursor.warning_count:
                self._check_is_whole()
            return rows

        types = list(map(self._type, fields))
        if asked and converted:
            fields = asked.fields
            types = [pa.timestamp("us", "UTC") if is_moment else kind for is_moment, kind in zip(are_timestamps, types)]
        return fetched([field.name for field in fields], types, fetch)

    def _check_is_whole(self) -> None:
        for _, number, text in self._connection.show_warnings():
            if number in _SHORTENINGS:
                raise Fault("statement", f"The server cut the result short, so none of it was kept: {text}")

    def _type(self, field: Any) -> Any:
        is_unsigned = bool(field.flags & FLAG.UNSIGNED)
        if field.type_code == FIELD_TYPE.LONGLONG:
            return pa.uint64() if is_unsigned else pa.int64()
        if field.type_code in (FIELD_TYPE.DECIMAL, FIELD_TYPE.NEWDECIMAL):
            digits = field.length - (field.scale > 0) - (not is_unsigned)
            return decimal_type(38 if digits <= 38 else 76, field.scale)
        if field.type_code == FIELD_TYPE.TIMESTAMP:
            return pa.timestamp("us", self._zone)
        return _TYPES.get(field.type_code, pa.binary() if field.charsetnr == _BINARY else pa.string())

    def facts(self) -> Row:
        ((version,),) = self.all("SELECT version()")
        product = ("MariaDB " if "MariaDB" in version else "MySQL ") + version.partition("-")[0]
        granted = (re.match(r"GRANT (.*?) ON ", re.sub(r" \(.*?\)", "", line)) for (line,) in self.all("SHOW GRANTS"))
        rights = {right for found in granted if found for right in re.split(", ?", found[1])}
        return product, self.all("SHOW SESSION STATUS LIKE 'Ssl_cipher'")[0][1], rights - _READING_RIGHTS

    def cancel(self) -> None:
        with self._connect() as other:
            other.cursor().execute(f"KILL QUERY {self._connection.thread_id():d}")

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def explain(self, error: Exception) -> Fault:
        if not isinstance(error, pymysql.MySQLError) or len(error.args) < 2:
            return Fault("statement", str(error))
        number, text = error.args[:2]
        cause = getattr(error, "original_exception", None)
        if isinstance(cause, ssl.SSLError) or number == 2026:
            return tls_fault(str(cause or text))
        if number == 3159:
            return Fault("needs_tls", text)
        if number in _LOSSES:
            return Fault("dropped", text)
        if self._connection is None:
            return Fault("login" if number in _LOGIN_ERRORS else "refused", text)
        line = re.search(r"at line (\d+)$", text) if number == 1064 else None
        return Fault("wrote" if number == 1792 else "statement", text, int(line[1]) if line else 0)
