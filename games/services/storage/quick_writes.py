"""The two writes that every move makes, composed by hand. Use the ORM for any other.

Through the ORM a move costs about a tenth more CPU, well past its target in docs/performance.md.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

from django.db import connections
from django.db.models import Field, Model


def insert(model: type[Model], **values: Any) -> None:
    """Like `objects.create`, but with no defaults: every column must be given."""
    columns = ", ".join(_column(model, name) for name in values)
    places = ", ".join(["%s"] * len(values))
    _execute(f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({places})", model, values)


def update(model: type[Model], pk: int, **values: Any) -> None:
    """Like `objects.filter(pk=pk).update`, for plain values."""
    changes = ", ".join(f"{_column(model, name)} = %s" for name in values)
    query = f"UPDATE {model._meta.db_table} SET {changes} WHERE id = %s"
    _execute(query, model, {**values, "id": pk})


def _execute(query: str, model: type[Model], values: Mapping[str, Any]) -> None:
    database = connections["default"]
    prepared = [_field(model, name).get_db_prep_save(values[name], database) for name in values]
    with database.cursor() as cursor:
        cursor.execute(query, prepared)


def _column(model: type[Model], name: str) -> str:
    return f'"{_field(model, name).column}"'


@cache
def _field(model: type[Model], name: str) -> "Field[Any, Any]":
    field = model._meta.get_field(name)
    assert isinstance(field, Field)
    return field
