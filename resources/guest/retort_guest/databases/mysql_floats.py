"""As text, MySQL rounds a FLOAT to six digits. A prepared statement's rows are exact, but PyMySQL cannot read them."""

from __future__ import annotations

import datetime
import struct
from typing import Any, NamedTuple

import pymysql
from pymysql.connections import MySQLResult
from pymysql.constants import COMMAND, FIELD_TYPE, FLAG
from pymysql.protocol import FieldDescriptorPacket

_FLOATS = {FIELD_TYPE.FLOAT: "<f", FIELD_TYPE.DOUBLE: "<d"}
_INTEGER_BYTES = {
    FIELD_TYPE.TINY: 1,
    FIELD_TYPE.SHORT: 2,
    FIELD_TYPE.YEAR: 2,
    FIELD_TYPE.INT24: 4,
    FIELD_TYPE.LONG: 4,
    FIELD_TYPE.LONGLONG: 8,
}


def _value(packet: Any, field: Any, encoding: str | None, convert: Any) -> Any:
    kind = field.type_code
    if kind in _FLOATS:
        return packet.read_struct(_FLOATS[kind])[0]
    if kind in _INTEGER_BYTES:
        return int.from_bytes(packet.read(_INTEGER_BYTES[kind]), "little", signed=not field.flags & FLAG.UNSIGNED)
    sent = packet.read_length_coded_string()
    if kind == FIELD_TYPE.TIME:
        is_negative, days, hours, minutes, seconds, rest = struct.unpack("<?IBBBI", sent.ljust(12, b"\0"))
        span = datetime.timedelta(days, seconds, rest, minutes=minutes, hours=hours)
        return -span if is_negative else span
    if kind in (FIELD_TYPE.DATE, FIELD_TYPE.DATETIME, FIELD_TYPE.TIMESTAMP):
        text = "{:04}-{:02}-{:02} {:02}:{:02}:{:02}.{:06}".format(*struct.unpack("<HBBBBBI", sent.ljust(11, b"\0")))
        return convert(text[:10] if kind == FIELD_TYPE.DATE else text)
    sent = sent.decode(encoding) if encoding else sent
    return convert(sent) if convert else sent


def _row(result: Any, packet: Any) -> tuple[Any, ...]:
    nulls = int.from_bytes(packet.read(1 + (len(result.fields) + 9) // 8)[1:], "little") >> 2
    return tuple(
        None if nulls >> at & 1 else _value(packet, field, *result.converters[at])
        for at, field in enumerate(result.fields)
    )


class Prepared(NamedTuple):
    number: int
    fields: list[Any]


def prepare(connection: Any, query: str) -> Prepared | None:
    """Learns a query's columns without running it. None if the server cannot prepare it."""
    connection._execute_command(COMMAND.COM_STMT_PREPARE, query)
    try:
        number, columns, parameters = connection._read_packet().read_struct("<xIHH")
    except pymysql.MySQLError:
        if not connection.open:
            raise
        return None

    def described(count: int) -> list[Any]:
        fields = [connection._read_packet(FieldDescriptorPacket) for _ in range(count)]
        if count:
            connection._read_packet()
        return fields

    slots, fields = described(parameters), described(columns)
    return None if slots else Prepared(number, fields)


def execute_with_exact_floats(cursor: Any, query: str, prepared: Prepared | None) -> None:
    """On an unbuffered cursor."""
    if not prepared or all(field.type_code != FIELD_TYPE.FLOAT for field in prepared.fields):
        cursor.execute(query)
        return
    connection = cursor.connection
    connection._execute_command(COMMAND.COM_STMT_EXECUTE, struct.pack("<IBI", prepared.number, 0, 1))
    result = MySQLResult(connection)
    result._read_row_from_packet = lambda packet: _row(result, packet)
    result.init_unbuffered_query()
    connection._result, cursor._executed = result, query
    cursor._do_get_result()
