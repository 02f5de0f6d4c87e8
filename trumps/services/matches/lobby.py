"""Making a match and filling its seats, up to the deal."""

from collections.abc import Sequence
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from cardsite.players.models import Player
from cardsite.players.services import offer_nickname
from cardsite.refusals import Conflict, Refusal
from trumps.models.matches import (
    DEFAULT_TURN_SECONDS,
    Match,
    MatchRecord,
    MatchStatus,
    Seat,
    SeatKind,
)
from trumps.models.ratings import WHY_UNRATED
from trumps.rules.bots import STAND_IN
from trumps.rules.fairness import Unrated
from trumps.rules.match import DEFAULT_ROUND_LIMIT, MIN_SEATS, check_seats
from trumps.rules.packs.pack import Pack
from trumps.services.matches.invitations import invite
from trumps.services.matches.moves import play_out_rated
from trumps.services.matches.queries import host_of, rematch_of
from trumps.services.matches.referee import Referee, lock_match
from trumps.services.packs.snapshots import release_snapshots, take_snapshot


class AlreadyStarted(Conflict):
    code = "already_started"

    def __init__(self) -> None:
        super().__init__("This match has started, and its seats are fixed.")


class TooManyMatches(Conflict):
    code = "too_many_matches"


class Unratable(Refusal):
    code = "unratable"


@transaction.atomic
def create(
    player: Player,
    pack: Pack,
    bots: Sequence[str] = (),
    open_seats: int = 0,
    round_limit: int = DEFAULT_ROUND_LIMIT,
    turn_seconds: int = DEFAULT_TURN_SECONDS,
    rated: bool = False,
    listed: bool = False,
    challenge: str = "",
    nickname: str = "",
) -> UUID:
    """Make a match. Its creator picks first, unless it is to be `rated`."""
    check_seats(pack, 1 + open_seats + len(bots))
    match = Match.objects.create(
        pack_name=pack.name,
        snapshot=take_snapshot(pack),
        round_limit=round_limit,
        turn_seconds=turn_seconds,
        first_pick_by_lot=rated,
    )
    _lay_seats(match, 1 + open_seats, bots)
    if open_seats:
        invite(player, match, listed, challenge)
    elif listed or challenge:
        raise Refusal("Leave a seat open for your rival.", "open_seats")
    join_as(player, match.pk, nickname)
    if rated:
        _require_fair(match)
    return match.pk


def _lay_seats(match: Match, people: int, bots: Sequence[str]) -> None:
    """Open seats for the people come first, then a seat for each bot."""
    Seat.objects.bulk_create(
        Seat(match=match, number=number, bot=bot, is_open=not bot)
        for number, bot in enumerate([""] * people + list(bots))
    )


def join(player: Player, match_id: UUID) -> None:
    """Take an open seat. Joining again changes nothing."""
    with lock_match(match_id) as referee:
        if any(seat.player_id == player.pk for seat in referee.seats):
            return
        _require_waiting(referee)
        _require_room(player)
        seat = next(seat for seat in referee.seats if seat.is_open)
        seat.player, seat.is_open, seat.created = player, False, timezone.now()
        seat.save()
        MatchRecord.objects.get_or_create(player=player)


@transaction.atomic
def join_as(player: Player, match_id: UUID, nickname: str) -> None:
    """Take a seat and, for a guest, any new nickname: both, or neither."""
    join(player, match_id)
    offer_nickname(player, nickname)


def leave(player: Player, match_id: UUID) -> None:
    """Give a seat back before the deal. The last to leave ends the match."""
    with lock_match(match_id) as referee:
        seat = referee.seat_of(player)
        _require_waiting(referee)
        seat.player, seat.is_open = None, True
        seat.save()
        if host_of(referee.seats) is None:
            delete_matches(Match.objects.filter(pk=match_id))


def cancel(match_id: UUID) -> None:
    """Delete a match that is still waiting for players."""
    with lock_match(match_id) as referee:
        _require_waiting(referee)
        delete_matches(Match.objects.filter(pk=match_id))


def start(player: Player, match_id: UUID, bot: str | None = None) -> None:
    """Stop waiting: give the open seats to `bot`, or else remove them."""
    with lock_match(match_id) as referee:
        if referee.seat_of(player) != host_of(referee.seats):
            raise Conflict("Only the host can start with seats still open.")
        _require_waiting(referee)
        if bot:
            _fill_open_seats(referee, bot)
        else:
            _remove_open_seats(referee)


def rematch(player: Player, match_id: UUID) -> UUID:
    """Open a rematch, or join the one that another player has opened."""
    with lock_match(match_id) as referee:
        referee.seat_of(player)
        if referee.match.pairing_id:  # Its pack may be private to its class.
            raise Conflict("A tournament’s game has no rematch.")
        if not referee.state.finished:
            raise Conflict("Finish this match before you ask for a rematch.")
        if referee.match.pairing_id:  # Its pack is the organiser's.
            raise Conflict("A tournament’s game has no rematch.")
        if offered := rematch_of(match_id):
            join(player, offered)
            return offered
        return _open_rematch(player, referee)


def delete_matches_only_of(players: QuerySet[Player]) -> None:
    """Delete the matches that deleting `players` would leave with nobody.

    A tournament's games stay for as long as the tournament does.
    """
    people = Seat.objects.filter(match=OuterRef("pk"), player__isnull=False)
    others = people.exclude(player__in=players)
    theirs = Match.objects.filter(seats__player__in=players, pairing=None)
    delete_matches(theirs.filter(~Exists(others)))


@transaction.atomic
def delete_matches(matches: QuerySet[Match]) -> None:
    """Delete matches, and the snapshots that only they used."""
    play_out_rated(matches)  # Deleting a lost game must not undo it.
    digests = set(matches.values_list("snapshot", flat=True))
    matches.only("pk").delete()
    release_snapshots(digests)


def _require_fair(match: Match) -> None:
    """Refuse a match that cannot be rated, as far as is known by now."""
    match.refresh_from_db(fields=["why_unrated"])
    if why := match.why_unrated or match.terms.objection:
        raise Unratable(WHY_UNRATED[Unrated(why)], "rated")


def _require_room(player: Player) -> None:
    unfinished = Seat.objects.filter(player=player, outcome="")
    if unfinished.count() >= settings.MATCHES_PER_PLAYER:
        raise TooManyMatches(
            f"You may have {settings.MATCHES_PER_PLAYER:,} unfinished "
            "matches. Finish, resign or leave one first."
        )


def _require_waiting(referee: Referee) -> None:
    if referee.match.status != MatchStatus.WAITING:
        raise AlreadyStarted


def _fill_open_seats(referee: Referee, bot: str) -> None:
    for seat in referee.seats:
        if seat.is_open:
            seat.bot, seat.is_open = bot, False
            seat.save()


def _remove_open_seats(referee: Referee) -> None:
    referee.seats = [seat for seat in referee.seats if not seat.is_open]
    if len(referee.seats) < MIN_SEATS:
        raise Conflict("You need an opponent. Wait for one, or seat a bot.")
    referee.match.seats.filter(is_open=True).delete()
    for number, seat in enumerate(referee.seats):
        seat.number = number
        seat.save(update_fields=["number"])


def _open_rematch(player: Player, referee: Referee) -> UUID:
    old, seats = referee.match, referee.seats
    bots = [s.bot or STAND_IN for s in seats if s.kind != SeatKind.PERSON]
    friends = len(seats) - len(bots) - 1
    terms = old.round_limit, old.turn_seconds, old.rated
    new_id = create(player, old.pack, bots, friends, *terms)
    Match.objects.filter(pk=new_id).update(previous=old)
    return new_id
