"""Finding a game: open tables, challenges by name, and join codes."""

from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from cardsite.players.codes import (
    WrongCode,
    limit_guesses,
    random_signs,
    signs_in,
)
from cardsite.players.details import name_key
from cardsite.players.models import Player
from cardsite.refusals import Conflict, NotFound, Refusal, Unavailable, quoted
from trumps.models.invitations import CODE_LENGTH, Invitation, time_listed
from trumps.models.matches import Match, Seat
from trumps.rules.shipped import is_shipped

CODE_ATTEMPTS = 5
RIVALS_REMEMBERED = 200
NO_TABLE = "No table is waiting with that code. Its match may have started."
# A private pack's name and photos are not for strangers.
NOT_LISTABLE = "A table that is open to anyone needs one of the shipped packs."


def invite(host: Player, match: Match, listed: bool, challenge: str) -> None:
    """Give a new match its code, and list it or challenge someone to it."""
    terms = {
        "listed_until": _listed_until(match) if listed else None,
        "challenged": _rival(host, challenge) if challenge else None,
    }
    for _ in range(CODE_ATTEMPTS):
        _, is_new = Invitation.objects.get_or_create(
            code=random_signs(CODE_LENGTH), defaults={"match": match, **terms}
        )
        if is_new:
            return
    raise Unavailable("No code was free for the table. Try again.")


def open_tables(player: Player | None) -> QuerySet[Invitation]:
    """The listed tables at which the player has no seat."""
    listed = _invitations().filter(listed_until__gt=timezone.now())
    return listed.exclude(match__seats__player=player) if player else listed


def challenges_to(player: Player | None) -> QuerySet[Invitation]:
    """Those that the player has neither taken up nor declined."""
    if player is None:
        return Invitation.objects.none()
    asked = _invitations().filter(challenged=player, declined=False)
    return asked.exclude(match__seats__player=player)


def decline(player: Player, match_id: UUID) -> None:
    asked = Invitation.objects.filter(match=match_id, challenged=player)
    if not asked.update(declined=True):
        raise NotFound("That challenge has been withdrawn, or is not to you.")


def table_with_code(request: HttpRequest, typed: str) -> Invitation:
    """Call it outside any transaction, so that a wrong code is counted."""
    found = _invitations().filter(code=signs_in(typed)).first()
    limit_guesses(request, bool(found), by_address=True)
    if found is None:
        raise WrongCode(NO_TABLE, "code")
    return found


def _invitations() -> QuerySet[Invitation]:
    rows = Invitation.objects.select_related("match")
    return rows.prefetch_related("match__seats__player")


def _listed_until(match: Match) -> datetime:
    if not is_shipped(match.pack) or match.pack.uploaded_pictures:
        raise Refusal(NOT_LISTABLE, "pack")
    return timezone.now() + time_listed(match.turn_seconds)


def _rival(host: Player, name: str) -> Player:
    rival = _player_shown_as(name, host)
    if rival == host:
        raise Refusal("That is your own name.", "challenge")
    earlier = Invitation.objects.filter(match__seats__player=host)
    if earlier.filter(challenged=rival).exists():
        raise Conflict(
            f"You have already challenged {quoted(rival.public_name)}. "
            "Leave that table first.",
            "challenge",
        )
    return rival


def _player_shown_as(name: str, host: Player) -> Player:
    """An account, or else a recent rival. A hidden name finds nobody."""
    key = name_key(name)
    accounts = Player.objects.filter(username_key=key)
    for player in [*accounts, *_recent_rivals(host)]:
        if player.is_active and name_key(player.public_name) == key:
            return player
    raise Refusal(
        f"No account is called {quoted(name)}, nor is anyone you have played.",
        "challenge",
    )


def _recent_rivals(player: Player) -> list[Player]:
    others = Seat.objects.filter(match__seats__player=player)
    latest = others.exclude(player=player).exclude(player=None)
    seats = latest.select_related("player").order_by("-created")
    return [seat.player for seat in seats[:RIVALS_REMEMBERED] if seat.player]
