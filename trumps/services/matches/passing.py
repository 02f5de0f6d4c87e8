"""Pass and play: a match whose people share one player's device.

No seat has a player, so no record, rating or list of turns knows of it.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from cardsite.players.details import NAME_LENGTH, can_be_seen
from cardsite.players.models import Player
from cardsite.refusals import Conflict, NotFound, Refusal
from trumps.models.matches import NO_CLOCK, Match, MatchStatus, Seat
from trumps.rules.match import (
    DEFAULT_ROUND_LIMIT,
    MAX_SEATS,
    MIN_SEATS,
    InvalidSeats,
    MatchOver,
    check_seats,
)
from trumps.rules.packs.pack import Pack, PackCard
from trumps.services.matches import lobby
from trumps.services.matches.dealing import save_seats
from trumps.services.matches.queries import rematch_of
from trumps.services.matches.referee import Referee, catch_up, lock_match
from trumps.services.matches.seat_views import SeatState, TableView
from trumps.services.packs.snapshots import take_snapshot


class NoSuchGame(NotFound):
    def __init__(self) -> None:
        super().__init__("There is no such game, or it is someone else’s.")


class StaleCover(Conflict):
    code = "stale_cover"

    def __init__(self) -> None:
        super().__init__("The game has moved on, so the card stays covered.")


class PassedView(TableView):
    """What everybody round the device may see and, if lifted, one card."""

    def __init__(self, match: Match, is_lifted: bool = False) -> None:
        super().__init__(match)
        self.card: PackCard | None = None
        if is_lifted and self._state:
            self.card = self._state.top_card(self._state.picker)

    @property
    def leaders(self) -> list[SeatState]:
        """The winner, or those who draw."""
        numbers = self._state.leaders if self._state else ()
        return [self.seats[number] for number in numbers]

    @property
    def people_in(self) -> list[Seat]:
        playing = (each.seat for each in self.seats if not each.outcome)
        return [seat for seat in playing if seat.is_person]

    @cached_property
    def rematch(self) -> UUID | None:
        return rematch_of(self.match.pk) if self.leaders else None


def games_of(player: Player | None) -> QuerySet[Match]:
    if player is None:
        return Match.objects.none()
    return player.passed_games.prefetch_related("seats")


def covered_view(player: Player | None, game_id: UUID) -> PassedView:
    """The table, once a turn that has timed out is played."""
    match = _own_game(player, game_id)
    if match.deadline and match.deadline <= timezone.now():
        match = catch_up(game_id).match
    return PassedView(match)


@transaction.atomic
def create(
    player: Player,
    pack: Pack,
    names: Sequence[str],
    bots: Sequence[str] = (),
    round_limit: int = DEFAULT_ROUND_LIMIT,
    turn_seconds: int | None = None,
) -> UUID:
    """Seat the people and then the bots, and deal. The first name picks."""
    _check_names(names, bots)
    check_seats(pack, len(names) + len(bots))
    _require_room(player)
    match = player.passed_games.create(
        pack_name=pack.name,
        snapshot=take_snapshot(pack),
        round_limit=round_limit,
        turn_seconds=turn_seconds or NO_CLOCK,
    )
    _seat(match, names, bots)
    return catch_up(match.pk).match.pk


def lift_cover(player: Player, game_id: UUID, version: int) -> PassedView:
    """Show the picker's card, and start their clock if it is not running.

    Each `version` lifts the cover once, so a repeated request shows nothing.
    """
    with _lock(player, game_id) as referee:
        match = referee.match
        if referee.state.finished:
            raise MatchOver
        if version != match.version or referee.has_changed:
            raise StaleCover
        if match.turn_seconds != NO_CLOCK and not match.deadline:
            match.deadline = referee.new_deadline()
        match.version += 1
        match.save(update_fields=["deadline", "version"])
    return PassedView(match, is_lifted=True)


def play_move(
    player: Player, game_id: UUID, seat: int, stat: str, round: int
) -> None:
    with _lock(player, game_id) as referee:
        referee.record(*referee.state.judge_move(seat, round, stat))


def drop_out(player: Player, game_id: UUID, seat: int) -> None:
    with _lock(player, game_id) as referee:
        people = {s.number: s for s in referee.seats if s.is_person}
        if seat not in people:
            raise Refusal(f"No person has the seat {seat}.", "seat")
        referee.resign(people[seat])


def rematch(player: Player, game_id: UUID) -> UUID:
    """The same game again, once, in which the next person picks first."""
    with _lock(player, game_id) as referee:
        if not referee.state.finished:
            raise Conflict("Finish this game before you ask for a rematch.")
        return rematch_of(game_id) or _deal_again(player, referee)


def delete(player: Player, game_id: UUID) -> None:
    with transaction.atomic():
        game = player.passed_games.filter(pk=game_id)
        if not game.select_for_update():
            raise NoSuchGame
        lobby.delete_matches(game)


def delete_games_of(players: QuerySet[Player]) -> None:
    lobby.delete_matches(Match.objects.filter(device_owner__in=players))


def _own_game(player: Player | None, game_id: UUID) -> Match:
    match = player and player.passed_games.filter(pk=game_id).first()
    if not match:
        raise NoSuchGame
    return match


@contextmanager
def _lock(player: Player, game_id: UUID) -> Iterator[Referee]:
    _own_game(player, game_id)
    with lock_match(game_id) as referee:
        yield referee


def _check_names(names: Sequence[str], bots: Sequence[str]) -> None:
    if len(names) < MIN_SEATS:
        raise InvalidSeats(f"Name at least {MIN_SEATS} people.", "names")
    if (seats := len(names) + len(bots)) > MAX_SEATS:
        message = f"People and bots have {MAX_SEATS} seats, not {seats}."
        raise InvalidSeats(message, "bots")
    if not all(len(n) <= NAME_LENGTH and can_be_seen(n) for n in names):
        message = f"Give names of 1 to {NAME_LENGTH} visible characters."
        raise Refusal(message, "names")


def _require_room(player: Player) -> None:
    unfinished = player.passed_games.filter(status=MatchStatus.PLAYING)
    if unfinished.count() >= settings.MATCHES_PER_PLAYER:
        raise lobby.TooManyMatches(
            f"You may have {settings.MATCHES_PER_PLAYER:,} unfinished "
            "pass-and-play games. Finish or delete one first."
        )


def _seat(match: Match, names: Sequence[str], bots: Sequence[str]) -> None:
    seats = [Seat(alias=name, shares_device=True) for name in names]
    save_seats(match, seats + [Seat(bot=bot) for bot in bots])


def _deal_again(player: Player, referee: Referee) -> UUID:
    old = referee.match
    first, *others = (seat.alias for seat in referee.seats if seat.is_person)
    bots = [seat.bot for seat in referee.seats if seat.bot]
    terms = old.round_limit, old.turn_seconds
    new_id = create(player, old.pack, [*others, first], bots, *terms)
    Match.objects.filter(pk=new_id).update(previous=old)
    return new_id
