"""The rule that a site is never left without an admin."""

from collections.abc import Iterable
from uuid import UUID

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX

from cardsite.players.models import Player
from cardsite.refusals import Conflict


def require_another_admin(leaving: Iterable[UUID]) -> None:
    """Refuse to delete, bar or demote players who include the last admin."""
    admins = Player.objects.filter(
        is_active=True, is_staff=True, is_superuser=True
    ).exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX)
    if admins.exists() and not admins.exclude(pk__in=leaving).exists():
        raise Conflict(
            "That would leave the site with no admin. Make another first."
        )
