from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cardsite.site.management.base import PlainCommand
from cardsite.site.management.key_reports import key_report
from cardsite.site.services.transfer import import_sqlite
from cardsite.site.services.upgrades import upgrade


class Command(PlainCommand):
    help = "Copy a SQLite site into the empty database of DATABASE_URL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **_: Any) -> None:
        upgrade()
        copied, key_outcome = import_sqlite(file)
        self.stdout.write(f"Copied {copied:,} rows from {file}")
        self.stdout.write(key_report(key_outcome))
