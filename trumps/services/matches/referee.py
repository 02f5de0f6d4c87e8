"""Moves a match on, with no worker: whoever asks about it pays for that."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from random import Random, SystemRandom
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from cardsite.players.models import Player
from cardsite.refusals import Conflict, NotFound
from trumps.models.matches import Match, MatchRound, MatchStatus, Seat
from trumps.rules import bots
from trumps.rules.table import Table
from trumps.services import records

RANDOM: Random = SystemRandom()


class NoSuchMatch(NotFound):
    def __init__(self) -> None:
        super().__init__("There is no such match, or you have no seat in it.")


class NotStarted(Conflict):
    code = "not_started"


class Referee:
    """Holds one locked match in memory, and stores what has changed."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.seats = list(match.seats.all())
        self._stored = self._table = match.load_table()
        self._rounds: list[MatchRound] = []

    @property
    def table(self) -> Table:
        if self._table is None:
            raise NotStarted("This match is still waiting for players.")
        return self._table

    def seat_of(self, player: Player) -> Seat:
        for seat in self.seats:
            if seat.player_id == player.pk:
                return seat
        raise NoSuchMatch

    def play(self, stat: int, timed_out: bool = False) -> None:
        self._table, reveal = self.table.play(stat)
        self._rounds.append(MatchRound.of(self.match, reveal, timed_out))

    def time_out(self) -> None:
        self.play(bots.pick(bots.STAND_IN, self.table, RANDOM), timed_out=True)

    def resign(self, seat: Seat) -> None:
        self._table = self.table.resign(seat.number)
        seat.resigned = True

    def catch_up(self) -> None:
        """Play a turn that has timed out, then up to a person's turn.

        Only one can have: the next clock starts now, when its turn can first
        be seen. So a closed tab or a stopped server costs one pick.
        """
        deadline = self.match.deadline
        if deadline and deadline <= timezone.now():
            self.time_out()
        self.play_bots()

    def play_bots(self) -> None:
        while self._table and not self._table.finished:
            seat = self.seats[self._table.picker]
            if seat.player_id:
                return
            bot = seat.bot or bots.STAND_IN
            self.play(bots.pick(bot, self._table, RANDOM))

    def deal_if_full(self) -> None:
        if self._table is None and not any(s.is_open for s in self.seats):
            pack, limit = self.match.pack, self.match.round_limit
            self._table = Table.deal(pack, len(self.seats), limit, RANDOM)

    def save(self) -> None:
        if self._table is not self._stored:
            MatchRound.objects.bulk_create(self._rounds)
            self._settle_seats()
            self._set_clock()
            self._save_table()

    def _settle_seats(self) -> None:
        settled = []
        for seat in self.seats:
            outcome = self.table.outcome(seat.number)
            if outcome and not seat.outcome:
                seat.outcome = outcome
                settled.append(seat)
        records.count_outcomes(settled)
        Seat.objects.bulk_update(settled, ["outcome", "resigned"])

    def _set_clock(self) -> None:
        """Somebody else's resigning gives the picker no more time."""
        if self.table.finished:
            self.match.deadline = None
        elif _turn(self.table) != _turn(self._stored):
            allowed = timedelta(seconds=self.match.turn_seconds)
            self.match.deadline = timezone.now() + allowed

    def _save_table(self) -> None:
        match, over = self.match, self.table.finished
        match.status = MatchStatus.FINISHED if over else MatchStatus.PLAYING
        match.table_data = self.table.to_data()
        match.version += 1
        changed = ["status", "table_data", "deadline", "version"]
        match.save(update_fields=changed)


@contextmanager
def refereeing(match_id: UUID) -> Iterator[Referee]:
    """One transaction on a match, which is up to date before and after."""
    with transaction.atomic():
        match = Match.objects.select_for_update().filter(pk=match_id).first()
        if match is None:
            raise NoSuchMatch
        referee = Referee(match)
        referee.catch_up()
        yield referee
        referee.deal_if_full()
        referee.play_bots()
        referee.save()


def _turn(table: Table | None) -> tuple[int, int] | None:
    return (table.round, table.picker) if table else None
