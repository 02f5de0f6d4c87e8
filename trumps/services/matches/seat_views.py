"""A match as one seat may see it. Pages and the API show nothing else."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any, Self
from uuid import UUID

from django.db.models import Prefetch, QuerySet, prefetch_related_objects
from django.utils import timezone

from cardsite.players.models import Player
from trumps.models.invitations import Invitation
from trumps.models.matches import Match, MatchStatus, Seat
from trumps.models.rounds import MatchRound
from trumps.rules import Outcome
from trumps.rules.packs.pack import PackCard, Stat, Value, WrittenValue
from trumps.services.matches import queries
from trumps.services.matches.referee import NoSuchMatch, catch_up
from trumps.services.pictures.storage import without_deleted_pictures

RECENT_ROUNDS = 30
# Whatever a seat sees changes only along with one of these.
WATCHED = [
    "player",
    "player__username",
    "player__nickname",
    "alias",
    "missed",
    "match__sealed",
    "match__version",
    "match__deadline",
    "match__invitation__declined",
    "match__rematch",
    "match__rematch__status",
]


@dataclass(frozen=True)
class SeatState:
    seat: Seat
    cards: int
    outcome: Outcome | None
    is_you: bool


@dataclass(frozen=True)
class ShownCard:
    seat: Seat
    card: PackCard
    value: Value
    written: WrittenValue


@dataclass(frozen=True)
class ShownRound:
    number: int
    picker: Seat
    stat: Stat
    cards: list[ShownCard]
    winner: Seat | None
    pot: int
    timed_out: bool


class TableView:
    """What anyone at the table may see: no card that lies face down."""

    def __init__(self, match: Match) -> None:
        self.match = match
        if match.status == MatchStatus.FINISHED:
            match.pack = without_deleted_pictures(match.pack)
        self._state = match.load_state()
        seats = Prefetch("seats", Seat.objects.select_related("player"))
        prefetch_related_objects([match], seats)
        self._seats = list(match.seats.all())

    @property
    def round(self) -> int:
        return self._state.round if self._state else 0

    @property
    def rounds_played(self) -> int:
        return self._state.rounds_played if self._state else 0

    @property
    def pot(self) -> int:
        return len(self._state.pot) if self._state else 0

    @property
    def picker(self) -> Seat | None:
        return next((seat for seat in self._seats if seat.has_turn), None)

    @property
    def first_round(self) -> int:
        """The first that may be seen. A sealed match shows just its end."""
        return self.rounds_played if self.match.sealed else 0

    @property
    def rounds(self) -> QuerySet[MatchRound]:
        """The rounds played by the time that the piles were read."""
        seen = (self.first_round, self.rounds_played)
        return self.match.rounds.filter(number__range=seen)

    @cached_property
    def recent_rounds(self) -> list[ShownRound]:
        """The last few rounds, oldest first."""
        return self.show(self.rounds.order_by("-number")[:RECENT_ROUNDS])[::-1]

    @cached_property
    def seats(self) -> list[SeatState]:
        return [self._seat_state(seat) for seat in self._seats]

    def show(self, rounds: Iterable[MatchRound]) -> list[ShownRound]:
        return [self._show_round(row) for row in rounds]

    def _seat_state(self, seat: Seat, is_you: bool = False) -> SeatState:
        state, number = self._state, seat.number
        if state is None:
            return SeatState(seat, 0, None, is_you)
        cards = len(state.piles[number])
        return SeatState(seat, cards, state.outcome(number), is_you)

    def _show_round(self, row: MatchRound) -> ShownRound:
        return ShownRound(
            number=row.number,
            picker=self._seats[row.picker],
            stat=self.match.pack.stats[row.stat],
            cards=[self._show_card(s, n, row.stat) for s, n in row.cards],
            winner=None if row.winner is None else self._seats[row.winner],
            pot=row.pot,
            timed_out=row.timed_out,
        )

    def _show_card(self, seat: int, place: int, stat: int) -> ShownCard:
        card = self.match.pack.cards[place]
        written = self.match.pack.show(card, stat)
        return ShownCard(self._seats[seat], card, card.values[stat], written)


class SeatView(TableView):
    """That, and a player's own top card."""

    def __init__(self, match: Match, player: Player, stamp: str = "") -> None:
        super().__init__(match)
        self.stamp = stamp
        mine = [seat for seat in self._seats if seat.player_id == player.pk]
        if not mine:
            raise NoSuchMatch
        self.you = self._seat_state(mine[0], is_you=True)

    @cached_property
    def seats(self) -> list[SeatState]:
        return [self._seat_state(s, s == self.you.seat) for s in self._seats]

    @property
    def is_host(self) -> bool:
        return queries.host_of(self._seats) == self.you.seat

    @property
    def your_card(self) -> PackCard | None:
        if self._state is None or self.you.outcome:
            return None
        return self._state.top_card(self.you.seat.number)

    @property
    def why_unrated(self) -> str | None:
        return self.match.why_unrated or None

    @cached_property
    def invitation(self) -> Invitation | None:
        if self._state:
            return None
        return Invitation.objects.filter(match=self.match).first()

    @property
    def challenge(self) -> Invitation | None:
        """The invitation, if it names a player."""
        asked = self.invitation and self.invitation.challenged_id
        return self.invitation if asked else None

    @cached_property
    def rematch(self) -> UUID | None:
        over = self._state and self._state.finished
        return queries.rematch_of(self.match.pk) if over else None

    def with_rounds(self, latest: Sequence[MatchRound]) -> Self:
        """Take `recent_rounds` from rows already read, newest first."""
        seen = range(self.first_round, self.rounds_played + 1)
        rows = (row for row in reversed(latest) if row.number in seen)
        self.recent_rounds = self.show(rows)
        return self


def catch_up_and_view(player: Player | None, match_id: UUID) -> SeatView:
    """A player's view, once bots and the clock have had their turns."""
    view = _view(player, match_id)
    if view.picker and not view.picker.player_id:  # An account was deleted.
        catch_up(match_id)
        return _view(player, match_id)
    return view


def catch_up_and_stamp(player: Player | None, match_id: UUID) -> str:
    """A hash that changes with the view, once a timed-out turn is played.

    While nothing is due this is one query, with no lock and no card read.
    """
    rows = _watched_rows(player, match_id)
    deadline = rows[0]["match__deadline"]
    if deadline and deadline <= timezone.now():
        catch_up(match_id)
        rows = _watched_rows(player, match_id)
    return sha256(repr(rows).encode()).hexdigest()[:20]


def _view(player: Player | None, match_id: UUID) -> SeatView:
    stamp = catch_up_and_stamp(player, match_id)
    match = Match.objects.filter(pk=match_id).first()
    if player is None or match is None:
        raise NoSuchMatch
    return SeatView(match, player, stamp)


def _watched_rows(player: Player | None, match_id: UUID) -> list[Any]:
    rows = list(Seat.objects.filter(match=match_id).values(*WATCHED))
    if player is None or all(row["player"] != player.pk for row in rows):
        raise NoSuchMatch
    return rows
