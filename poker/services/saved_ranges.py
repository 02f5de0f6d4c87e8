"""A player's named ranges."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Lower

from cardsite.players.models import Player
from cardsite.players.services import lock_player
from cardsite.refusals import Conflict, NotFound, blamed_on, quoted
from poker.models.ranges import SavedRange
from poker.rules import read_range
from poker.rules.errors import RangeError

MOST_RANGES = 200


class TooManyRanges(Conflict):
    code = "too_many_ranges"


class RangeNameTaken(Conflict):
    code = "range_name_taken"


def ranges_of(player: Player | None) -> QuerySet[SavedRange]:
    rows = SavedRange.objects.annotate(sort_name=Lower("name"))
    rows = rows.order_by("sort_name", "name")
    return rows.filter(player=player) if player else rows.none()


def find_range(player: Player | None, range_id: UUID) -> SavedRange:
    if found := ranges_of(player).filter(pk=range_id).first():
        return found
    raise NotFound("There is no such saved range.")


def check_range(text: str) -> None:
    with blamed_on("range"):
        if not read_range(text):
            raise RangeError("This range holds no hands, so it is not saved.")


@transaction.atomic
def save_range(player: Player, name: str, text: str) -> SavedRange:
    lock_player(player)
    if ranges_of(player).count() >= MOST_RANGES:
        raise TooManyRanges(f"You have {MOST_RANGES} ranges. Delete one.")
    return _stored(SavedRange(player=player, name=name, text=text))


@transaction.atomic
def change_range(
    player: Player, range_id: UUID, name: str = "", text: str = ""
) -> SavedRange:
    """Changes the name and the text. Whichever is empty is kept."""
    lock_player(player)
    saved = find_range(player, range_id)
    saved.name, saved.text = name or saved.name, text or saved.text
    return _stored(saved)


@transaction.atomic
def delete_range(player: Player, range_id: UUID) -> None:
    lock_player(player)
    find_range(player, range_id).delete()


def _stored(saved: SavedRange) -> SavedRange:
    check_range(saved.text)
    others = ranges_of(saved.player).exclude(pk=saved.pk)
    if others.filter(name=saved.name).exists():
        message = f"You already have a range called {quoted(saved.name)}."
        raise RangeNameTaken(message, "name")
    saved.save()
    return saved
