import sqlite3
from contextlib import closing

import pytest

from tests.live.nodes import Node, at_once

pytestmark = pytest.mark.sweep


def test_a_live_site_is_backed_up_and_restored(node, tmp_path):
    backup = tmp_path / "copy.sqlite3"
    player = node.register()
    deck = node.http.get("/cards", headers=player).json()
    assert node.manage("backup", backup).returncode == 0
    node.http.post("/buy-card", headers=player)

    assert "not a sound" in node.manage("restore", node.log).stderr
    assert node.manage("restore", backup).returncode == 0
    assert node.http.get("/cards", headers=player).json() == deck
    (replaced,) = node.folder.glob("backups/*before-restore.sqlite3")
    assert (
        count(replaced, "trumps_herocard")
        == count(backup, "trumps_herocard") + 1
    )


def test_serve_takes_a_backup_before_it_migrates(node):
    node.register()
    node.kill()
    assert not list(node.folder.glob("backups/*upgrade*"))
    node.manage("migrate", "sessions", "zero")
    node.start().wait()
    (backup,) = node.folder.glob("backups/*before-upgrade.sqlite3")
    assert count(backup, "players_player") > 0
    assert count(node.folder / "cardsite.sqlite3", "django_session") == 0


@pytest.mark.parametrize("disaster", ["deleted", "damaged"])
def test_a_lost_database_is_restored_under_a_running_site(
    node, tmp_path, disaster
):
    backup, file = tmp_path / "copy.sqlite3", node.folder / "cardsite.sqlite3"
    at_once(lambda _: node.register(), 4)  # Every thread has it open.
    node.manage("backup", backup)
    ruin(file, disaster)
    restored = node.manage("restore", backup)
    assert restored.returncode == 0, restored.stderr
    at_once(lambda _: node.register(), 6)
    assert count(file, "players_player") == count(backup, "players_player") + 6


def test_there_is_no_backup_of_a_site_that_is_not_there(tmp_path):
    assert "There is no site" in Node(tmp_path).manage("backup").stderr


def ruin(file, disaster):
    if disaster == "deleted":
        return file.unlink()
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with file.open("r+b") as pages:
        return pages.write(b"\xff" * 100_000)


def count(path, table):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(f"SELECT COUNT(*) FROM {table}").fetchone()[0]
