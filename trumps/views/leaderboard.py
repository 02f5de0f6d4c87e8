from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cardsite.players.sessions import current_player
from trumps.services import records


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    context = {
        "boards": records.leaderboards(),
        "mine": records.records_of(current_player(request)),
    }
    return render(request, "trumps/leaderboard.html", context)
