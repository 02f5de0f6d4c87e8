"""A finished match, or a tournament's table, a round at a time."""

from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cardsite.players.sessions import current_player
from cardsite.refusals import Refusal
from trumps.services.matches.seat_views import ShownCard, catch_up_and_view
from trumps.services.matches.watching import Replay
from trumps.views.trading_cards import Face, PackFaces

NUMBER = forms.IntegerField(min_value=1, required=False)


class ReplayScene:
    """The cards of the round on show, and the rounds to either side."""

    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self.previous = max(replay.number - 1, 1)
        self.next = min(replay.number + 1, replay.last)

    @property
    def address(self) -> str:
        """A link to this game, that wants only a round's number added."""
        game = self._replay.match.game
        return f"?game={game}&round=" if game else "?round="

    @property
    def revealed(self) -> list[tuple[ShownCard, Face]]:
        faces, shown = PackFaces(self._replay.match.pack), self._replay.shown
        cards = shown.cards if shown else []
        return [(each, faces.face(each.card)) for each in cards]


@require_safe
def replay(request: HttpRequest, match_id: UUID) -> HttpResponse:
    match = catch_up_and_view(current_player(request), match_id).match
    view = Replay(match, number_asked(request, "round") or 1)
    context = {"view": view, "scene": ReplayScene(view)}
    return render(request, "trumps/matches/replay.html", context)


def number_asked(request: HttpRequest, name: str) -> int | None:
    """The game or round that a link names."""
    try:
        number: int | None = NUMBER.clean(request.GET.get(name))
    except forms.ValidationError as error:
        raise Refusal("Games and rounds are numbered from 1.") from error
    return number
