"""Who may see a picture, and at which size."""

from enum import StrEnum

from django.db.models import Exists, OuterRef, Q, QuerySet

from cardsite.players.models import Player
from cardsite.refusals import NotFound
from trumps.models.matches import Match
from trumps.models.packs import PackDraft, StoredPack
from trumps.models.pictures import Picture
from trumps.rules.packs.pack import Pack
from trumps.services.tournaments.access import tournaments_of


class Size(StrEnum):
    SCREEN = "screen"
    PRINT = "print"
    WHOLE = "whole"


def picture_file(
    player: Player | None, key: str, size: Size
) -> tuple[bytes, str]:
    """A picture's bytes and media type."""
    rows = _visible(player, size).filter(pk=key)
    if size != Size.SCREEN:
        rows = rows.select_related("photo")
    if picture := rows.first():
        return _drawn(picture, size)
    raise NotFound("There is no such picture, or it is not open to you.")


def as_seen_by(player: Player | None, pack: Pack) -> Pack:
    """The pack less the pictures that are closed to this onlooker."""
    if not (keys := pack.uploaded_pictures):
        return pack
    visible = _visible(player, Size.SCREEN).filter(pk__in=keys)
    return pack.keeping_pictures(set(visible.values_list("pk", flat=True)))


def _drawn(picture: Picture, size: Size) -> tuple[bytes, str]:
    if size == Size.SCREEN:
        return bytes(picture.webp), "image/webp"
    cropped = picture.cropped_photo
    jpeg = cropped.jpeg if size == Size.WHOLE else cropped.for_print
    return jpeg, "image/jpeg"


def _visible(player: Player | None, size: Size) -> QuerySet[Picture]:
    """A seat sees every crop of its match's pack, wherever the card lies.

    So a refusal tells nothing of the deal.
    """
    key = OuterRef("pk")
    packs = StoredPack.objects.filter(Q(shared=True) | Q(player=player))
    drafts = PackDraft.objects.filter(player=player)
    ways = [Exists(rows.filter(pictures=key)) for rows in (packs, drafts)]
    if player and size != Size.WHOLE:
        matches = Match.objects.filter(seats__player=player)
        passed = player.passed_games.all()
        for games in (matches, passed, tournaments_of(player)):
            ways.append(Exists(games.filter(snapshot__pictures=key)))
    return Picture.objects.filter(Q(*ways, _connector=Q.OR))
