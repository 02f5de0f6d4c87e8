"""What a player can do to a match. `seat_views` says what they then see."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Prefetch, QuerySet
from django.utils import timezone

from cardsite.players.models import Player
from cardsite.refusals import Conflict
from trumps.models.matches import (
    DEFAULT_TURN_SECONDS,
    Match,
    MatchRound,
    MatchStatus,
    Seat,
    SeatKind,
)
from trumps.rules.bots import STAND_IN
from trumps.rules.packs.pack import Pack
from trumps.rules.table import (
    DEFAULT_ROUND_LIMIT,
    MIN_SEATS,
    MatchOver,
    check_seats,
)
from trumps.services import records
from trumps.services.matches.referee import NoSuchMatch, Referee, refereeing


class AlreadyStarted(Conflict):
    code = "already_started"

    def __init__(self) -> None:
        super().__init__("This match has started, and its seats are fixed.")


class StaleRound(Conflict):
    code = "stale_round"


class OutOfTurn(Conflict):
    code = "out_of_turn"


@transaction.atomic
def create(
    player: Player,
    pack: Pack,
    bots: Sequence[str] = (),
    open_seats: int = 0,
    round_limit: int = DEFAULT_ROUND_LIMIT,
    turn_seconds: int = DEFAULT_TURN_SECONDS,
) -> UUID:
    """Its creator takes the first seat, and so picks first."""
    check_seats(pack, 1 + open_seats + len(bots))
    match = Match.objects.create(
        pack_name=pack.name,
        pack_data=pack.to_data(),
        round_limit=round_limit,
        turn_seconds=turn_seconds,
    )
    _lay_seats(match, [""] * (1 + open_seats) + list(bots))
    join(player, match.pk)
    return match.pk


def join(player: Player, match_id: UUID) -> None:
    """Take an open seat. Joining again changes nothing."""
    with refereeing(match_id) as referee:
        if any(seat.player_id == player.pk for seat in referee.seats):
            return
        _require_waiting(referee)
        seat = next(seat for seat in referee.seats if seat.is_open)
        seat.player, seat.is_open, seat.created = player, False, timezone.now()
        seat.save()
        records.open_match_record(player)


def leave(player: Player, match_id: UUID) -> None:
    """Give a seat back before the deal. The last to leave ends the match."""
    with refereeing(match_id) as referee:
        seat = referee.seat_of(player)
        _require_waiting(referee)
        seat.player, seat.is_open = None, True
        seat.save()
        if host_of(referee.seats) is None:
            referee.match.delete()


def start(player: Player, match_id: UUID, bot: str | None = None) -> None:
    """Stop waiting: give the open seats to `bot`, or else remove them."""
    with refereeing(match_id) as referee:
        if referee.seat_of(player) != host_of(referee.seats):
            raise Conflict("Only the host can start with seats still open.")
        _require_waiting(referee)
        if bot:
            _fill_open_seats(referee, bot)
        else:
            _remove_open_seats(referee)


def move(player: Player, match_id: UUID, stat: str, round: int) -> None:
    """A move names its round, so that one sent twice is played once."""
    with refereeing(match_id) as referee:
        _require_turn(referee, referee.seat_of(player), round)
        referee.play(referee.table.stat_named(stat))


def resign(player: Player, match_id: UUID) -> None:
    with refereeing(match_id) as referee:
        referee.resign(referee.seat_of(player))


def rematch(player: Player, match_id: UUID) -> UUID:
    """The first to ask opens the rematch, and the others join it."""
    with refereeing(match_id) as referee:
        referee.seat_of(player)
        if not referee.table.finished:
            raise Conflict("Finish this match before you ask for a rematch.")
        if offered := rematch_of(match_id):
            join(player, offered)
            return offered
        return _open_rematch(player, referee)


def play_out(match_id: UUID) -> None:
    """Let the stand-in finish a match that its people have abandoned."""
    with refereeing(match_id) as referee:
        while not referee.table.finished:
            referee.time_out()
            referee.play_bots()


def delete_matches_only_of(players: QuerySet[Player]) -> None:
    """Call before deleting them: a match with no one left is nobody's."""
    people = Seat.objects.filter(match=OuterRef("pk"), player__isnull=False)
    others = people.exclude(player__in=players)
    theirs = Match.objects.filter(seats__player__in=players)
    theirs.filter(~Exists(others)).only("pk").delete()


def seats_of(player: Player | None) -> QuerySet[Seat]:
    """One for each of a player's matches."""
    if player is None:
        return Seat.objects.none()
    seats = Seat.objects.filter(player=player).select_related("match")
    return seats.defer("match__pack_data").prefetch_related(
        "match__seats__player"
    )


def history_of(player: Player) -> QuerySet[Seat]:
    """With each match's pack and rounds, oldest first."""
    rounds = Prefetch("match__rounds", MatchRound.objects.order_by("number"))
    seats = Seat.objects.filter(player=player).select_related("match")
    return seats.prefetch_related(rounds).order_by("created")


def invitation(match_id: UUID) -> Match:
    """For anyone with the link, so show only its settings and its seats."""
    matches = Match.objects.defer("pack_data", "table_data")
    match = matches.prefetch_related("seats__player").filter(pk=match_id)
    if (found := match.first()) is None:
        raise NoSuchMatch
    return found


def rematch_of(match_id: UUID) -> UUID | None:
    offers = Match.objects.filter(previous=match_id)
    return offers.values_list("pk", flat=True).first()


def host_of(seats: Sequence[Seat]) -> Seat | None:
    """The person in the first seat that has one."""
    return next((seat for seat in seats if seat.player_id), None)


def _lay_seats(match: Match, bots: list[str]) -> None:
    Seat.objects.bulk_create(
        Seat(match=match, number=number, bot=bot, is_open=not bot)
        for number, bot in enumerate(bots)
    )


def _require_waiting(referee: Referee) -> None:
    if referee.match.status != MatchStatus.WAITING:
        raise AlreadyStarted


def _require_turn(referee: Referee, seat: Seat, round: int) -> None:
    table = referee.table
    if table.finished:
        raise MatchOver
    if round != table.round:
        raise StaleRound(
            f"That pick was for round {round}. It is round {table.round} now."
        )
    if seat.number != table.picker:
        raise OutOfTurn("It is not your turn to pick.")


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
    new_id = create(
        player, old.pack, bots, friends, old.round_limit, old.turn_seconds
    )
    Match.objects.filter(pk=new_id).update(previous=old)
    return new_id
