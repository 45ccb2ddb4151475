"""The tables as they stood after a given set of migrations."""

from django.core.management import call_command
from django.core.management.commands.migrate import Command as Migrate
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from .archive import Migrations

Models = dict[str, type[Model]]

# Copying these would keep an admin signed in from wherever the file went.
LEFT_OUT = {"sessions.Session"}


def applied() -> Migrations:
    return set(MigrationLoader(connection).applied_migrations)


def known() -> Migrations:
    return set(MigrationLoader(None).graph.nodes)


def is_from_earlier_release() -> bool:
    migrations = applied()
    return bool(migrations and known() - migrations)


def is_from_later_release() -> bool:
    return bool(applied() - known())


def migrate() -> None:
    """Apply every migration, with Django's own command: no lock, no backup and no output."""
    call_command(Migrate(), verbosity=0, interactive=False)


def models_after(migrations: Migrations) -> Models:
    """The models as of these migrations, by label, including many-to-many tables."""
    state = MigrationLoader(None).project_state(sorted(migrations))
    models = state.apps.get_models(include_auto_created=True)
    return {
        model._meta.label: model
        for model in models
        if not model._meta.proxy and model._meta.managed and model._meta.label not in LEFT_OUT
    }


def field_names(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]
