from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cardsite.site.management.base import PlainCommand
from cardsite.site.services.backups import back_up


class Command(PlainCommand):
    help = "Copy the SQLite database. The site may keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = "default: a dated file in the data folder"
        parser.add_argument("file", nargs="?", type=Path, help=where)

    def handle(self, file: Path | None, **_: Any) -> None:
        self.stdout.write(f"Backed up to {back_up(file)}")
