import os
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from cardsite.players.models import Player
from cardsite.site import network
from cardsite.site.management.base import PlainCommand
from cardsite.site.services.upgrades import upgrade


class Command(PlainCommand):
    help = "Bring the database up to date, and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--host", default="127.0.0.1", help="0.0.0.0 serves the network")
        add("--port", type=int, default=4000)
        add("--workers", type=int, default=network.default_workers())

    def handle(self, host: str, port: int, workers: int, **_: Any) -> None:
        address = network.resolve(host)
        network.require_free_port(address, port)
        if backup := upgrade():
            self.stdout.write(f"Upgraded the database. Backup: {backup}")
        _allow_hosts([host, *network.own_names(address)])
        self._greet(address, port)
        connection.close()  # A forked worker must open its own.
        _serve(address, port, workers)

    def _greet(self, address: str, port: int) -> None:
        for host in network.reachable_hosts(address):
            self.stdout.write(f"Cardsite is at http://{host}:{port}")
        if not Player.objects.filter(is_superuser=True).exists():
            self.stdout.write(
                f"To make an admin: {_program()} createsuperuser"
            )
        self.stdout.write("Press Ctrl+C to stop.")
        self.stdout.flush()


def _program() -> str:
    """This program, as the user could type it again."""
    script = sys.argv[0]
    if Path(script).suffix == ".py":
        return f"{sys.executable} {script}"
    return script


def _allow_hosts(names: list[str]) -> None:
    if "CARDSITE_ALLOWED_HOSTS" not in os.environ:
        settings.ALLOWED_HOSTS += names
        # A worker that is spawned, not forked, reads the settings afresh.
        os.environ["CARDSITE_ALLOWED_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)


def _serve(address: str, port: int, workers: int) -> None:
    Granian(
        "cardsite.worker:application",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        # One may be busy with a long job. More only fight over the GIL.
        blocking_threads=2,
        backpressure=4096,  # It counts idle connections too.
        respawn_failed_workers=True,
        workers_kill_timeout=10,
        log_level=LogLevels.error,
    ).serve()
