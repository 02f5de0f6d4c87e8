"""A match for onlookers: one round at a time, and only cards that are up."""

from functools import cached_property
from typing import Self

from cardsite.players.models import Player
from trumps.models.matches import Match, MatchStatus
from trumps.rules.replay import dealt_sizes, pile_sizes
from trumps.services.matches.seat_views import (
    SeatState,
    ShownRound,
    TableView,
)
from trumps.services.pictures.viewing import as_seen_by


class Replay(TableView):
    """The table just after the round `number`, or else as it is now."""

    def __init__(self, match: Match, number: int | None = None) -> None:
        super().__init__(match)
        self.last = 0 if match.sealed else self.rounds_played
        self.number = min(number or self.last, self.last)

    @classmethod
    def for_onlooker(
        cls, player: Player | None, match: Match, number: int | None = None
    ) -> Self:
        """A tournament's link shows its cards, but not private pictures."""
        match.pack = as_seen_by(player, match.pack)
        return cls(match, number)

    @property
    def is_past(self) -> bool:
        return self.number < self.last

    @property
    def is_over(self) -> bool:
        return self.match.status == MatchStatus.FINISHED

    @cached_property
    def shown(self) -> ShownRound | None:
        found = self.show(self.rounds.filter(number=self.number))
        return found[0] if found else None

    @cached_property
    def seats(self) -> list[SeatState]:
        if not self.is_past:
            return super().seats
        return [
            SeatState(seat, cards, outcome=None, is_you=False)
            for seat, cards in zip(self._seats, self._sizes(), strict=True)
        ]

    def rounds_after(self, number: int) -> list[ShownRound]:
        rows = self.rounds.filter(number__gt=number, number__lte=self.number)
        return self.show(rows.order_by("number"))

    def _sizes(self) -> list[int]:
        rows = self.rounds.filter(number__lte=self.number).order_by("number")
        reveals = [row.reveal for row in rows]
        first = reveals[0].picker if self.match.first_pick_by_lot else 0
        cards = len(self.match.pack.cards)
        return pile_sizes(dealt_sizes(cards, len(self._seats), first), reveals)
