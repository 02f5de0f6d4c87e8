"""Whole, consistent copies of a SQLite database that is in use."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.db import connection

from cardsite.environment import private_folder
from cardsite.refusals import Refusal


def back_up(target: Path | None = None, reason: str = "backup") -> Path:
    _require_sqlite("pg_dump")
    target = target or _dated_path(reason)
    if target.exists():
        raise Refusal(f"{target} exists already. Choose another name.")
    # Only a finished copy gets the name, so a backup is never half of one.
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(partial)])
    return partial.replace(target)


def restore(source: Path) -> Path:
    """Replace the site's data, and return a backup of what was there."""
    _require_sqlite("pg_restore")
    with closing(_open_backup(source)) as backup:
        previous = back_up(reason="before-restore")
        backup.backup(connection.connection)
    return previous


def _open_backup(source: Path) -> sqlite3.Connection:
    try:
        uri = f"{source.resolve().as_uri()}?mode=ro"
        backup = sqlite3.connect(uri, uri=True)
        backup.execute("SELECT 1 FROM players_player LIMIT 1")
        (verdict,) = backup.execute("PRAGMA quick_check").fetchone()
    except sqlite3.Error as error:
        verdict = str(error)
    if verdict != "ok":
        raise Refusal(f"{source} is not a sound Cardsite backup: {verdict}.")
    return backup


def _dated_path(reason: str) -> Path:
    folder = private_folder(settings.DATA_DIR / "backups")
    return folder / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{reason}.sqlite3"


def _require_sqlite(alternative: str) -> None:
    if connection.vendor != "sqlite":
        raise Refusal(f"This site runs on PostgreSQL: use {alternative}.")
