"""The equity calculator."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from cardsite.pages.forms import shows_and_takes_form
from cardsite.players.rate_limits import EQUITY_JOBS
from poker.rules import EquityResult
from poker.rules.games import OMAHA
from poker.rules.pot_odds import PotOdds, read_pot_odds
from poker.rules.ranges.tokens import EVERYTHING
from poker.services.equity import plan_job, run_equity
from poker.views import examples
from poker.views.amounts import AmountField
from poker.views.equity.charts import category_rows, grid_of, player_charts
from poker.views.equity.distribution import MARKS
from poker.views.ranges.form import RangesForm
from poker.views.seats import SeatsForm
from poker.views.tool_form import board_box, cards_box
from poker.views.variants import Variant

PATTERNS = {
    "random": "Any hand",
    "AA**{}": "Two aces, and any other cards",
    "AsKs**{}": "Those two cards, and any others",
    "AKQJ{}ds": "Those ranks, double-suited",
    "AA**{}ss": "Aces, single-suited",
    "KK**{0}, QQ**{0}": "Either of them",
}
AMOUNTS = ("pot", "bet")


class EquityForm(SeatsForm, RangesForm):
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
            "pot": AmountField("Pot before bet"),
            "bet": AmountField("Bet to call"),
        }

    def url_of(
        self, state: Mapping[str, str], variant: Variant | None = None
    ) -> str:
        """The address, less any amount that is not given."""
        given = {n: t for n, t in state.items() if t or n not in AMOUNTS}
        return super().url_of(given, variant)

    def pot_odds(self) -> PotOdds | None:
        """The odds, once both amounts are in. A submit with one is told."""
        typed = (self.cleaned_data.get(name) for name in AMOUNTS)
        pot, bet = (None if each is None else float(each) for each in typed)
        if any(map(self.has_error, AMOUNTS)):
            return None
        if self.is_submitted or None not in (pot, bet):
            with self.showing_refusals():
                return read_pot_odds(pot, bet)
        return None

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


@shows_and_takes_form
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
        "has_distribution": any(
            len(p.breakdown.distribution) > 1 for p in players
        ),
        "marks": MARKS,
        **_odds_context(form.pot_odds(), result),
    }
    form.make_link()
    return render(request, "poker/equity.html", context)


def _calculate(request: HttpRequest, form: EquityForm) -> EquityResult | None:
    if form.check_ready():
        cards = {name: form.cleaned_data[name] for name in ("board", "dead")}
        with form.showing_refusals():
            form.check_hole_sizes()
            plan = plan_job(
                form.hands, form.variant.game, breakdown=True, **cards
            )
            EQUITY_JOBS.enforce(request)  # Half-typed input does not count.
            return run_equity(plan)
    return None


def _odds_context(
    odds: PotOdds | None, result: EquityResult | None
) -> dict[str, Any]:
    if not odds:
        return {}
    players = result.players if result else []
    values = [odds.call_value(player.equity) for player in players]
    return {
        "odds": odds,
        "needed": 100 * odds.equity_needed,
        "call_values": list(enumerate(values, start=1)),
    }
