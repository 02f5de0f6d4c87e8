"""Whole, consistent copies of a SQLite database that is in use."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection

from cardsite.environment import private_folder
from cardsite.refusals import NotFound, Refusal
from cardsite.site.services.database_file import database_file


def back_up(target: Path | None = None, reason: str = "backup") -> Path:
    _require_sqlite("pg_dump")
    _require_a_site()
    target = target or _dated_path(reason)
    if target.exists():
        raise Refusal(f"{target} exists already. Choose another name.")
    # Only a finished copy gets the name, so a backup is never half of one.
    partial = target.with_name(f"{target.name}.partial")
    try:
        _copy_into(partial)
        return partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def restore(source: Path) -> Path | None:
    """Replace the site's data. Returns where the old data now is, if any."""
    _require_sqlite("pg_restore")
    with closing(_open_backup(source)) as backup:
        previous = _keep_current()
        connection.ensure_connection()
        backup.backup(connection.connection)
    return previous


def _copy_into(path: Path) -> None:
    path.touch(mode=0o600)
    path.write_bytes(b"")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(path)])


def _keep_current() -> Path | None:
    try:
        return back_up(reason="before-restore")
    except (DatabaseError, NotFound):
        return _set_aside()


def _set_aside() -> Path | None:
    """Move a damaged database's files as they are: it cannot be copied."""
    connection.close()
    aside = _dated_path("damaged")
    for suffix in ("", "-wal", "-shm"):
        if (file := Path(f"{database_file()}{suffix}")).exists():
            file.replace(f"{aside}{suffix}")
    return aside if aside.exists() else None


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


def _require_a_site() -> None:
    file = database_file()
    if not (file.exists() and connection.introspection.table_names()):
        raise NotFound(f"There is no site in {file}. Check CARDSITE_DATA_DIR.")
