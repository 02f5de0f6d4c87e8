"""What earlier releases stored still opens, and still moves to PostgreSQL."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.live.databases import POSTGRES, empty_database
from tests.live.nodes import Node

RELEASES = sorted((Path(__file__).parents[1] / "releases").glob("*.sql"))


@pytest.mark.parametrize("dump", RELEASES, ids=lambda dump: dump.stem)
def test_a_released_database_opens_whole(dump, tmp_path):
    kept = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    player = {"playerid": kept["player_id"]}
    with empty_database() as url:
        node = Node(tmp_path, DATABASE_URL=url)
        load(dump, node)
        try:
            node.start().wait()
            download = node.http.get("/api/v1/me/export", headers=player)
            battle = node.http.post(
                "/battle", json={"field": "size"}, headers=player
            )
        finally:
            node.kill()
    assert_holds(download.json(), kept["download"])
    assert battle.is_success


@pytest.mark.skipif(bool(POSTGRES), reason="The released file is SQLite's")
def test_a_permission_follows_its_renamed_model(tmp_path):
    def codenames():
        with closing(sqlite3.connect(tmp_path / "cardsite.sqlite3")) as site:
            return dict(
                site.execute("SELECT codename, id FROM auth_permission")
            )

    node = Node(tmp_path)
    load(RELEASES[0], node)
    granted = codenames()["view_retrykey"]
    node.manage("migrate")
    assert codenames()["view_idempotencykey"] == granted


def load(dump, node):
    file = node.folder / "cardsite.sqlite3"
    with closing(sqlite3.connect(file)) as database:
        database.executescript(dump.read_text("utf-8"))
    if POSTGRES:
        before = file.read_bytes()
        moved = node.manage("import_sqlite", file)
        assert moved.returncode == 0, moved.stderr
        assert file.read_bytes() == before
        assert "has players" in node.manage("import_sqlite", file).stderr


def assert_holds(now, then):
    """A later release may add keys, but not lose or change a value."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_holds(now[key], value)
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == then
