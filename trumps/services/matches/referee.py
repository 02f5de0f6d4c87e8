"""Locks a match, plays what bots and the clock owe it, and stores it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from random import Random, SystemRandom
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from cardsite.players.models import Player
from cardsite.refusals import Conflict, NotFound
from trumps.models.invitations import Invitation
from trumps.models.matches import Match, MatchStatus, Seat
from trumps.models.rounds import MatchRound
from trumps.rules import absence, bots
from trumps.rules.match import MatchState, Reveal
from trumps.services import records
from trumps.services.pictures.storage import release_pictures
from trumps.services.ratings import updates as ratings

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
        self._stored = self._state = match.load_state()
        self._rounds: list[MatchRound] = []

    @property
    def state(self) -> MatchState:
        if self._state is None:
            raise NotStarted("This match is still waiting for players.")
        return self._state

    @property
    def has_changed(self) -> bool:
        return self._state is not self._stored

    def seat_of(self, player: Player) -> Seat:
        for seat in self.seats:
            if seat.player_id == player.pk:
                return seat
        raise NoSuchMatch

    def record(
        self, state: MatchState, reveal: Reveal, timed_out: bool = False
    ) -> None:
        """Keep a round that the rules have played, for `save`."""
        self._state = state
        self._rounds.append(MatchRound.of(self.match, reveal, timed_out))
        if self.match.pairing_id:  # Only a tournament cannot wait.
            seat = self.seats[reveal.picker]
            self.set_missed(seat, seat.missed + 1 if timed_out else 0)

    def set_missed(self, seat: Seat, missed: int) -> None:
        missed = min(missed, absence.MISSES_TO_BE_AWAY)
        if missed != seat.missed:
            seat.missed = missed
            seat.save(update_fields=["missed"])

    def reshuffle(self) -> None:
        self._state = self.state.reshuffled(RANDOM)

    def time_out(self) -> None:
        self._play_bot(bots.STAND_IN, timed_out=True)

    def resign(self, seat: Seat) -> None:
        self._state = self.state.resign(seat.number)
        seat.resigned = True

    def catch_up(self) -> None:
        """Play a turn that has timed out, then up to a person's turn.

        At most one turn times out, since the next clock starts now. So a
        closed tab or a stopped server costs one pick.
        """
        deadline = self.match.deadline
        if deadline and deadline <= timezone.now():
            self.time_out()
        self.play_bots()

    def play_bots(self) -> None:
        """Play up to a person's turn or, at the most, the round limit."""
        while self._state and not self._state.finished:
            seat = self.seats[self._state.picker]
            if seat.is_person and not seat.is_away:
                return
            self._play_bot(seat.bot or bots.STAND_IN, timed_out=seat.is_away)

    def deal_if_full(self) -> None:
        if self._state is None and not any(s.is_open for s in self.seats):
            match = self.match
            self._state = MatchState.deal(
                match.pack,
                len(self.seats),
                match.round_limit,
                Random(match.seed) if match.seed else RANDOM,
                match.first_pick_by_lot,
            )
            ratings.decide_if_rated(match, self.seats)
            Invitation.objects.filter(match=match).delete()

    def new_deadline(self) -> datetime:
        return timezone.now() + timedelta(seconds=self._seconds_to_pick())

    def save(self) -> None:
        if self.has_changed:
            MatchRound.objects.bulk_create(self._rounds)
            self._settle_seats()
            self._set_clock()
            self._save_state()

    def _play_bot(self, bot: str, timed_out: bool = False) -> None:
        stat = bots.pick(bot, self.state, RANDOM)
        self.record(*self.state.play_round(stat), timed_out)

    def _settle_seats(self) -> None:
        settled = []
        for seat in self.seats:
            outcome = self.state.outcome(seat.number)
            if outcome and not seat.outcome:
                seat.outcome = outcome
                settled.append(seat)
        if settled:
            records.count_outcomes(settled)
            Seat.objects.bulk_update(settled, ["outcome", "resigned"])
        if self.match.rated and self.state.finished:
            ratings.rate(self.match, self.seats, self.state.rounds_played)

    def _set_clock(self) -> None:
        """Restart the clock for a new turn, but not for a rival resigning."""
        if self.state.finished:
            self.match.deadline = None
        elif _turn(self.state) != _turn(self._stored):
            # A device takes time to pass, so its clock waits for the cover.
            waits = self.match.device_owner_id
            self.match.deadline = None if waits else self.new_deadline()

    def _seconds_to_pick(self) -> int:
        usual, picker = self.match.turn_seconds, self.seats[self.state.picker]
        seconds = absence.seconds_to_pick(usual, picker.missed)
        if self.match.pairing_id and self._stored is None:
            seconds += absence.seconds_to_arrive(usual)
        return seconds

    def _save_state(self) -> None:
        match, over = self.match, self.state.finished
        match.status = MatchStatus.FINISHED if over else MatchStatus.PLAYING
        match.table_data = self.state.to_data()
        match.version += 1
        changed = ["status", "table_data", "deadline", "version"]
        dealt = ["rated", "why_unrated"] if self._stored is None else []
        match.save(update_fields=changed + dealt)
        if over:  # Their owner may have deleted them during the match.
            release_pictures(match.pack.uploaded_pictures)


@contextmanager
def lock_match(match_id: UUID) -> Iterator[Referee]:
    """A transaction on one match, which it brings up to date and saves."""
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


def catch_up(match_id: UUID) -> Referee:
    """Play whatever is due. A match has no worker, so readers call this."""
    with lock_match(match_id) as referee:
        return referee


def _turn(state: MatchState | None) -> tuple[int, int] | None:
    return (state.round, state.picker) if state else None
