"""The secret key, which travels in a backup.

It signs the sessions, and a session is all that a guest has.
"""

import os
import sqlite3
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing

TABLE = "backup_secret_key"  # Only a backup has it.


class KeyOutcome(Enum):
    """What became of a file's secret key."""

    SAME = auto()  # This site's key fits its sessions.
    ADOPTED = auto()
    OVERRIDDEN = auto()  # It is stored, but CARDSITE_SECRET_KEY wins.
    NOT_NEEDED = auto()  # The file has none, and this site's fits.
    MISSING = auto()


def key_file() -> Path:
    return Path(settings.DATA_DIR) / "secret-key"


def put_key(backup: Path) -> None:
    with closing(sqlite3.connect(backup)) as database, database:
        database.execute(f"DROP TABLE IF EXISTS {TABLE}")
        database.execute(f"CREATE TABLE {TABLE} (key TEXT)")
        database.execute(
            f"INSERT INTO {TABLE} VALUES (?)", [settings.SECRET_KEY]
        )


def take_key(copy: Path) -> str | None:
    """Remove the key from a copy of a backup. Those of 1.0 have none."""
    with closing(sqlite3.connect(copy)) as database, database:
        database.execute(f"CREATE TABLE IF NOT EXISTS {TABLE} (key TEXT)")
        keys = database.execute(f"SELECT key FROM {TABLE}").fetchall()
        database.execute(f"DROP TABLE {TABLE}")
    return keys[0][0] if keys else None


def adopt_key(key: str | None) -> KeyOutcome:
    """Make the key of the data that was just loaded this site's."""
    fits = key_fits_sessions()
    if key is None:
        return KeyOutcome.NOT_NEEDED if fits else KeyOutcome.MISSING
    if fits or key == settings.SECRET_KEY:
        return KeyOutcome.SAME
    _store(key)
    return KeyOutcome.OVERRIDDEN if _is_overridden() else KeyOutcome.ADOPTED


def key_fits_sessions() -> bool | None:
    """Whether this process's key signed the latest session, if any."""
    latest = Session.objects.order_by("expire_date").last()
    if latest is None:
        return None
    try:
        signing.loads(latest.session_data, salt=SessionStore().key_salt)
    except signing.BadSignature:
        return False
    return True


def follow_stored_key() -> None:
    """Take up a key that was restored while this process ran."""
    if not _is_overridden():
        with suppress(FileNotFoundError):
            stored = key_file().read_text().strip()
            settings.SECRET_KEY = stored or settings.SECRET_KEY


def _is_overridden() -> bool:
    return bool(os.environ.get("CARDSITE_SECRET_KEY"))


def _store(key: str) -> None:
    partial = key_file().with_suffix(".partial")
    partial.touch(mode=0o600)
    with partial.open("w") as file:
        file.write(key)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(key_file())
