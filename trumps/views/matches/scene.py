"""Which rounds and cards the match page puts where."""

from functools import cached_property

from django.utils import timezone

from trumps.models.matches import Match
from trumps.models.ratings import RatedGame
from trumps.services.matches import queries
from trumps.services.matches.seat_views import (
    SeatView,
    ShownCard,
    ShownRound,
    TableView,
)
from trumps.services.ratings.queries import rated_games_of
from trumps.views.trading_cards import Face, PackFaces

EARLIER_ROUNDS = 6


class TableScene:
    """The rounds on the page. Its `headline` is the latest that a person
    picked, since the last of a run of bots' rounds is seldom the news.
    """

    def __init__(self, view: TableView) -> None:
        self._view = view
        number = _last_picked_by_a_person(view)
        recent = view.rounds.filter(number__lte=number).order_by("-number")
        shown = view.show(recent[: 1 + EARLIER_ROUNDS])
        self.headline: ShownRound | None = shown[0] if shown else None
        self.earlier = shown[1:]
        # A long run of bots' picks is counted in full, and its end is listed.
        self._run = view.rounds.filter(number__gt=number)
        self.later = [r for r in view.recent_rounds if r.number > number]
        self.later_count = self.later[-1].number - number if self.later else 0

    @property
    def revealed(self) -> list[tuple[ShownCard, Face]]:
        cards = self.headline.cards if self.headline else []
        return [(shown, self._faces.face(shown.card)) for shown in cards]

    @property
    def seconds_left(self) -> float:
        """The time to pick, since the browser's own clock may be wrong."""
        deadline = self._view.match.deadline
        return (deadline - timezone.now()).total_seconds() if deadline else 0

    @cached_property
    def _faces(self) -> PackFaces:
        return PackFaces(self._view.match.pack)


class Scene(TableScene):
    """That, and what is there for one seat alone."""

    _view: SeatView

    @cached_property
    def later_won(self) -> int:
        return self._run.filter(winner=self._view.you.seat.number).count()

    @cached_property
    def rematch(self) -> Match | None:
        offered = self._view.rematch
        return queries.match_with_seats(offered) if offered else None

    @cached_property
    def rated_game(self) -> RatedGame | None:
        """What the match did to your rating, once it is over."""
        match, you = self._view.match, self._view.you
        games = rated_games_of(you.seat.player).filter(match=match)
        return games.first() if match.rated and you.outcome else None

    @property
    def sits_in_rematch(self) -> bool:
        seats = self.rematch.seats.all() if self.rematch else []
        return self._view.you.seat.player in [seat.player for seat in seats]

    @property
    def your_face(self) -> Face | None:
        card = self._view.your_card
        return self._faces.face(card) if card else None


def _last_picked_by_a_person(view: TableView) -> int:
    """That round's number, or the first's if only bots have picked."""
    people = [each.seat.number for each in view.seats if each.seat.is_person]
    picked = view.rounds.filter(picker__in=people).order_by("-number")
    number = picked.values_list("number", flat=True).first()
    return number or view.first_round or 1
