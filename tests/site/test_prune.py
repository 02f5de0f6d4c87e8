from datetime import timedelta

from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.utils import timezone

from cardsite.players.models import IdempotencyKey, Player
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
