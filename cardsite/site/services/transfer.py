"""Copies a whole SQLite site into an empty database, such as PostgreSQL.

dumpdata cannot: it drops microseconds, and a guest has no natural key.
"""

from contextlib import closing
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model

from cardsite.players.models import Player
from cardsite.refusals import Refusal
from cardsite.site.services.secret_key import KeyOutcome, adopt_key, take_key
from cardsite.site.services.working_copy import working_copy

SOURCE = "source"
BATCH = 200


def import_sqlite(path: Path) -> tuple[int, KeyOutcome]:
    """Returns how many rows were copied, and what became of the key."""
    if Player.objects.exists():
        raise Refusal("This database has players already. Use an empty one.")
    with working_copy(path) as copy:
        key = take_key(copy)
        with closing(_connect(copy)):
            copied = _copy_tables()
    return copied, adopt_key(key)


@transaction.atomic
def _copy_tables() -> int:
    models = apps.get_models(include_auto_created=True)
    tables = [model._meta.db_table for model in models]
    # Migrating made a few rows, with ids that may differ from the source's.
    _execute(connection.ops.sql_flush(no_style(), tables))
    copied = sum(map(_copy, models))
    _execute(connection.ops.sequence_reset_sql(no_style(), models))
    return copied


def _connect(path: Path) -> BaseDatabaseWrapper:
    source = {"ENGINE": "django.db.backends.sqlite3", "NAME": path}
    complete = connections.configure_settings({"default": source})
    connections.settings[SOURCE] = complete["default"]
    return connections[SOURCE]


def _copy(model: type[Model]) -> int:
    rows = model._base_manager.using(SOURCE).iterator(BATCH)
    copied = 0
    while batch := list(islice(rows, BATCH)):
        copied += len(model._base_manager.bulk_create(batch))
    return copied


def _execute(statements: list[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
