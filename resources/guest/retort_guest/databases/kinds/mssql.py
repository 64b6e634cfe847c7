from __future__ import annotations

import socket
from contextlib import suppress
from typing import Any

import OpenSSL.SSL
import pyarrow as pa
import pytds
from cryptography import x509
from urllib3.util.ssl_match_hostname import match_hostname

from ..columns import Rows, decimal_type, fetched
from ..faults import Fault
from ..read_only import ReadOnlyRules
from ..session import Session, tls_fault
from ..statement import Statement
from ..syntax import STANDARD, Syntax

# By the numbers that the protocol has for them.
_TYPES = {
    **dict.fromkeys((38, 48, 52, 56, 127), pa.int64()),
    **dict.fromkeys((50, 104), pa.bool_()),
    **dict.fromkeys((59, 62, 109), pa.float64()),
    **dict.fromkeys((60, 110, 122), pa.decimal128(19, 4)),
    **dict.fromkeys((42, 58, 61, 111), pa.timestamp("us")),
    **dict.fromkeys((34, 165, 173, 240), pa.binary()),
    40: pa.date32(),
    41: pa.time64("us"),
    43: pa.timestamp("us", "UTC"),
}
_DECIMALS = (106, 108)
# There is no read-only transaction, and a second statement needs no semicolon before it.
_STATEMENTS = """add alter backup begin bulk checkpoint commit conversation create dbcc deallocate declare delete deny
    drop exec execute goto grant insert into kill merge opendatasource openquery openrowset reconfigure restore revert
    revoke rollback save set setuser shutdown trigger truncate update updatetext use waitfor while writetext"""
_OWN_TABLES = "sys.objects o JOIN sys.schemas s ON s.schema_id = o.schema_id AND o.type IN ('U', 'V')"
_TABLE = "NULL AS catalog_name, s.name AS schema_name, o.name AS table_name"
_COMMENT = """(SELECT CAST(e.value AS nvarchar(300)) FROM sys.extended_properties e
    WHERE e.class = 1 AND e.major_id = o.object_id AND e.minor_id = {} AND e.name = 'MS_Description')"""


def _check_host(cert: Any, name: bytes) -> bool:
    """The driver's own check needs functions that pyOpenSSL no longer has."""
    certificate = cert.to_cryptography()
    names = []
    with suppress(x509.ExtensionNotFound):
        listed = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        names += [("DNS", each) for each in listed.get_values_for_type(x509.DNSName)]
        names += [("IP Address", str(each)) for each in listed.get_values_for_type(x509.IPAddress)]
    subject = [
        [("commonName", each.value)] for each in certificate.subject.get_attributes_for_oid(x509.OID_COMMON_NAME)
    ]
    try:
        match_hostname({"subjectAltName": names, "subject": subject}, name.decode(), hostname_checks_common_name=True)
    except ValueError:
        return False
    return True


pytds.tls.validate_host = _check_host
_verifying_context = pytds.tls.create_context
# Its retries would hide why the first attempt failed.
pytds.utils.exponential_backoff = lambda work, **_: work(None)


class Driver(Session):
    syntax = Syntax((*STANDARD, r"\[(?:[^\]]|\]\])*+\]"), nests_comments=True)
    other_readings = (Syntax(syntax.quotes, r"--[^\n]*", nests_comments=True),)
    # A sequence is not rolled back.
    rules = ReadOnlyRules(words=frozenset(_STATEMENTS.split()), pairs=frozenset(["next value"]))
    quotes = "[]"
    first_rows = "SELECT TOP {rows} * FROM {table}"

    FACTS = f"""SELECT 'SQL Server ' + CAST(SERVERPROPERTY('ProductVersion') AS nvarchar(40)), {{:d}},
        CASE WHEN HAS_PERMS_BY_NAME(DB_NAME(), 'DATABASE', 'CREATE TABLE') = 1 OR EXISTS (
            SELECT 1 FROM {_OWN_TABLES} CROSS JOIN (VALUES ('INSERT'), ('UPDATE'), ('DELETE')) p(name)
            WHERE HAS_PERMS_BY_NAME(QUOTENAME(s.name) + '.' + QUOTENAME(o.name), 'OBJECT', p.name) = 1
        ) THEN 1 ELSE 0 END"""
    TABLES = f"""SELECT {_TABLE}, CASE o.type WHEN 'V' THEN 1 ELSE 0 END,
        (SELECT SUM(p.rows) FROM sys.partitions p WHERE p.object_id = o.object_id AND p.index_id < 2),
        {_COMMENT.format(0)} FROM {_OWN_TABLES} WHERE o.is_ms_shipped = 0"""
    COLUMNS = f"""SELECT {_TABLE}, c.column_id, c.name, TYPE_NAME(c.user_type_id) AS type_name, c.is_nullable,
        {_COMMENT.format("c.column_id")} AS comment
        FROM {_OWN_TABLES} JOIN sys.columns c ON c.object_id = o.object_id"""
    KEYS = f"""SELECT {_TABLE}, 0 AS key_id, c.key_ordinal AS position, COL_NAME(o.object_id, c.column_id) AS own,
            NULL AS other_schema, NULL AS other_table, NULL AS other
        FROM {_OWN_TABLES} JOIN sys.indexes i ON i.object_id = o.object_id AND i.is_primary_key = 1
        JOIN sys.index_columns c ON c.object_id = i.object_id AND c.index_id = i.index_id AND c.key_ordinal > 0
        UNION ALL SELECT NULL, s.name, o.name, f.constraint_object_id, f.constraint_column_id,
            COL_NAME(o.object_id, f.parent_column_id), OBJECT_SCHEMA_NAME(f.referenced_object_id),
            OBJECT_NAME(f.referenced_object_id), COL_NAME(f.referenced_object_id, f.referenced_column_id)
        FROM {_OWN_TABLES} JOIN sys.foreign_key_columns f ON f.parent_object_id = o.object_id"""

    _connection: Any = None

    def open(self) -> None:
        target = self.target
        is_verified = target.tls == "verified"
        pytds.tls.create_context = _verifying_context if is_verified else _unverified_context
        self._socket = socket.create_connection((target.host, target.port))
        self._connection = pytds.connect(
            dsn=target.host,
            port=target.port,
            database=target.database,
            user=target.user,
            password=target.password,
            appname="Retort",
            autocommit=self.may_write,
            sock=self._socket,
            cafile=target.authorities if target.needs_tls else None,
            validate_host=is_verified,
        )

    def execute(self, statement: Statement) -> Rows:
        text, values = statement.bound(lambda *_: "%s", doubles_percent=True)
        cursor = self._connection.cursor()
        cursor.execute(text, [pytds.Binary(each) if isinstance(each, bytes) else each for each in values] or None)

        def finish() -> None:
            while cursor.nextset():
                if cursor.description:
                    raise Fault("several")

        def fetch(count: int) -> Any:
            if not (rows := cursor.fetchmany(count)):
                finish()
            return rows

        if not (fields := cursor.description):
            changed = cursor.rowcount
            finish()
            return Rows(changed=changed)
        types = [
            decimal_type(*field[4:6]) if field[1] in _DECIMALS else _TYPES.get(field[1], pa.string())
            for field in fields
        ]
        return fetched([field[0] for field in fields], types, fetch)

    def facts(self) -> tuple[Any, ...]:
        return self.all(self.FACTS.format(self.target.needs_tls))[0]

    def cancel(self) -> None:
        """The server ends the statement of a client that has gone."""
        self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._socket.close()

    def explain(self, error: Exception) -> Fault:
        text = getattr(error, "text", str(error))
        if "required by server" in text:
            return Fault("needs_tls", text)
        if isinstance(error, OpenSSL.SSL.Error) or text.startswith(
            ("Certificate does not", "You requested encryption")
        ):
            return tls_fault(text)
        if isinstance(error, (OSError, pytds.ClosedConnectionError)):
            return Fault("dropped", text)
        if self._connection is None:
            return Fault("login" if "Login failed" in text or isinstance(error, pytds.LoginError) else "refused", text)
        return Fault("statement", text, 0 if getattr(error, "procname", "") else getattr(error, "line", 0))


def _unverified_context(_: str) -> Any:
    return OpenSSL.SSL.Context(OpenSSL.SSL.TLSv1_2_METHOD)
