"""Writes what a release promises: python -m tests.releases.write VERSION.

VERSION.sql is the SQLite database, with rows of every model. VERSION.json is
one player's ID and their data download, which later releases must still give.
The folder VERSION is its snapshot. A file that exists is never written again.
"""

import json
import os
import sys
from importlib import import_module
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
os.environ["DATABASE_URL"] = ""
sys.path.insert(0, str(Path(__file__).parents[2] / "client" / "src"))
django.setup()

from django.apps import apps  # noqa: E402
from django.core.management import call_command  # noqa: E402
from django.db import connection, transaction  # noqa: E402
from django.test import Client  # noqa: E402
from django.test.utils import setup_test_environment  # noqa: E402
from django.utils import timezone  # noqa: E402

from cardsite.classes.services.live import running  # noqa: E402
from cardsite.players.services import issue_player_id  # noqa: E402
from cardsite.site.models import JobRun  # noqa: E402
from tests.factories.players import GuestFactory, PlayerFactory  # noqa: E402
from tests.releases import snapshots, stored  # noqa: E402
from tests.site.world import furnish  # noqa: E402
from trumps.services.matches import moves  # noqa: E402


def write(version):
    setup_test_environment()
    call_command("migrate", verbosity=0)
    write_snapshot(version)
    if not (snapshots.FOLDER / f"{version}.sql").exists():
        write_database(version)


def write_snapshot(version):
    describers = {
        part: import_module(f"tests.releases.offers.{part}").describe
        for part in snapshots.PARTS
    }
    for part, describe in (describers | {"stored": stored.record}).items():
        if not snapshots.file_of(version, part).exists():
            with transaction.atomic():
                snapshots.write(version, part, describe())
                transaction.set_rollback(True)


def write_database(version):
    player = PlayerFactory(username="Zoë", time_zone="Europe/Madrid")
    ids = furnish(player)
    # Ended, or the clock would end them before the download is next read.
    moves.resign(player, ids["match_id"])
    running.finish(ids["quiz_id"])
    furnish(GuestFactory())
    Client().force_login(player, "django.contrib.auth.backends.ModelBackend")
    JobRun.objects.create(name="prune", started=timezone.now())
    require_a_row_of_every_model()
    player_id = issue_player_id(player)
    client = Client(headers={"playerid": player_id, "host": "localhost"})
    download = client.get("/api/v1/me/export").json()
    kept = {"player_id": player_id, "download": download}
    save(f"{version}.json", json.dumps(kept, indent=1))
    save(f"{version}.sql", "\n".join(connection.connection.iterdump()))


def require_a_row_of_every_model():
    ours = ("cardsite.", "game.", "poker.", "trumps.")
    models = [it for it in apps.get_models() if it.__module__.startswith(ours)]
    if empty := [it.__name__ for it in models if not it.objects.exists()]:
        sys.exit(f"Add rows to tests/site/world.py for {', '.join(empty)}.")


def save(name, text):
    with Path(__file__).with_name(name).open("x", encoding="utf-8") as file:
        print(text, file=file)


if __name__ == "__main__":
    write(sys.argv[1])
