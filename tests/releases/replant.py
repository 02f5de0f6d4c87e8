"""Puts a released SQLite site into DATABASE_URL, with that release's tables.

So an upgrade can be tried on PostgreSQL: python -m tests.releases.replant FILE
"""

import sys

import django
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder


def replant(file):
    source = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    complete = connections.configure_settings({"default": source})
    connections.settings["source"] = complete["default"]
    released = MigrationRecorder(connections["source"]).applied_migrations()
    state = MigrationExecutor(connection).migrate(list(released))
    copy_rows(state.apps.get_models(include_auto_created=True))


@transaction.atomic
def copy_rows(models):
    for model in models:
        model._base_manager.bulk_create(model._base_manager.using("source"))
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


if __name__ == "__main__":
    django.setup()
    replant(sys.argv[1])
