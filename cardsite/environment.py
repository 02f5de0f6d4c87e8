"""The settings that take work to find out."""

import hashlib
import os
import re
import secrets
import sys
from contextlib import suppress
from datetime import timedelta
from importlib.metadata import version
from pathlib import Path
from typing import Any

from environ import Env
from filelock import FileLock

PACKAGE = Path(__file__).resolve().parent
# A wheel holds templates, static files and docs inside the package.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
PREFIX = re.compile(r"(/\w[\w.~-]*)*", re.ASCII)
ORIGIN = re.compile(r"(https?://)?(\*\.)?[a-z\d.-]+(:\d+)?", re.ASCII)


class Variables(Env):  # type: ignore[misc]
    """The environment as written: to django-environ, "$a" names a variable."""

    def get_value(
        self, var: str, cast: Any = None, default: Any = None, **_: Any
    ) -> Any:
        value = os.environ.get(var)
        try:
            return self.parse_value(value, cast) if value else default
        except ValueError:
            sys.exit(f"{var} cannot be {value!r}. See docs/settings.md.")


env = Variables()


def listed(variable: str, default: str = "") -> list[str]:
    """What a variable lists, with commas or spaces between."""
    return (os.environ.get(variable) or default).replace(",", " ").split()


def hours(variable: str, default: int) -> timedelta:
    """A period. django-environ's float would read "1d" as one hour."""
    given = os.environ.get(variable) or default
    with suppress(ValueError, OverflowError):
        if float(given) >= 0:
            return timedelta(hours=float(given))
    sys.exit(f"{variable} cannot be {given!r}. It takes a number of hours.")


def switch(variable: str) -> bool:
    """Whether a variable is on. django-environ takes a typo for off."""
    on = ("on", "1", "true", "yes")
    return one_of(variable, "off", "0", "false", "no", *on) in on


def url_prefix() -> str:
    """The path that the site lives under, as "/cards", or "" for none."""
    given = os.environ.get("CARDSITE_URL_PREFIX", "")
    prefix = ("/" + given.strip().strip("/")).removesuffix("/")
    if not PREFIX.fullmatch(prefix):
        sys.exit(
            f"CARDSITE_URL_PREFIX cannot be {given!r}. "
            "It takes a path, such as /cards."
        )
    return prefix


def origins(variable: str) -> list[str]:
    """The sites that a variable lists, as a security policy names them."""
    sites = [site.lower().removesuffix("/") for site in listed(variable)]
    for site in sites:
        if not ORIGIN.fullmatch(site):
            sys.exit(
                f"{variable} cannot hold {site!r}. It takes sites with no "
                "path, such as https://learn.example.com."
            )
    return sites


def one_of(variable: str, *choices: str) -> str:
    """The choice that a variable names, or the first if it is not set."""
    value = os.environ.get(variable, "").strip() or choices[0]
    return _chosen(variable, value, choices)


def some_of(variable: str, *choices: str) -> set[str]:
    """The choices that a variable lists, with commas between."""
    return {_chosen(variable, value, choices) for value in listed(variable)}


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
