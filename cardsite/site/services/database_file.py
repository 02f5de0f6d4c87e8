"""Notices when the SQLite file has gone, or is another file.

An open connection would go on writing to the deleted one, and lose it all.
"""

import os
from pathlib import Path
from threading import local

from django.db import connection

_opened = local()  # As connections are: one for each thread.


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def follow_database_file() -> bool:
    """Reconnect if the file was replaced. False if there is none."""
    try:
        # Every request comes here, and a Path would double the cost.
        inode = os.stat(connection.settings_dict["NAME"]).st_ino  # noqa: PTH116
    except FileNotFoundError:
        return False
    if inode != getattr(_opened, "inode", inode):
        connection.close()
    _opened.inode = inode
    return True
