"""A player's own part in all their matches, read a batch at a time."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple, TypedDict
from uuid import UUID

from django.db.models import QuerySet

from cardsite.players.models import Player
from trumps.models.matches import Seat
from trumps.models.packs import PackSnapshot
from trumps.models.rounds import MatchRound

BATCH = 50  # Each match may have 500 rounds.


class OwnRound(TypedDict):
    number: int
    stat: str
    card: str
    picked: bool
    won: bool


History = Iterator[tuple[Seat, list[OwnRound]]]


class PackNames(NamedTuple):
    stats: list[str]
    cards: list[str]


def history_of(player: Player) -> History:
    return _with_rounds(Seat.objects.filter(player=player))


def passed_history_of(player: Player) -> History:
    """That of the people who passed this player's device round."""
    people = Seat.objects.filter(shares_device=True)
    return _with_rounds(people.filter(match__device_owner=player))


def _with_rounds(found: QuerySet[Seat]) -> History:
    """Each seat, oldest first, with the rounds in which it showed a card."""
    oldest_first = found.select_related("match").order_by("created", "number")
    seats = oldest_first.iterator(BATCH)
    names: dict[str, PackNames] = {}
    while batch := list(islice(seats, BATCH)):
        names = _pack_names({s.match.snapshot_id for s in batch}, names)
        rounds = _rounds_by_match(batch)
        for seat in batch:
            # A match may have been deleted since its seat was read.
            if pack := names.get(seat.match.snapshot_id):
                yield seat, _own_rounds(seat, rounds[seat.match_id], pack)


def _pack_names(
    digests: set[str], known: dict[str, PackNames]
) -> dict[str, PackNames]:
    """The names in these snapshots, reading only those not yet known."""
    names = {digest: known[digest] for digest in digests & known.keys()}
    unread = PackSnapshot.objects.filter(pk__in=digests - known.keys())
    for digest, data in unread.values_list("pk", "data").iterator(5):
        names[digest] = PackNames(
            [stat["name"] for stat in data["stats"]],
            [card["name"] for card in data["cards"]],
        )
    return names


def _rounds_by_match(seats: list[Seat]) -> dict[UUID, list[Any]]:
    rows = MatchRound.objects.filter(match__in=[s.match_id for s in seats])
    rows = rows.filter(match__sealed=False)
    fields = ["match", "number", "stat", "cards", "picker", "winner"]
    rounds = defaultdict(list)
    for match_id, *row in rows.order_by("number").values_list(*fields):
        rounds[match_id].append(row)
    return rounds


def _own_rounds(
    seat: Seat, rows: list[Any], pack: PackNames
) -> list[OwnRound]:
    return [
        OwnRound(
            number=number,
            stat=pack.stats[stat],
            card=pack.cards[place],
            picked=picker == seat.number,
            won=winner == seat.number,
        )
        for number, stat, cards, picker, winner in rows
        for holder, place in cards
        if holder == seat.number
    ]
