from contextlib import nullcontext
from datetime import timedelta
from pathlib import Path

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import OperationalError, connection
from django.utils import timezone

from cardsite.players.models import IdempotencyKey, Player
from cardsite.site.services.database_file import database_file
from cardsite.site.services.pruning import prune
from tests.factories.battles import deck_with
from tests.factories.players import GuestFactory, PlayerFactory


def ago(**span):
    return timezone.now() - timedelta(**span)


def test_only_guests_whose_session_has_ended_are_pruned(db):
    deck_with(GuestFactory(last_seen=ago(days=368)), 2)
    kept = {
        GuestFactory(last_seen=ago(days=366)),
        PlayerFactory(last_seen=ago(days=999)),
    }
    call_command("prune")
    assert set(Player.objects.all()) == kept


def test_old_retry_keys_and_sessions_are_pruned(player, capsys):
    for key, hours in {"old": 25, "new": 23}.items():
        IdempotencyKey.objects.create(
            player=player, key=key, created=ago(hours=hours)
        )
        Session.objects.create(pk=key, expire_date=ago(hours=hours - 24))
    call_command("prune")
    assert (
        IdempotencyKey.objects.get().key == Session.objects.get().pk == "new"
    )
    assert "Removed sessions: 1" in capsys.readouterr().out


@pytest.fixture
def log(transactional_db):
    """SQLite's log, just emptied, beside 6 MB of old retry keys."""
    if connection.vendor != "sqlite":
        pytest.skip("only SQLite has this log")
    player = PlayerFactory()
    IdempotencyKey.objects.bulk_create(
        IdempotencyKey(
            player=player, key=n, body="x" * 6000, created=ago(days=2)
        )
        for n in range(1000)
    )
    connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return Path(f"{database_file()}-wal")


def test_pruning_keeps_the_log_small_and_leaves_it_empty(log):
    sizes = []

    def measure(execute, *statement):
        sizes.append(log.stat().st_size)
        return execute(*statement)

    with connection.execute_wrapper(measure):
        assert prune()["retry keys"] == 1000
    assert max(sizes) < 2_000_000
    assert log.stat().st_size == 0


@pytest.mark.parametrize(("room", "left"), [(30, 0), (0, 1000)])
def test_batches_shrink_to_the_room_that_the_disk_has(log, room, left):
    def nearly_full(execute, sql, values, *rest):
        if sql.startswith("DELETE") and len(values) > room:
            raise OperationalError("database or disk is full")
        return execute(sql, values, *rest)

    outcome = pytest.raises(OperationalError) if left else nullcontext()
    with connection.execute_wrapper(nearly_full), outcome:
        prune()
    assert IdempotencyKey.objects.count() == left
