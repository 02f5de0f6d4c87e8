"""Dealing a match whose seats are all known, as a tournament does."""

from collections.abc import Sequence
from secrets import token_hex
from typing import Any

from trumps.models.matches import Match, MatchRecord, Seat
from trumps.rules.match import check_seats
from trumps.rules.packs.pack import Pack
from trumps.services.packs.snapshots import take_snapshot


def secret_seed() -> str:
    """A seed for `lay_table`. It gives every card away, so never show it."""
    return token_hex(16)


def lay_table(
    pack: Pack, seats: Sequence[Seat], seed: str, **fields: Any
) -> Match:
    """A full match of these unsaved seats. Its first `lock_match` deals it.

    One seed gives each seat the same pile, and the same seat the first
    pick, so reversing the seats plays a deal from its other side. Do that
    once the first match is over: until then, a player's own card in one
    match is their rival's face-down card in the other.
    """
    check_seats(pack, len(seats))
    match = Match.objects.create(
        pack_name=pack.name,
        snapshot=take_snapshot(pack),
        first_pick_by_lot=True,
        seed=seed,
        **fields,
    )
    save_seats(match, seats)
    records = [MatchRecord(player=s.player) for s in seats if s.player]
    MatchRecord.objects.bulk_create(records, ignore_conflicts=True)
    return match


def save_seats(match: Match, seats: Sequence[Seat]) -> None:
    for number, seat in enumerate(seats):
        seat.match, seat.number = match, number
    Seat.objects.bulk_create(seats)
