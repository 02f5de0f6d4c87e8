import sqlite3
from contextlib import closing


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


def count(path, table):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(f"SELECT COUNT(*) FROM {table}").fetchone()[0]
