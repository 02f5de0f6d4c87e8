"""PlayerIDs, each in a file that only its owner reads.

A key is a server's address and, for a bot, the name of its file.
"""

from pathlib import Path
from urllib.parse import quote

from platformdirs import user_config_path


def load(key: str) -> str | None:
    path = _path(key)
    saved = path.read_text().split() if path.exists() else []
    return saved[-1] if saved else None


def save(key: str, player_id: str) -> Path:
    """Appended, since an earlier line may be another player's only key."""
    path = _path(key)
    path.touch(mode=0o600)
    with path.open("a") as file:
        print(player_id, file=file)
    return path


def _path(key: str) -> Path:
    folder = user_config_path("trumps-client", ensure_exists=True)
    return folder / f"{quote(key.rstrip('/'), safe='')}.id"
