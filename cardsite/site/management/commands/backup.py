from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cardsite.site.management.base import PlainCommand
from cardsite.site.services.backups import back_up
from cardsite.site.services.secret_key import key_fits_sessions

PRIVATE = "It holds the secret key and everyone's sessions. Keep it private."
WRONG_KEY = (
    "That key did not sign the latest session. If the site runs with "
    "CARDSITE_SECRET_KEY, set it here too and back up again."
)


class Command(PlainCommand):
    help = "Copy the SQLite database and secret key, even as the site runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = "default: a dated file in the data folder"
        parser.add_argument("file", nargs="?", type=Path, help=where)

    def handle(self, file: Path | None, **_: Any) -> None:
        self.stdout.write(f"Backed up to {back_up(file)}")
        self.stdout.write(PRIVATE)
        if key_fits_sessions() is False:
            self.stderr.write(WRONG_KEY)
