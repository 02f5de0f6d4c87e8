import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.core.management import call_command
from django.db import OperationalError, connection

from cardsite.players.models import Player
from cardsite.refusals import Refusal
from cardsite.site.jobs import JOBS
from cardsite.site.management.key_reports import key_report
from cardsite.site.services import backups
from cardsite.site.services.secret_key import KeyOutcome, key_file, take_key
from tests.factories.pictures import pictured_pack

pytestmark = pytest.mark.skipif(
    connection.vendor != "sqlite", reason="PostgreSQL has its own tools"
)


@pytest.fixture(autouse=True)
def folder(transactional_db, settings, tmp_path, monkeypatch):
    monkeypatch.delenv("CARDSITE_SECRET_KEY", raising=False)
    settings.DATA_DIR, settings.SECRET_KEY = tmp_path, "old key"
    SessionStore().create()
    return tmp_path / "backups"


def test_retention_removes_only_the_oldest_scheduled(folder, settings):
    settings.BACKUPS_KEPT = 2
    by_hand = {backups.back_up()}
    by_hand.add(backups.back_up(folder / "2020-01-01-scheduled.sqlite3"))
    by_hand.add(backups.back_up(reason="before-upgrade"))
    _, newer = (backups.back_up(reason="scheduled") for _ in range(2))
    (folder / f"{newer.name}.partial").touch()
    backups.back_up_on_schedule()
    assert by_hand < set(folder.iterdir())
    oldest, _ = sorted(set(folder.iterdir()) - by_hand)
    assert oldest == newer


def test_a_retention_of_zero_keeps_all(folder, settings):
    settings.BACKUPS_KEPT = 0
    for _ in range(3):
        backups.back_up_on_schedule()
    assert len(list(folder.iterdir())) == 3


def test_the_schedule_does_not_fill_the_disk(folder, settings, monkeypatch):
    settings.BACKUPS_KEPT = 1
    last = backups.back_up(reason="scheduled")
    disk = SimpleNamespace(free=last.stat().st_size)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: disk)
    with pytest.raises(Refusal, match="MB free"):
        backups.back_up_on_schedule()
    assert list(folder.iterdir()) == [last]


def test_no_other_backup_fills_the_disk(folder, tmp_path, monkeypatch):
    backup = backups.back_up()
    disk = SimpleNamespace(free=backup.stat().st_size)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: disk)
    with pytest.raises(Refusal, match="MB free") as refused:
        backups.back_up(tmp_path / "copy.sqlite3")
    assert str(refused.value).endswith(f"{tmp_path}.")
    with pytest.raises(Refusal, match="MB free"):
        backups.restore(backup)
    assert list(folder.iterdir()) == [backup]


def test_a_restore_brings_the_key_and_keeps_the_one_it_replaces(settings):
    backup = backups.back_up()
    settings.SECRET_KEY = "new key"
    previous, outcome = backups.restore(backup)
    assert (outcome, key_file().read_text()) == (KeyOutcome.ADOPTED, "old key")
    assert take_key(previous) == "new key"
    assert "backup_secret_key" not in connection.introspection.table_names()


def test_a_full_disk_is_not_taken_for_damage(monkeypatch, player, folder):
    backup = backups.back_up()
    full = Mock(side_effect=OperationalError("database or disk is full"))
    monkeypatch.setattr(backups, "_copy_into", full)
    with pytest.raises(OperationalError):
        backups.restore(backup)
    assert list(folder.iterdir()) == [backup]
    assert Player.objects.get() == player


def test_the_admin_shows_the_last_scheduled_backup(admin_client, settings):
    assert "None yet" in admin_client.get("/admin/").text
    backups.back_up_on_schedule()
    assert "0\xa0minutes ago" in admin_client.get("/admin/").text


def test_a_restore_says_that_the_variable_wins(settings, monkeypatch):
    backup = backups.back_up()
    settings.SECRET_KEY = "new key"
    monkeypatch.setenv("CARDSITE_SECRET_KEY", "new key")
    assert backups.restore(backup)[1] == KeyOutcome.OVERRIDDEN


@pytest.mark.parametrize(
    ("key", "outcome"),
    [("old key", KeyOutcome.NOT_NEEDED), ("new key", KeyOutcome.MISSING)],
)
def test_a_backup_without_a_key_says_if_that_matters(settings, key, outcome):
    take_key(backup := backups.back_up())
    settings.SECRET_KEY = key
    assert backups.restore(backup)[1] == outcome


def test_a_backup_made_with_the_wrong_key_says_so(settings, tmp_path, capsys):
    settings.SECRET_KEY = "not the service's"
    call_command("backup", tmp_path / "copy")
    assert "CARDSITE_SECRET_KEY" in capsys.readouterr().err
    settings.SECRET_KEY = "old key"
    assert backups.restore(tmp_path / "copy")[1] == KeyOutcome.SAME


def test_a_file_of_any_name_is_restored_and_left_alone(tmp_path, player):
    (share := tmp_path / "año 100% #1").mkdir()
    before = backups.back_up(share / "copy.sqlite3").read_bytes()
    Player.objects.all().delete()
    backups.restore(share / "copy.sqlite3")
    assert Player.objects.get() == player
    assert [file.read_bytes() for file in share.iterdir()] == [before]


def test_a_file_is_restored_with_the_changes_in_its_log(player):
    with closing(sqlite3.connect(backup := backups.back_up())) as database:
        database.executescript(
            "PRAGMA journal_mode=WAL; UPDATE players_player SET nickname='Jo'"
        )
        backups.restore(backup)
    assert Player.objects.get().nickname == "Jo"


def test_a_later_release_is_refused():
    with closing(sqlite3.connect(backup := backups.back_up())) as database:
        database.executescript(
            "INSERT INTO django_migrations VALUES (NULL, 'game', '9999', '')"
        )
    with pytest.raises(Refusal, match="later release"):
        backups.restore(backup)


def test_a_commit_reaches_the_disk_on_macos_too():
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_trying_old_backups_in_turn_pushes_none_out(settings, folder):
    settings.BACKUPS_KEPT = 2
    kept = [backups.back_up(reason="scheduled") for _ in range(2)]
    (job,) = (job for job in JOBS if job.name == backups.JOB_NAME)
    backups.restore(kept[1])
    job.run_if_due()
    assert sorted(folder.glob("*-scheduled.sqlite3")) == kept


@pytest.mark.parametrize("outcome", KeyOutcome)
def test_each_outcome_of_a_key_is_put_in_words(outcome):
    assert "key" in key_report(outcome)


def test_a_restore_brings_back_deleted_pictures(api, player):
    url = f"/api/v1/trumps/packs/{pictured_pack(player).pk}"
    address = api.get(url).json()["cards"][0]["picture"]
    picture, backup = api.get(address).content, backups.back_up()
    api.delete(url)
    assert api.get(address).status_code == 404
    backups.restore(backup)
    assert api.get(address).content == picture
