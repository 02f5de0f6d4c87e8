"""Notices when the SQLite file has gone, or is another file.

An open connection would go on writing to the deleted one, and lose it all.
"""

from pathlib import Path
from threading import local

from django.db import connection

_opened = local()  # As connections are: one for each thread.


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def follow_database_file() -> bool:
    """Reconnect if the file was replaced. False if there is none."""
    try:
        inode = database_file().stat().st_ino
    except FileNotFoundError:
        return False
    if inode != getattr(_opened, "inode", inode):
        connection.close()
    _opened.inode = inode
    return True
