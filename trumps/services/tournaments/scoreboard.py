"""A tournament as a visitor sees it: its standings and its tables."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import Prefetch, QuerySet

from cardsite.players.models import Player
from cardsite.refusals import NotFound
from trumps.models.matches import Match, MatchStatus
from trumps.models.names import numbered_namesakes
from trumps.models.tournaments import Entrant, Pairing, Tournament
from trumps.rules.tournaments.standings import (
    Result,
    Standing,
    points_of,
    standings,
)
from trumps.services.tournaments import access, entries, progress
from trumps.services.tournaments.classrooms import classrooms


@dataclass(frozen=True)
class Line:
    """A line of the standings."""

    entrant: Entrant
    name: str
    standing: Standing
    is_you: bool


@dataclass(frozen=True)
class Side:
    """An entrant at a table, with their points there and their pile now."""

    entrant: Entrant
    name: str
    points: float
    cards: int | None


@dataclass(frozen=True)
class Table:
    pairing: Pairing
    sides: list[Side]
    games: list[Match]  # Those dealt so far. A forfeited game is never dealt.

    @property
    def dealt(self) -> int:
        return len(self.games)

    @property
    def forfeits(self) -> int:
        undealt = len(self.pairing.results) - self.dealt
        return max(0, undealt) if self.pairing.second_id else 0

    def game(self, number: int | None) -> Match:
        """That game, counted from 1, or else the latest."""
        if not 1 <= (wanted := number or self.dealt) <= self.dealt:
            raise NotFound("That game has not been dealt.")
        return self.games[wanted - 1]


class Scoreboard:
    def __init__(self, tournament: Tournament, viewer: Player | None) -> None:
        self.tournament, self._viewer = tournament, viewer

    @cached_property
    def is_organiser(self) -> bool:
        return access.is_organiser(self._viewer, self.tournament)

    @cached_property
    def your_match(self) -> UUID | None:
        return entries.playing_match(self._viewer, self.tournament)

    @cached_property
    def you(self) -> Line | None:
        return next((line for line in self.standings if line.is_you), None)

    @cached_property
    def standings(self) -> list[Line]:
        meetings = self.tournament.meetings()
        # Read after the pairings, so that it has everyone whom they name.
        entrants = {each.number: each for each in self._entrants.values()}
        return [
            self._line(entrants[standing.entrant], standing)
            for standing in standings(entrants, meetings)
        ]

    @property
    def winners(self) -> list[Line]:
        return [line for line in self.standings if line.standing.rank == 1]

    @property
    def pairings(self) -> QuerySet[Pairing]:
        """Those of the rounds that had begun when the tournament was read."""
        games = Prefetch("matches", Match.objects.order_by("game"))
        begun = self.tournament.pairings.filter(
            round__lte=self.tournament.round
        )
        return begun.order_by("number").prefetch_related(games)

    def tables_of(self, round: int) -> list[Table]:
        return self.tables(self.pairings.filter(round=round))

    @cached_property
    def tables_in_play(self) -> list[Table]:
        return self.tables(self.pairings.filter(finished=False))

    @property
    def game_versions(self) -> list[int]:
        """Of the games in play. They change with each pick."""
        games = Match.objects.filter(
            pairing__tournament=self.tournament,
            pairing__finished=False,
            status=MatchStatus.PLAYING,
        )
        return list(games.order_by("pk").values_list("version", flat=True))

    def table(self, number: int) -> Table:
        found = self.tables(self.pairings.filter(number=number))
        if not found:
            raise NotFound("This tournament has no such table.")
        return found[0]

    def tables(self, pairings: Iterable[Pairing]) -> list[Table]:
        return [self._table(pairing) for pairing in pairings]

    @cached_property
    def _entrants(self) -> dict[int, Entrant]:
        rows = self.tournament.entrants.select_related("player")
        return {entrant.pk: entrant for entrant in rows}

    @cached_property
    def _names(self) -> dict[Entrant, str]:
        """A class's own names for its pupils. Namesakes get their numbers."""
        class_id = self.tournament.school_class_id
        pupils = classrooms().pupils_of(class_id) if class_id else {}
        names = {
            each.number: (each.player_id and pupils.get(each.player_id))
            or each.public_name
            for each in self._entrants.values()
        }
        shown = numbered_namesakes(names)
        return {each: shown[each.number] for each in self._entrants.values()}

    def _line(self, entrant: Entrant, standing: Standing) -> Line:
        is_you = self._viewer is not None and entrant.player == self._viewer
        return Line(entrant, self._names[entrant], standing, is_you)

    def _table(self, pairing: Pairing) -> Table:
        pairing.first = self._entrants[pairing.first_id]
        pairing.second = self._entrants.get(pairing.second_id or 0)
        games = list(pairing.matches.all())
        points = points_of(map(Result, pairing.results))
        piles = _pile_sizes(pairing, games)
        sides = [
            Side(entrant, self._names[entrant], scored, piles.get(entrant))
            for entrant, scored in zip(pairing.sides, points, strict=False)
        ]
        return Table(pairing, sides, games)


def catch_up_and_see(viewer: Player | None, tournament_id: UUID) -> Scoreboard:
    """A tournament that the viewer may see, once it has been moved on."""
    tournament = access.visible_tournament(viewer, tournament_id)
    progress.advance_for_reader(tournament)
    return Scoreboard(tournament, viewer)


def _pile_sizes(pairing: Pairing, games: list[Match]) -> dict[Entrant, int]:
    """The cards that each holds in the game in play, if there is one."""
    if not games or games[-1].status != MatchStatus.PLAYING:
        return {}
    sizes = map(len, games[-1].table_data["piles"])
    return dict(zip(pairing.seated(len(games)), sizes, strict=True))
