import os
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection

from cardsite.players.models import Player
from cardsite.site.management.base import PlainCommand
from cardsite.site.services.upgrades import upgrade
from cardsite.site.serving import network
from cardsite.site.serving.supervisor import serve


class Command(PlainCommand):
    help = "Bring the database up to date, and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--host", default="127.0.0.1", help="0.0.0.0 serves the network")
        add("--port", type=int, default=4000)
        add("--workers", type=int, default=network.default_workers())

    def handle(self, host: str, port: int, workers: int, **_: Any) -> None:
        address = network.resolve(host)
        listener = network.listen(address, port)
        if backup := upgrade():
            self.stdout.write(f"Upgraded the database. Backup: {backup}")
        _allow_hosts([host, *network.own_names(address)])
        self._greet(address, port)
        connection.close()  # Only the workers need one from here on.
        serve(listener, max(workers, 1))

    def _greet(self, address: str, port: int) -> None:
        for host in network.reachable_hosts(address):
            self.stdout.write(_where(f"http://{host}:{port}"))
        self.stdout.write(f"Its data folder is {settings.DATA_DIR}")
        if not Player.objects.filter(is_superuser=True).exists():
            self.stdout.write(
                f"To make an admin: {_program()} createsuperuser"
            )
        self.stdout.write("Press Ctrl+C to stop.")
        self.stdout.flush()


def _where(origin: str) -> str:
    if settings.PROXIES:  # A browser sent here would be redirected to HTTPS.
        return f"Cardsite is waiting for its proxy at {origin}"
    return f"Cardsite is at {origin}{settings.URL_PREFIX}"


def _program() -> str:
    """This program, as the user could type it again."""
    script = sys.argv[0]
    if Path(script).suffix == ".py":
        return f"{sys.executable} {script}"
    return script


def _allow_hosts(names: list[str]) -> None:
    if not os.environ.get("CARDSITE_ALLOWED_HOSTS"):
        # Each worker reads the settings afresh.
        hosts = [*settings.ALLOWED_HOSTS, *names]
        os.environ["CARDSITE_ALLOWED_HOSTS"] = ",".join(hosts)
