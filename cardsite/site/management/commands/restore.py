from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cardsite.site.management.base import PlainCommand
from cardsite.site.management.key_reports import key_report
from cardsite.site.services.backups import restore
from cardsite.site.services.upgrades import upgrade


class Command(PlainCommand):
    help = "Replace the SQLite database with a backup, keeping a copy of it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **_: Any) -> None:
        previous, key_outcome = restore(file)
        upgrade()
        self.stdout.write(f"Restored {file}")
        if previous:
            self.stdout.write(f"The old data is in {previous}")
        self.stdout.write(key_report(key_outcome))
