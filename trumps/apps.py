from typing import Any

from django.apps import AppConfig
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import post_migrate


class TrumpsConfig(AppConfig):
    name = "trumps"
    verbose_name = "Top Trumps"

    def ready(self) -> None:
        post_migrate.connect(_install_shipped_packs, sender=self)


def _install_shipped_packs(**arguments: Any) -> None:
    """Install them after each migrate, since a release may change them."""
    from trumps.services.packs.library import install_shipped_packs

    if not _is_partly_migrated():
        install_shipped_packs()


def _is_partly_migrated() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
