"""What the kinds with an ADBC driver share."""

from __future__ import annotations

from typing import Any

import adbc_driver_manager as manager
import pyarrow as pa
from adbc_driver_manager._reader import AdbcRecordBatchReader

from .session import Session


def reader_of(handle: Any) -> Any:
    """Its errors keep the driver's details."""
    return AdbcRecordBatchReader._import_from_c(handle.address)


def schema_of(handle: Any) -> Any:
    return pa.Schema._import_from_c(handle.address)


class AdbcSession(Session):
    connection: Any = None
    statement: Any = None
    reader: Any = None

    def prepare(self, text: str, options: dict[str, str] | None = None) -> Any:
        """Ends the statement before."""
        self._end_statement()
        self.statement = manager.AdbcStatement(self.connection)
        self.statement.set_options(**(options or {}))
        self.statement.set_sql_query(text)
        return self.statement

    def bind(self, values: list[Any]) -> None:
        """Each is an Arrow array of one."""
        if values:
            self.statement.bind(pa.record_batch(values, names=[str(at) for at in range(len(values))]))

    def read(self) -> int:
        """Runs the statement, whose rows `reader` then has. Returns how many it changed, if the server tells."""
        handle, changed = self.statement.execute_query()
        self.reader = reader_of(handle)
        return int(changed)

    def close(self) -> None:
        self._end_statement()
        if self.connection is not None:
            self.connection.close()

    def _end_statement(self) -> None:
        for each in (self.reader, self.statement):
            if each is not None:
                each.close()
        self.reader = self.statement = None
