"""What earlier releases stored upgrades by a restart, on either database."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.live.databases import POSTGRES, empty_database
from tests.live.nodes import Node
from tests.releases.snapshots import FOLDER, ROOT

RELEASES = sorted(FOLDER.glob("*.sql"))
ARRIVALS = ["restart", "import"] if POSTGRES else ["restart"]


@pytest.mark.parametrize("arrival", ARRIVALS)
@pytest.mark.parametrize("dump", RELEASES, ids=lambda dump: dump.stem)
def test_a_released_database_opens_whole(dump, arrival, tmp_path):
    kept = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    player = {"playerid": kept["player_id"]}
    with empty_database() as url:
        # Otherwise the rows would be pruned as they age.
        node = Node(tmp_path, DATABASE_URL=url, CARDSITE_PRUNE_HOURS="0")
        file = load(dump, tmp_path)
        if POSTGRES:
            {"restart": replant, "import": import_file}[arrival](file, node)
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
    load(RELEASES[0], tmp_path)
    granted = codenames()["view_retrykey"]
    node.manage("migrate")
    assert codenames()["view_idempotencykey"] == granted


def load(dump, folder):
    file = folder / "cardsite.sqlite3"
    with closing(sqlite3.connect(file)) as database:
        database.executescript(dump.read_text("utf-8"))
    return file


def replant(file, node):
    """Leave PostgreSQL as the release itself would have."""
    command = [sys.executable, "-m", "tests.releases.replant", file]
    subprocess.run(command, env=node.environment, cwd=ROOT, check=True)


def import_file(file, node):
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
