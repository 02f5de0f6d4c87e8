"""The playerID kept for each server, in a file that only its owner reads."""

from pathlib import Path
from urllib.parse import quote

from platformdirs import user_config_path


def load(url: str) -> str | None:
    path = _path(url)
    saved = path.read_text().split() if path.exists() else []
    return saved[-1] if saved else None


def save(url: str, player_id: str) -> Path:
    """Appended, since an earlier line may be another player's only key."""
    path = _path(url)
    path.touch(mode=0o600)
    with path.open("a") as file:
        print(player_id, file=file)
    return path


def _path(url: str) -> Path:
    folder = user_config_path("trumps-client", ensure_exists=True)
    return folder / f"{quote(url.rstrip('/'), safe='')}.id"
