"""The equity calculator."""

from itertools import zip_longest

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cardsite.players.rate_limits import EQUITY_JOBS
from poker.rules import EquityResult, plan_equity
from poker.services.equity import run_equity
from poker.views.equity.charts import GRID_ROWS, category_rows, player_charts
from poker.views.seats import SeatsForm, text_box


class EquityForm(SeatsForm):
    example = {
        "p1": "22+, A2s+, K9s+, Q9s+, J9s+, T9s, 98s, 87s, ATo+, KJo+, QJo",
        "p2": "Ah Qh",
        "board": "Kh 7h 2d",
    }
    placeholder = "AhKh, or TT+, AQs+"
    board = text_box("Board", "None yet")
    dead = text_box("Dead cards", "None")


@require_safe
def equity(request: HttpRequest) -> HttpResponse:
    form = EquityForm(request)
    if url := form.url_after_seat_change(request):
        return redirect(url)
    result = _calculate(request, form)
    players = player_charts(result) if result else []
    context = {
        "form": form,
        "result": result,
        "players": players,
        "seats": list(zip_longest(form.seats, players)),
        "categories": category_rows(players),
        "grid": GRID_ROWS,
    }
    return render(request, "poker/equity.html", context)


def _calculate(request: HttpRequest, form: EquityForm) -> EquityResult | None:
    if form.is_ready:
        board, dead = form.cleaned_data["board"], form.cleaned_data["dead"]
        with form.showing_refusals():
            plan = plan_equity(form.players, board, dead, breakdown=True)
            EQUITY_JOBS.enforce(request)  # Half-typed input does not count.
            return run_equity(plan)
    return None
