"""The equity calculator."""

from itertools import zip_longest

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cardsite.players.rate_limits import EQUITY_JOBS
from poker.rules import EquityResult, plan_equity
from poker.rules.games import OMAHA
from poker.rules.ranges.tokens import EVERYTHING
from poker.services.equity import run_equity
from poker.views import examples
from poker.views.equity.charts import category_rows, grid_of, player_charts
from poker.views.seats import SeatsForm
from poker.views.tool_form import board_box, cards_box

PATTERNS = {
    "random": "Any hand",
    "AA**{}": "Two aces, and any other cards",
    "AsKs**{}": "Those two cards, and any others",
    "AKQJ{}ds": "Those ranks, double-suited",
    "AA**{}ss": "Aces, single-suited",
    "KK**{0}, QQ**{0}": "Either of them",
}


class EquityForm(SeatsForm):
    examples = examples.EQUITY

    def make_fields(self) -> dict[str, forms.Field]:
        size = self.variant.hole_size
        such_as = {
            "ranges": "AhKh, or TT+, AQs+",
            "patterns": f"A hand, {'AA':*<{size}} or random",
        }[self.variant.game.notation]
        return {
            **{
                f"p{n}": cards_box(f"Player {n}", such_as, size=size)
                for n in self.numbers
            },
            "board": board_box("None yet"),
            "dead": cards_box("Dead cards", "None"),
        }

    @property
    def pattern_guide(self) -> list[tuple[str, str]]:
        """Some patterns, each as wide as this variant's hands."""
        spare = "*" * (self.variant.hole_size - min(OMAHA.hole_sizes))
        return [
            (each.format(spare), means) for each, means in PATTERNS.items()
        ]

    @property
    def hands(self) -> list[str]:
        """The players, with `random` as wide as this variant's hands."""
        if self.variant.is_usual_size:
            return self.players
        anything = "*" * self.variant.hole_size
        return [
            anything if p.lower() in EVERYTHING else p for p in self.players
        ]


@require_safe
def equity(request: HttpRequest) -> HttpResponse:
    form = EquityForm(request)
    if url := form.url_after_button():
        return redirect(url)
    game, result = form.variant.game, _calculate(request, form)
    players = player_charts(result, game) if result else []
    context = {
        "form": form,
        "result": result,
        "players": players,
        "seats": list(zip_longest(form.seats, players)),
        "categories": category_rows(players, game),
        "grid": grid_of(game),
    }
    return render(request, "poker/equity.html", context)


def _calculate(request: HttpRequest, form: EquityForm) -> EquityResult | None:
    if form.check_ready():
        cards = (
            form.hands,
            form.cleaned_data["board"],
            form.cleaned_data["dead"],
        )
        with form.showing_refusals():
            plan = plan_equity(*cards, game=form.variant.game, breakdown=True)
            EQUITY_JOBS.enforce(request)  # Half-typed input does not count.
            return run_equity(plan)
    return None
