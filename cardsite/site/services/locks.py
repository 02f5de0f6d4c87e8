"""Locks that hold across workers and nodes, and end with their process."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from zlib import crc32

from django.db import connection
from filelock import FileLock, Timeout

from cardsite.site.services.database_file import database_file

UPGRADE_KEY = 0xCA4D517E  # Any number that no other program picks.


def upgrade_lock() -> AbstractContextManager[object]:
    """Waits until no other process is migrating."""
    if connection.vendor == "sqlite":
        return FileLock(f"{database_file()}.lock")
    _call("pg_advisory_lock", UPGRADE_KEY)
    return _unlocking(UPGRADE_KEY)


def try_lock(name: str) -> AbstractContextManager[object] | None:
    """The lock of this name, now held, or None if another holds it."""
    if connection.vendor == "sqlite":
        try:
            return FileLock(f"{database_file()}.{name}.lock").acquire(0)
        except Timeout:
            return None
    key = crc32(f"cardsite {name}".encode())
    return _unlocking(key) if _call("pg_try_advisory_lock", key) else None


@contextmanager
def _unlocking(key: int) -> Iterator[None]:
    try:
        yield
    finally:
        _call("pg_advisory_unlock", key)


def _call(function: str, key: int) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s)", [key])
        return bool(cursor.fetchone()[0])
