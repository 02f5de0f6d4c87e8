"""A checked, migrated copy of a site's SQLite file, or of a backup.

SQLite never opens the original, so that stays as it is, and may lie on a
read-only disk or a network share.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db.migrations.loader import MigrationLoader

from cardsite.environment import PACKAGE
from cardsite.refusals import Refusal

Migrations = set[tuple[str, str]]


@contextmanager
def working_copy(original: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix="cardsite-") as folder:
        copy = Path(folder) / "cardsite.sqlite3"
        _copy(original, copy)
        theirs = _checked_migrations(copy, original)
        ours = set(MigrationLoader(None).graph.nodes)
        if theirs - ours:
            raise Refusal(
                f"{original} is of a later release. Upgrade Cardsite first."
            )
        if ours - theirs:
            _migrate(copy, original)
        yield copy


def _copy(original: Path, copy: Path) -> None:
    """Copy the file, with the log that holds its latest changes."""
    log = Path(f"{original.resolve()}-wal")
    before = _write_times(original, log)
    shutil.copyfile(original, copy)
    if log.exists():
        shutil.copyfile(log, f"{copy}-wal")
    if _write_times(original, log) != before:
        raise Refusal(f"{original} is in use. Stop its site first.")


def _write_times(*files: Path) -> list[int]:
    return [file.stat().st_mtime_ns for file in files if file.exists()]


def _checked_migrations(copy: Path, original: Path) -> Migrations:
    try:
        with closing(sqlite3.connect(copy)) as database:
            database.execute("SELECT 1 FROM players_player LIMIT 1")
            (verdict,) = database.execute("PRAGMA quick_check").fetchone()
            if verdict == "ok":
                applied = "SELECT app, name FROM django_migrations"
                return set(database.execute(applied))
    except sqlite3.Error as error:
        verdict = error
    raise Refusal(f"{original} is not a sound Cardsite backup: {verdict}.")


def _migrate(copy: Path, original: Path) -> None:
    """Migrate in another process, whose only database is the copy."""
    site = {
        "DJANGO_SETTINGS_MODULE": "cardsite.settings",
        "CARDSITE_DATA_DIR": str(copy.parent),
        "DATABASE_URL": "",
    }
    run = subprocess.run(
        [sys.executable, "-m", "django", "migrate", "--skip-checks"],
        cwd=PACKAGE.parent,
        env=os.environ | site,
        capture_output=True,
        text=True,
    )
    if run.returncode:
        cause = run.stderr.strip().rpartition("\n")[2]
        raise Refusal(f"{original} could not be brought up to date: {cause}")
