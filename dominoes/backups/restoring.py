"""Loading a backup into an empty database: all of it, or none."""

from collections.abc import Iterable, Iterator
from typing import IO, Any

from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from . import archive, schema
from .archive import BadBackup, Batch, Migrations

# Migrating fills these by itself, so their rows are no sign that a database is in use.
SET_UP = {"contenttypes.ContentType", "auth.Permission", "auth.Group", "auth.Group_permissions"}


class NotEmpty(Exception):
    """The database holds something that a restore would destroy."""


def restore(file: IO[bytes]) -> int:
    """Load a backup, and return the number of rows. Raises BadBackup or NotEmpty."""
    migrations, models = _inspect(file)
    _require_empty()
    try:
        _migrate_to(migrations)
        return _load(models, archive.read(file)[1])
    except (DataError, IntegrityError, TypeError, ValidationError, ValueError) as error:
        raise BadBackup("holds rows that the database refuses") from error
    finally:
        schema.migrate()


def _inspect(file: IO[bytes]) -> tuple[Migrations, schema.Models]:
    """Read the whole file once, before the database is touched."""
    migrations, batches = archive.read(file)
    if migrations - schema.known():
        raise BadBackup("was made by a later release: upgrade first")
    models = schema.models_after(migrations)
    for label, fields, _ in batches:
        if label not in models or sorted(map(str, fields)) != sorted(
            schema.field_names(models[label])
        ):
            raise BadBackup("is damaged")
    return migrations, models


def _require_empty() -> None:
    if schema.is_from_later_release():
        raise NotEmpty
    for label, model in schema.models_after(schema.applied()).items():
        if label not in SET_UP and model._base_manager.exists():
            raise NotEmpty


def _migrate_to(migrations: Migrations) -> None:
    """Give the empty database the tables that the backup's release had."""
    executor = MigrationExecutor(connection)
    graph, applied = executor.loader.graph, schema.applied()
    order = dict.fromkeys(key for leaf in graph.leaf_nodes() for key in graph.forwards_plan(leaf))
    newer = [(graph.nodes[key], True) for key in reversed(order) if key in applied - migrations]
    lacking = [(graph.nodes[key], False) for key in order if key in migrations - applied]
    for plan in (newer, lacking):
        MigrationExecutor(connection).migrate([], plan)


def _load(models: schema.Models, batches: Iterable[Batch]) -> int:
    total = 0
    with transaction.atomic(), connection.cursor() as cursor:
        for label in SET_UP & models.keys():
            cursor.execute(f"DELETE FROM {_quoted(models[label]._meta.db_table)}")
        for batch in batches:
            _insert(cursor, models[batch.model], batch)
            total += len(batch.rows)
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)
    return total


def _insert(cursor: Any, model: type[Model], batch: Batch) -> None:
    # Not through the models: that is many times slower, and would restamp auto_now fields.
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    fields = [by_name[name] for name in batch.fields]
    columns = ", ".join(_quoted(field.column) for field in fields)
    target = f"{_quoted(model._meta.db_table)} ({columns})"
    rows = _prepared(fields, batch, cursor.db)
    if cursor.db.vendor == "postgresql":
        with cursor.db.wrap_database_errors, cursor.copy(f"COPY {target} FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)
    else:
        cursor.executemany(f"INSERT INTO {target} VALUES ({', '.join(['%s'] * len(fields))})", rows)


def _prepared(fields: list[Any], batch: Batch, database: Any) -> Iterator[list[Any]]:
    for row in batch.rows:
        yield [
            field.get_db_prep_save(field.to_python(value), database)
            for field, value in zip(fields, row, strict=True)
        ]


def _quoted(name: Any) -> str:
    return connection.ops.quote_name(name)
