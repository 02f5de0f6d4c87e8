"""Brings the database up to date, safely if two nodes start together."""

from pathlib import Path

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from cardsite.site.services.backups import back_up
from cardsite.site.services.locks import upgrade_lock
from trumps.services.packs.library import install_shipped_packs


def upgrade() -> Path | None:
    """Migrate if need be. Returns the backup taken first, if one was."""
    with upgrade_lock():
        executor = MigrationExecutor(connection)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            install_shipped_packs()  # Else migrate would have.
            return None
        has_data = bool(executor.loader.applied_migrations)
        wanted = has_data and connection.vendor == "sqlite"
        backup = back_up(reason="before-upgrade") if wanted else None
        call_command("migrate", interactive=False, verbosity=0)
        return backup
