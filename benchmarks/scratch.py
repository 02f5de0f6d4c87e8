"""A site of its own for a benchmark that runs Django in its process."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command


@contextmanager
def scratch_site() -> Iterator[None]:
    """Set Django up on a new SQLite database. Import models after this."""
    with TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ["CARDSITE_DATA_DIR"] = folder
        os.environ["DJANGO_SETTINGS_MODULE"] = "cardsite.settings"
        django.setup()
        call_command("migrate", verbosity=0)
        yield
