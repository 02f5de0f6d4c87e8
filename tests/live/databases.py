"""The database under a live site: made, taken away and filled up."""

import os
from contextlib import contextmanager
from uuid import uuid4

import httpx
import psutil
import psycopg
import pytest

POSTGRES = os.environ.get("DATABASE_URL")


def run_sql(statement, url=POSTGRES):
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(statement)


@contextmanager
def empty_database():
    """Its URL; for SQLite none, which means the node's own folder."""
    if not POSTGRES:
        yield ""
        return
    name = f"test_live_{uuid4().hex}"
    run_sql(f"CREATE DATABASE {name}")
    yield str(httpx.URL(POSTGRES).copy_with(path=f"/{name}"))
    run_sql(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def gone(node):
    if POSTGRES:
        name = httpx.URL(node.environment["DATABASE_URL"]).path[1:]
        run_sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        run_sql(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            f"WHERE datname = '{name}'"
        )
        yield
        run_sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    else:
        away = (node.folder / "cardsite.sqlite3").rename(node.folder / "away")
        yield
        away.rename(node.folder / "cardsite.sqlite3")


@contextmanager
def full(node):
    """SQLite's files cannot grow; PostgreSQL gives its error for that."""
    if POSTGRES:
        run_sql(DISK_FULL, node.environment["DATABASE_URL"])
        yield
        run_sql(
            "DROP FUNCTION no_room CASCADE", node.environment["DATABASE_URL"]
        )
    else:
        _limit_file_size(node, 1)
        yield
        _limit_file_size(node, psutil.RLIM_INFINITY)


DISK_FULL = """
    CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER no_room BEFORE INSERT ON trumps_battle
    EXECUTE FUNCTION no_room();
"""


def _limit_file_size(node, size):
    if not psutil.LINUX:
        pytest.skip("only Linux can limit another process's files")
    for process in node.processes():
        process.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))
