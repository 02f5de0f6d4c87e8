"""Link the stored sessions to players, and clear what deletions left."""

import zlib
from typing import Any

from django.core.signing import Signer
from django.db import migrations


class TrustingSigner(Signer):
    """Checks no signature, since a backup is migrated without its key."""

    def unsign(self, signed_value: str) -> str:
        return signed_value.partition(self.sep)[0]


def link_sessions(apps: Any, editor: Any) -> None:
    link = apps.get_model("players", "PlayerSession")
    sessions = apps.get_model("sessions", "Session").objects
    players = _player_ids(apps)
    owners = {
        key: _owner(data)
        for key, data in sessions.values_list("pk", "session_data").iterator()
    }
    link.objects.bulk_create(
        (
            link(session_id=key, player_id=owner)
            for key, owner in owners.items()
            if owner in players
        ),
        batch_size=500,
    )
    for key, owner in owners.items():
        if owner and owner not in players:
            sessions.filter(pk=key).delete()


def forget_logged_names(apps: Any, editor: Any) -> None:
    entries = apps.get_model("admin", "LogEntry").objects.filter(
        content_type__app_label="players", content_type__model="player"
    )
    logged = set(entries.values_list("object_id", flat=True))
    for gone in logged - _player_ids(apps):
        entries.filter(object_id=gone).update(object_repr="A deleted player")


def _owner(session_data: str) -> Any:
    try:
        session = TrustingSigner().unsign_object(session_data)
    except (ValueError, zlib.error):
        return None
    return session.get("_auth_user_id")


def _player_ids(apps: Any) -> set[str]:
    players = apps.get_model("players", "Player").objects
    return set(map(str, players.values_list("pk", flat=True)))


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("players", "0003_session_owners"),
    ]

    operations = [
        migrations.RunPython(link_sessions, migrations.RunPython.noop),
        migrations.RunPython(forget_logged_names, migrations.RunPython.noop),
    ]
