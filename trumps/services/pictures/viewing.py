"""Who may see a picture, and at which size."""

from enum import StrEnum

from django.db.models import Q

from cardsite.players.models import Player
from cardsite.refusals import NotFound
from trumps.models.matches import Seat
from trumps.models.packs import PackDraft, StoredPack
from trumps.models.pictures import Picture
from trumps.models.tournaments import Tournament
from trumps.services.tournaments.access import may_see


class Size(StrEnum):
    SCREEN = "screen"
    PRINT = "print"
    WHOLE = "whole"


def picture_file(
    player: Player | None, key: str, size: Size
) -> tuple[bytes, str]:
    """A picture's bytes and media type.

    A seat sees every picture of its match's pack, wherever the card lies,
    so that a refusal tells nothing of the deal. It sees only the crops, as
    does whoever may watch a tournament.
    """
    is_open = _is_in_open_pack(player, key) or (
        size != Size.WHOLE
        and (_is_in_match(player, key) or _is_watched(player, key))
    )
    rows = Picture.objects.filter(pk=key)
    if size != Size.SCREEN:
        rows = rows.select_related("photo")
    if not (is_open and (picture := rows.first())):
        raise NotFound("There is no such picture, or it is not open to you.")
    return _drawn(picture, size)


def _drawn(picture: Picture, size: Size) -> tuple[bytes, str]:
    if size == Size.SCREEN:
        return bytes(picture.webp), "image/webp"
    cropped = picture.cropped_photo
    jpeg = cropped.jpeg if size == Size.WHOLE else cropped.for_print
    return jpeg, "image/jpeg"


def _is_in_open_pack(player: Player | None, key: str) -> bool:
    packs = StoredPack.objects.filter(Q(shared=True) | Q(player=player))
    drafts = PackDraft.objects.filter(player=player)
    return any(rows.filter(pictures=key).exists() for rows in (packs, drafts))


def _is_in_match(player: Player | None, key: str) -> bool:
    # A filter for no player would find the seats of bots.
    seats = Seat.objects.filter(player=player, match__snapshot__pictures=key)
    return player is not None and seats.exists()


def _is_watched(player: Player | None, key: str) -> bool:
    tournaments = Tournament.objects.filter(snapshot__pictures=key)
    return any(may_see(player, tournament) for tournament in tournaments)
