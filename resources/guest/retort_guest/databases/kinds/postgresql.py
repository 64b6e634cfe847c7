from __future__ import annotations

import datetime
import decimal
import functools
import re
from collections.abc import Iterator
from typing import Any

import adbc_driver_manager as manager
import adbc_driver_postgresql
import pyarrow as pa

from ..adbc import AdbcSession, schema_of
from ..columns import BATCH_BYTES, Rows
from ..faults import Fault, place_of
from ..names import quoted_name
from ..postgresql_types import converted, final_type, server_cast, type_name
from ..read_only import QUERIES, ReadOnlyRules
from ..session import tls_fault
from ..statement import Statement
from ..syntax import POSTGRES, Syntax

_SSL_MODES = {"verified": "verify-full", "unverified": "require", "optional": "prefer", "off": "disable"}
_CHANGES = ("insert", "update", "delete", "merge")
_PARAMETER_TYPES = {bool: "bool", float: "float8", decimal.Decimal: "numeric", bytes: "bytea", datetime.date: "date"}
# Functions that act outside the transaction, or run SQL from a string.
_ESCAPING = (
    r"dblink\w*|lo_export|query_to_xml\w*|ts_stat|ts_rewrite|pg_file_\w+|pg_logical_\w+|pg_stat\w*_reset\w*"
    r"|pg_(?:terminate|cancel)_backend|pg_reload_conf|pg_rotate_logfile|pg_promote|pg_switch_wal"
    r"|pg_(?:create|drop|copy|backup|start|stop|wal_replay|replication_origin)_\w+|pg_replication_slot_advance"
    r"|heap_force_\w+|pg_truncate_visibility_map|brin_(?:de)?summarize_\w+|gin_clean_pending_list"
)
# After a first query, a transaction can no longer be made to write. The check ends a query whose client is gone.
_SETTINGS = """SELECT set_config('standard_conforming_strings', 'on', false), (
    SELECT set_config(name, '1000', false) FROM pg_catalog.pg_settings
    WHERE name = 'client_connection_check_interval' AND version() ~ 'linux')"""
_OWN_TABLES = """pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
    AND c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition AND n.nspname !~ '^pg_|^information_schema$'"""
_TABLE = "NULL AS catalog_name, n.nspname AS schema_name, c.relname AS table_name"


@functools.cache
def _database(address: str) -> Any:
    """Reads all the server's types, which need not be done for each login."""
    return adbc_driver_postgresql.connect(address)


def _parameter_type(value: Any) -> str:
    """Empty where the server is to tell it from the statement, as it does for a quoted literal."""
    if type(value) is int:
        return "int4" if abs(value) < 1 << 31 else "int8" if abs(value) < 1 << 63 else "numeric"
    if isinstance(value, (datetime.datetime, datetime.time)):
        return ("time" if isinstance(value, datetime.time) else "timestamp") + ("tz" if value.tzinfo else "")
    return _PARAMETER_TYPES.get(type(value), "")


def _parameter_text(value: Any) -> Any:
    text = "\\x" + value.hex() if isinstance(value, bytes) else None if value is None else str(value)
    return pa.array([text], pa.string())


class Driver(AdbcSession):
    syntax = Syntax(POSTGRES, nests_comments=True)
    # A function is called as f(x) or as x.f, with any comments between. U&"…" could spell its name otherwise.
    rules = ReadOnlyRules(
        anywhere=rf'\b({_ESCAPING})"?\s*(?:\(|--|/\*)|(?:\.|\*/|--[^\r\n]*+)\s*"?({_ESCAPING})\b|\bu&"',
        plans_writes=True,
    )

    FACTS = f"""SELECT 'PostgreSQL ' || split_part(current_setting('server_version'), ' ', 1),
        (SELECT ssl FROM pg_catalog.pg_stat_ssl WHERE pid = pg_backend_pid()),
        has_database_privilege(current_database(), 'CREATE')
        OR EXISTS (SELECT FROM pg_catalog.pg_namespace WHERE nspname !~ '^pg_' AND has_schema_privilege(oid, 'CREATE'))
        OR EXISTS (SELECT FROM {_OWN_TABLES} WHERE has_table_privilege(c.oid, 'DELETE, TRUNCATE')
            OR has_any_column_privilege(c.oid, 'INSERT, UPDATE'))"""
    TABLES = f"""SELECT {_TABLE}, c.relkind IN ('v', 'm'), nullif(c.reltuples, -1)::int8, d.description
        FROM {_OWN_TABLES} LEFT JOIN pg_catalog.pg_description d
            ON d.objoid = c.oid AND d.classoid = 'pg_class'::regclass AND d.objsubid = 0
        WHERE has_schema_privilege(n.oid, 'USAGE') AND has_any_column_privilege(c.oid, 'SELECT')"""
    COLUMNS = f"""SELECT {_TABLE}, a.attnum, a.attname, format_type(a.atttypid, a.atttypmod), NOT a.attnotnull,
            d.description
        FROM {_OWN_TABLES} JOIN pg_catalog.pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
        LEFT JOIN pg_catalog.pg_description d
            ON d.objoid = c.oid AND d.classoid = 'pg_class'::regclass AND d.objsubid = a.attnum"""
    KEYS = f"""SELECT {_TABLE}, k.conname, p.position, a.attname, fn.nspname, f.relname, fa.attname AS reference
        FROM {_OWN_TABLES}
        JOIN pg_catalog.pg_constraint k ON k.conrelid = c.oid AND k.contype IN ('p', 'f') AND k.conparentid = 0
        CROSS JOIN unnest(k.conkey, k.confkey) WITH ORDINALITY p(own, other, position)
        JOIN pg_catalog.pg_attribute a ON a.attrelid = c.oid AND a.attnum = p.own
        LEFT JOIN pg_catalog.pg_class f ON f.oid = k.confrelid
        LEFT JOIN pg_catalog.pg_namespace fn ON fn.oid = f.relnamespace
        LEFT JOIN pg_catalog.pg_attribute fa ON fa.attrelid = f.oid AND fa.attnum = p.other"""

    _described = ""  # The user's text while the server looks at it, which is when it tells places.

    def open(self) -> None:
        target = self.target
        options = {
            "host": target.host,
            "hostaddr": "127.0.0.1",
            "port": str(target.local_port),
            "dbname": target.database,
            "user": target.user,
            "password": target.password,
            "sslmode": _SSL_MODES[target.tls],
            "sslrootcert": target.authorities if target.tls == "verified" else "",
            "gssencmode": "disable",
            "client_encoding": "UTF8",
            "application_name": "Retort",
        }
        escaped = {key: re.sub(r"['\\]", r"\\\g<0>", value) for key, value in options.items() if value}
        address = " ".join(f"{key}='{value}'" for key, value in escaped.items())
        self.connection = manager.AdbcConnection(_database(address))
        self.prepare(_SETTINGS if self.may_write else f"BEGIN READ ONLY; {_SETTINGS}").execute_update()

    def execute(self, statement: Statement) -> Rows:
        fields, text, values = self._describe(statement)
        is_change = statement.verb in _CHANGES
        if not fields.names and self.may_write:
            self.prepare(text)
            self.bind(values)
            changed = self.statement.execute_update()
            return Rows(changed=changed if is_change else -1)
        can_nest = is_change or statement.verb in QUERIES
        casts = list(map(server_cast, fields))
        arrays = [at for at, field in enumerate(fields) if can_nest and pa.types.is_list(field.type)]
        if can_nest and (arrays or any(cast != "{}" for cast in casts)):
            names = [f"c{at}" for at in range(len(fields))]
            cells = [*map(str.format, casts, names), *(f"array_ndims(c{at}) > 1" for at in arrays)]
            text = f"WITH result({', '.join(names)}) AS ({text}\n) SELECT {', '.join(cells)} FROM result"
        streams = bool(fields.names) and statement.verb in QUERIES and not values
        options = {"use_copy": str(streams).lower(), "batch_size_hint_bytes": str(BATCH_BYTES)}
        self.prepare(text, {f"adbc.postgresql.{key}": value for key, value in options.items()})
        self.bind(values)
        changed = self.read()
        types = list(map(final_type, self.reader.schema))[: len(fields)]
        batches = self._batches(types, [fields.names[at] for at in arrays])
        return Rows(fields.names, types, batches, changed if is_change else -1)

    def _describe(self, statement: Statement) -> tuple[Any, str, list[Any]]:
        """The result's columns, and the text and values to send. Each value travels as text, and is cast there."""
        text, values = statement.bound(lambda at, value: f"${at}::{_parameter_type(value)}".rstrip(":"))
        # Nothing tells the type of a value that is only tested for NULL.
        self._described = re.sub(r"(?i)\$\d+(?=\s+is\b)", r"\g<0>::text", text) if values else text
        fields = schema_of(self.prepare(self._described).execute_schema())
        self._described = ""
        if values:
            kinds = [type_name(each) for each in schema_of(self.statement.get_parameter_schema())]
            text, _ = statement.bound(lambda at, _: f"(${at}::text::{quoted_name(kinds[at - 1], self.quotes)})")
        return fields, text, list(map(_parameter_text, values))

    def _batches(self, types: list[Any], arrays: list[str]) -> Iterator[list[Any]]:
        for batch in self.reader:
            # The driver would flatten them.
            for name, is_nested in zip(arrays, batch.columns[len(types) :]):
                if is_nested.true_count:
                    raise Fault("value", f"{name}: an array has several dimensions")
            yield list(map(converted, batch.columns, batch.schema, types))

    def cancel(self) -> None:
        self.connection.cancel()

    def explain(self, error: Exception) -> Fault:
        details = {bytes(key).decode(): value.decode(errors="replace") for key, value in getattr(error, "details", [])}
        state = details.get("PG_DIAG_SQLSTATE", "")
        text = re.sub(r"(?s)^.*(connection to server at .*? failed|\[libpq\][^:]*): +(FATAL: +)?", "", str(error))
        if self.connection is None:
            if "no encryption" in text and not self.target.needs_tls:
                return Fault("needs_tls", text)
            if re.search("SSL|certificate", text) and "pg_hba" not in text:
                return tls_fault(text)
            return Fault("login" if re.search("password|pg_hba|role ", text) else "refused", text)
        if state.startswith(("08", "57P")) or not state and re.search("connection|SSL|EOF|server", text):
            return Fault("dropped", details.get("PG_DIAG_MESSAGE_PRIMARY", text.partition("\n")[0]))
        parts = (details.get(f"PG_DIAG_MESSAGE_{part}") for part in ("PRIMARY", "DETAIL", "HINT"))
        text = "\n".join(filter(None, parts)) or text
        offset = int(details.get("PG_DIAG_STATEMENT_POSITION", 0))
        place = place_of(self._described, offset - 1) if offset and self._described else (0, 0)
        return Fault("wrote" if state == "25006" and not self.may_write else "statement", text, *place)
