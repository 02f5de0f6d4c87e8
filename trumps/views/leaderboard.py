"""The rated lists and the records, with the player's own."""

from dataclasses import dataclass
from math import ceil, floor

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cardsite.players.sessions import current_player
from trumps.models.ratings import RatedGame
from trumps.rules.ratings import PROVISIONAL_GAMES
from trumps.services import records
from trumps.services.ratings import queries

CHARTED_GAMES = 200
LEFT, TOP, WIDTH, HEIGHT = 50, 10, 300, 100  # The plot, within the SVG.


@dataclass(frozen=True)
class RatingChart:
    """A rating after each of `games`, in a band of its uncertainty."""

    games: list[RatedGame]

    @property
    def scale(self) -> tuple[int, int, int]:
        """The ratings at the foot, the middle and the top of the plot."""
        low = min(game.value - game.deviation for game in self.games)
        high = max(game.value + game.deviation for game in self.games)
        foot, top = 100 * floor(low / 100), 100 * ceil(high / 100)
        return foot, (foot + top) // 2, top

    @property
    def line(self) -> str:
        return " ".join(self._points(0))

    @property
    def band(self) -> str:
        return " ".join(self._points(1) + self._points(-1)[::-1])

    def _points(self, deviations: int) -> list[str]:
        foot, _, top = self.scale
        values = [g.value + deviations * g.deviation for g in self.games]
        step = WIDTH / (len(values) - 1)
        return [
            f"{LEFT + index * step:.1f},"
            f"{TOP + HEIGHT * (top - value) / (top - foot):.1f}"
            for index, value in enumerate(values)
        ]


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    latest = queries.rated_games_of(player).order_by("-number")
    games = list(latest[:CHARTED_GAMES])[::-1]
    context = {
        "lists": queries.rating_lists(),
        "rating": queries.rating_of(player),
        "chart": RatingChart(games) if len(games) > 1 else None,
        "provisional_games": PROVISIONAL_GAMES,
        "boards": records.leaderboards(),
        "mine": records.records_of(player),
    }
    return render(request, "trumps/leaderboard.html", context)
