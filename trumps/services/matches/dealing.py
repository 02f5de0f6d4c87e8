"""Dealing a match whose seats are all known, as a tournament does."""

from collections.abc import Sequence
from secrets import token_hex
from typing import Any

from cardsite.players.models import Player
from trumps.models.matches import Match, MatchRecord, Seat
from trumps.rules.match import check_seats
from trumps.rules.packs.pack import Pack
from trumps.services.packs.snapshots import take_snapshot

Sitter = Player | str  # A player, or the name of a built-in bot.


def secret_seed() -> str:
    """A seed for `lay_table`. It gives every card away, so never show it."""
    return token_hex(16)


def lay_table(
    pack: Pack, sitters: Sequence[Sitter], seed: str, **fields: Any
) -> Match:
    """A full match with these `fields`. Its first `lock_match` deals it.

    One seed gives each seat the same pile, and the same seat the first
    pick, so reversing the sitters plays a deal from its other side. Do that
    once the first match is over: until then, a player's own card in one
    match is their rival's face-down card in the other.
    """
    check_seats(pack, len(sitters))
    match = Match.objects.create(
        pack_name=pack.name,
        snapshot=take_snapshot(pack),
        first_pick_by_lot=True,
        seed=seed,
        **fields,
    )
    for number, sitter in enumerate(sitters):
        _seat(match, number, sitter)
    return match


def _seat(match: Match, number: int, sitter: Sitter) -> None:
    if isinstance(sitter, str):
        Seat.objects.create(match=match, number=number, bot=sitter)
    else:
        Seat.objects.create(match=match, number=number, player=sitter)
        MatchRecord.objects.get_or_create(player=sitter)
