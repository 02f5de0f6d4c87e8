"""Brings the database up to date, safely if two nodes start together."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from cardsite.site.services.backups import back_up
from cardsite.site.services.database_file import database_file
from trumps.services.packs.library import install_shipped_packs

ADVISORY_LOCK = 0xCA4D517E  # Any number that no other program picks.


def upgrade() -> Path | None:
    """Migrate if need be. Returns the backup taken first, if one was."""
    with _exclusive():
        executor = MigrationExecutor(connection)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            install_shipped_packs()  # Else migrate would have.
            return None
        has_data = bool(executor.loader.applied_migrations)
        wanted = has_data and connection.vendor == "sqlite"
        backup = back_up(reason="before-upgrade") if wanted else None
        call_command("migrate", interactive=False, verbosity=0)
        return backup


def _exclusive() -> AbstractContextManager[object]:
    if connection.vendor == "sqlite":
        return FileLock(f"{database_file()}.lock")
    return _advisory_lock()


@contextmanager
def _advisory_lock() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])
