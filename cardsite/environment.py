"""The settings that take work to find out."""

import hashlib
import os
import secrets
import sys
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

PACKAGE = Path(__file__).resolve().parent
# A wheel holds templates, static files and docs inside the package.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent


def one_of(variable: str, *choices: str) -> str:
    """The choice that a variable names, or the first if it is not set."""
    value = os.environ.get(variable, "").strip() or choices[0]
    return _chosen(variable, value, choices)


def some_of(variable: str, *choices: str) -> set[str]:
    """The choices that a variable lists, with commas between."""
    values = os.environ.get(variable, "").replace(",", " ").split()
    return {_chosen(variable, value, choices) for value in values}


def _chosen(variable: str, value: str, choices: tuple[str, ...]) -> str:
    """Stop on a wrong value, which must not leave a closed site open."""
    if value.lower() not in choices:
        allowed = ", ".join(choices)
        sys.exit(f"{variable} cannot be {value!r}. It takes: {allowed}.")
    return value.lower()


def private_folder(folder: Path) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def stored_secret(folder: Path) -> str:
    """The site's secret key, made by whichever process needs it first."""
    path = private_folder(folder) / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        path.touch(mode=0o600)
        if not path.read_text():
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()


def static_version() -> str:
    """A hash of the static files, so that browsers may keep them all."""
    packages = ["django", "django-htmx", "drf-spectacular-sidecar"]
    digest = hashlib.sha256(" ".join(map(version, packages)).encode())
    faces = ASSETS / "templates" / "cards" / "faces.svg"
    for path in [faces, *sorted((ASSETS / "static").rglob("*.*"))]:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:8]
