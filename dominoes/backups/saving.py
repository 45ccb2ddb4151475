"""Copying the database as it was at one moment, without holding up any game."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO

from django.db import connection, transaction

from . import archive, schema
from .archive import Batch

ROWS_A_BATCH = 1000


class NoDatabase(Exception):
    """There is nothing that this release can copy. The message says why."""


def save(file: IO[bytes]) -> int:
    """Write a backup. Returns how many rows it holds."""
    with _one_moment():
        migrations = schema.applied()
        if not migrations:
            raise NoDatabase("the database has never been used")
        if schema.is_from_later_release():
            raise NoDatabase("the database belongs to a later release")
        return archive.write(file, migrations, _batches(schema.models_after(migrations)))


@contextmanager
def _one_moment() -> Iterator[None]:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("BEGIN DEFERRED")  # atomic() would take the write lock.
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")
        else:
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield


def _batches(models: schema.Models) -> Iterator[Batch]:
    for label, model in sorted(models.items()):
        fields = schema.field_names(model)
        rows = model._base_manager.order_by("pk").values_list(*fields).iterator(ROWS_A_BATCH)
        while batch := list(islice(rows, ROWS_A_BATCH)):
            yield Batch(label, fields, batch)
