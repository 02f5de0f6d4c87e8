"""One table of a locked tournament: its results, and its next game."""

from uuid import UUID

from django.db.models import QuerySet

from trumps.models.matches import Match, Seat
from trumps.models.tournaments import Entrant, Pairing, Tournament
from trumps.rules import Outcome
from trumps.rules.tournaments.plan import ReturnGame
from trumps.rules.tournaments.standings import Result
from trumps.services.matches import dealing
from trumps.services.matches.referee import Referee, catch_up, lock_match
from trumps.services.tournaments.classrooms import classrooms

# By the outcome for a pairing's first entrant.
RESULTS = {
    Outcome.WIN: Result.FIRST,
    Outcome.LOSS: Result.SECOND,
    Outcome.DRAW: Result.DRAW,
}
# By whether its first, and its second, has withdrawn.
FORFEITS: dict[tuple[bool, ...], Result] = {
    (False, True): Result.FIRST,
    (True, False): Result.SECOND,
    (True, True): Result.NEITHER,
}


class TableDirector:
    def __init__(self, tournament: Tournament, pairing: Pairing) -> None:
        self._tournament, self._pairing = tournament, pairing
        self._plan = tournament.plan

    def attend(self) -> None:
        """Deal the next game, or bring the one in play up to date.

        A result leaves the table due, so the next deal is a step of its own.
        """
        if in_play := self._match(self._game).values_list("pk").first():
            self._record_if_over(catch_up(*in_play))
        elif any(entrant.withdrawn for entrant in self._seated):
            self._forfeit()
        else:
            self._record_if_over(self._deal())

    @property
    def _game(self) -> int:
        """The number of the first game that has no result."""
        return len(self._pairing.results) + 1

    @property
    def _seated(self) -> list[Entrant]:
        return self._pairing.seated(self._game)

    def _match(self, game: int) -> QuerySet[Match]:
        return self._pairing.matches.filter(game=game)

    def _record_if_over(self, referee: Referee) -> None:
        if not referee.state.finished:
            return
        for entrant, seat in zip(self._seated, referee.seats, strict=True):
            if entrant.away != bool(seat.missed):
                entrant.away = bool(seat.missed)
                entrant.save(update_fields=["away"])
        seat = referee.seats[self._seated.index(self._pairing.first)]
        self._pairing.matches.filter(sealed=True).update(sealed=False)
        self._add_results([RESULTS[Outcome(seat.outcome)]])

    def _forfeit(self) -> None:
        withdrawn = tuple(each.withdrawn for each in self._pairing.sides)
        left = self._plan.games - len(self._pairing.results)
        self._add_results([FORFEITS[withdrawn]] * left)

    def _add_results(self, results: list[Result]) -> None:
        self._pairing.results += results
        self._pairing.finished = self._game > self._plan.games
        self._pairing.save(update_fields=["results", "finished"])

    def _deal(self) -> Referee:
        is_return = self._plan.is_return(self._game)
        match = self._lay_table(self._first_seed() if is_return else "")
        with lock_match(match.pk) as referee:
            referee.deal_if_full()
            if is_return and self._plan.return_game == ReturnGame.RESHUFFLED:
                referee.reshuffle()
            elif is_return:
                # That game's rounds now say which cards lie face down.
                self._match(self._game - 1).update(sealed=True)
        return referee

    def _first_seed(self) -> str:
        return self._match(self._game - 1).values_list("seed").get()[0]

    def _lay_table(self, seed: str) -> Match:
        tournament = self._tournament
        return dealing.lay_table(
            tournament.pack,
            self._seats(),
            seed=seed or dealing.secret_seed(),
            round_limit=tournament.round_limit,
            turn_seconds=tournament.turn_seconds,
            pairing=self._pairing,
            game=self._game,
        )

    def _seats(self) -> list[Seat]:
        class_id = self._tournament.school_class_id
        pupils = classrooms().pupils_of(class_id) if class_id else {}
        return [_seat_for(entrant, pupils) for entrant in self._seated]


def _seat_for(entrant: Entrant, pupils: dict[UUID, str]) -> Seat:
    """Its alias is the name in the standings, where it would give another."""
    player = entrant.player
    alias = pupils.get(player.pk, "") if player else entrant.public_name
    return Seat(
        player=player, bot=entrant.bot, alias=alias, missed=int(entrant.away)
    )
