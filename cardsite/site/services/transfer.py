"""Copies a whole SQLite site into an empty database, such as PostgreSQL.

dumpdata cannot: it drops microseconds, and a guest has no natural key.
"""

from itertools import islice
from pathlib import Path

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from cardsite.players.models import Player
from cardsite.refusals import Refusal

SOURCE = "source"
BATCH = 1000


@transaction.atomic
def import_sqlite(path: Path) -> int:
    """Returns how many rows were copied."""
    _connect(path)
    _require_fit()
    models = apps.get_models(include_auto_created=True)
    tables = [model._meta.db_table for model in models]
    # Migrating made a few rows, with ids that may differ from the source's.
    _execute(connection.ops.sql_flush(no_style(), tables))
    copied = sum(map(_copy, models))
    _execute(connection.ops.sequence_reset_sql(no_style(), models))
    return copied


def _connect(path: Path) -> None:
    name = f"{path.resolve(strict=True).as_uri()}?mode=ro"
    source = {"ENGINE": "django.db.backends.sqlite3", "NAME": name}
    complete = connections.configure_settings({"default": source})
    connections.settings[SOURCE] = complete["default"]


def _require_fit() -> None:
    if Player.objects.exists():
        raise Refusal("This database has players already. Use an empty one.")
    theirs, ours = (
        MigrationRecorder(database).applied_migrations().keys()
        for database in (connections[SOURCE], connection)
    )
    if theirs != ours:
        raise Refusal("That file is of another release. Serve it once first.")


def _copy(model: type[Model]) -> int:
    rows = model._base_manager.using(SOURCE).iterator()
    copied = 0
    while batch := list(islice(rows, BATCH)):
        copied += len(model._base_manager.bulk_create(batch))
    return copied


def _execute(statements: list[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
