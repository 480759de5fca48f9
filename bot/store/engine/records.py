"""Rows as frozen dataclasses. Columns that a dataclass does not name are left out."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from bot.store.engine.database import Row, Transaction

Record = TypeVar("Record")


class Records(Generic[Record]):
    def __init__(self, kind: type[Record]) -> None:
        self._adapter = TypeAdapter(kind)

    def of(self, row: Row) -> Record:
        return self._adapter.validate_python(dict(row))

    def one(self, row: Row | None) -> Record | None:
        return None if row is None else self.of(row)

    def all(self, rows: Iterable[Row]) -> list[Record]:
        return [self.of(row) for row in rows]


# The names of tables and columns below come from the code, never from a user.


async def insert(tx: Transaction, table: str, values: Mapping[str, Any]) -> int:
    slots = ", ".join(f":{name}" for name in values)
    return await tx.insert(f"INSERT INTO {table} ({', '.join(values)}) VALUES ({slots})", values)  # noqa: S608


async def update(tx: Transaction, table: str, row_id: int, values: Mapping[str, Any]) -> None:
    changes = ", ".join(f"{name} = :{name}" for name in values)
    await tx.execute(f"UPDATE {table} SET {changes} WHERE id = :id", {**values, "id": row_id})  # noqa: S608
