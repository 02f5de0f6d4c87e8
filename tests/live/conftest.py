"""Sites of real processes, on the kind of database that DATABASE_URL names."""

import shutil
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest
from django.conf import settings

from tests.live.databases import POSTGRES, empty_database
from tests.live.nodes import Node

# PostgreSQL is backed up with its own tools.
collect_ignore = ["test_backups.py", "test_moving.py"] if POSTGRES else []


@cache
def migrated_file():
    folder = Path(tempfile.mkdtemp(dir=settings.DATA_DIR))
    Node(folder).manage("migrate").check_returncode()
    return folder / "cardsite.sqlite3"


@contextmanager
def site(folder, count=1, **variables):
    if count == 1 and not POSTGRES:  # Migrating takes longer than starting.
        shutil.copy(migrated_file(), folder)
    with empty_database() as url:
        variables = {"DATABASE_URL": url, **variables}
        nodes = [Node(folder, **variables).start() for _ in range(count)]
        try:
            yield [node.wait() for node in nodes]
        finally:
            for node in nodes:
                node.kill()


@pytest.fixture(scope="session")
def nodes(tmp_path_factory):
    """Two servers, started together on one empty database."""
    limits = {"CARDSITE_UPLOADS_PER_HOUR": "5"}
    with site(tmp_path_factory.mktemp("site"), 2, **limits) as nodes:
        yield nodes


@pytest.fixture(scope="session")
def expendable(tmp_path_factory):
    with site(tmp_path_factory.mktemp("expendable")) as (node,):
        yield node


@pytest.fixture
def node(expendable):
    """A server that the test may harm or stop."""
    if expendable.process.poll() is not None:
        expendable.start().wait()
    return expendable
