"""Which release drew a page, and the files that a page needs."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import urljoin

from django.conf import settings
from django.contrib.staticfiles import finders

from cardsite import __version__

IMPORT = re.compile(r'(?:from|import) "(\.[\w./-]+\.js)"')


def static_version() -> str:
    return str(settings.STATIC_URL).split("/")[-2]


def release() -> str:
    """It changes with the version, and with any static file."""
    return f"{__version__}+{static_version()}"


def static_files_of(html: str) -> list[str]:
    """The addresses that a page names, and the modules that those import."""
    named = re.findall(f'"({re.escape(settings.STATIC_URL)}[^"]+)"', html)
    waiting, found = set(named), set[str]()
    while waiting:
        found |= waiting
        waiting = {one for url in waiting for one in _imports(url)} - found
    return sorted(found)


@cache
def _imports(url: str) -> list[str]:
    if not url.endswith(".js"):
        return []
    path = finders.find(url.removeprefix(settings.STATIC_URL))
    source = Path(str(path)).read_text(encoding="utf-8")
    return [urljoin(url, link) for link in IMPORT.findall(source)]
