"""Whole, consistent copies of a SQLite database that is in use."""

import re
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone

from cardsite.environment import private_folder
from cardsite.refusals import NotFound, Refusal
from cardsite.site.models import JobRun
from cardsite.site.services.database_file import database_file
from cardsite.site.services.secret_key import (
    KeyOutcome,
    adopt_key,
    key_file,
    put_key,
    take_key,
)
from cardsite.site.services.working_copy import working_copy

JOB_NAME = "backup"
# Only the schedule names a file so, and it removes no other.
SCHEDULED = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-\d{6}-scheduled\.sqlite3")


def back_up(target: Path | None = None, reason: str = "backup") -> Path:
    _require_sqlite("pg_dump")
    _require_a_site()
    target = target or _dated_path(reason)
    if target.exists():
        raise Refusal(f"{target} exists already. Choose another name.")
    _require_room(target.parent)
    # Only a finished copy gets the name, so a backup is never half of one.
    partial = target.with_name(f"{target.name}.partial")
    try:
        _copy_into(partial)
        return partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def back_up_on_schedule() -> None:
    """Make a backup, and only then remove the oldest scheduled ones."""
    for killed in _folder().glob("*-scheduled.sqlite3.partial*"):
        killed.unlink()
    earlier = scheduled_backups()
    back_up(reason="scheduled")
    if settings.BACKUPS_KEPT > 0:
        for old in earlier[settings.BACKUPS_KEPT - 1 :]:
            old.unlink()


def scheduled_backups() -> list[Path]:
    """Newest first."""
    files = [f for f in _folder().iterdir() if SCHEDULED.fullmatch(f.name)]
    return sorted(files, reverse=True)


def restore(source: Path) -> tuple[Path | None, KeyOutcome]:
    """Replace the site's data and secret key.

    Returns where the old data now is, if any, and what became of the key.
    """
    _require_sqlite("pg_restore")
    with working_copy(source) as copy:
        key = take_key(copy)
        previous = _keep_current()
        connection.ensure_connection()
        with closing(sqlite3.connect(copy)) as backup:
            backup.backup(connection.connection)
    # Otherwise a backup would be due, and would push out an older one.
    JobRun(JOB_NAME, timezone.now()).save()
    return previous, adopt_key(key)


def _copy_into(path: Path) -> None:
    path.touch(mode=0o600)
    path.write_bytes(b"")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(path)])
    put_key(path)


def _keep_current() -> Path | None:
    try:
        return back_up(reason="before-restore")
    except NotFound:
        return _set_aside()
    except DatabaseError as error:
        if not _is_damage(error):  # A full disk or a lock, for instance.
            raise
        return _set_aside()


def _is_damage(error: DatabaseError) -> bool:
    name = getattr(error.__cause__, "sqlite_errorname", "")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def _set_aside() -> Path | None:
    """Move a damaged database's files as they are: it cannot be copied."""
    connection.close()
    aside = _dated_path("damaged")
    for suffix in ("", "-wal", "-shm"):
        if (file := Path(f"{database_file()}{suffix}")).exists():
            file.replace(f"{aside}{suffix}")
    if not aside.exists():
        return None
    if key_file().exists():
        shutil.copy(key_file(), f"{aside}-secret-key")
    return aside


def _folder() -> Path:
    return private_folder(settings.DATA_DIR / "backups")


def _dated_path(reason: str) -> Path:
    name = f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{reason}.sqlite3"
    return _folder() / name


def _require_room(folder: Path) -> None:
    """A backup that filled the disk would stop the site."""
    needed = 2 * database_file().stat().st_size
    if shutil.disk_usage(folder).free < needed:
        raise Refusal(
            f"A backup needs {needed / 2**20:,.1f} MB free in {folder}."
        )


def _require_sqlite(alternative: str) -> None:
    if connection.vendor != "sqlite":
        raise Refusal(f"This site runs on PostgreSQL: use {alternative}.")


def _require_a_site() -> None:
    file = database_file()
    if not (file.exists() and connection.introspection.table_names()):
        raise NotFound(f"There is no site in {file}. Check CARDSITE_DATA_DIR.")
