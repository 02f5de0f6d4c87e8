"""The Ranges page: how one range hits a board."""

import json
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse

from cardsite.pages.forms import shows_and_takes_form
from cardsite.refusals import Refusal
from poker.rules import break_down
from poker.rules.games import HOLDEM
from poker.rules.ranges import BoardBreakdown, Range, write_range
from poker.rules.ranges.board_breakdown import weight_of
from poker.rules.ranges.lines import DRAWS, LINES, MADE
from poker.views import examples
from poker.views.equity.charts import grid_of
from poker.views.ranges.form import RangesForm, shortened
from poker.views.tool_form import board_box, cards_box
from poker.views.variants import Variant, variant_in

RANGE_BOX = forms.TextInput(
    {"placeholder": "TT+, AQs+, A5s:0.5", "spellcheck": "false"}
)
NOTHING_KEPT = "Tick one or more lines that have hands."


class Line(NamedTuple):
    """A line of the breakdown, or all the ticked ones together."""

    code: str
    label: str
    combinations: float
    percent: float
    grid: str  # How much of each starting hand it holds, as JSON.


class BoardForm(RangesForm):
    examples = examples.RANGES
    state_names = ("range", "board", "dead")
    first_hand = "range"
    variants = (Variant(HOLDEM, 2),)

    def read_request(self, request: HttpRequest) -> QueryDict:
        asked = super().read_request(request)
        asked["game"] = HOLDEM.code
        return asked

    def make_fields(self) -> dict[str, forms.Field]:
        return {
            "range": forms.CharField(required=False, widget=RANGE_BOX),
            "board": board_box("3 to 5 cards"),
            "dead": cards_box("Dead cards", "None"),
        }

    @property
    def seats(self) -> list[forms.BoundField]:
        return [self["range"]]

    @property
    def keep(self) -> list[str]:
        """The ticked lines. An address may have them with commas between."""
        ticked = ",".join(self.asked.getlist("keep")).split(",")
        return [line for line in LINES if line in ticked]

    @property
    def state(self) -> dict[str, str]:
        keep = {"keep": ",".join(self.keep)} if self.keep else {}
        return super().state | keep

    def breakdown(self) -> BoardBreakdown | None:
        if self.is_valid():
            given = map(self.cleaned_data.__getitem__, self.state_names)
            is_asked = self.is_submitted or "narrow" in self.asked
            if self.cleaned_data["board"] or is_asked:
                with self.showing_refusals():
                    return break_down(*given)
        return None

    def url_carrying(self, found: BoardBreakdown | None) -> str | None:
        """Where a button takes the ticked lines, if one was pressed."""
        cards = {name: self.state[name] for name in ("board", "dead")}
        if self.errors or not {"equity", "narrow"} & self.asked.keys():
            return None
        if not found or ("equity" in self.asked and not self.keep):
            return self._equity_url(self.state["range"], cards)
        if not (kept := found.narrowed(self.keep)):
            self.show(Refusal(NOTHING_KEPT))
            return None
        if "equity" in self.asked:
            return self._equity_url(write_range(kept), cards)
        url = self.url_of({"range": write_range(kept), **cards})
        return f"{url}#id_board"

    def _equity_url(self, text: str, cards: Mapping[str, str]) -> str:
        job = shortened(self.request, {"p1": text, "p2": "random", **cards})
        return f"{reverse('poker:equity')}?{urlencode(job)}"


@shows_and_takes_form
def board_page(request: HttpRequest) -> HttpResponse:
    form = BoardForm(request)
    found = form.breakdown()
    if url := form.url_carrying(found) or form.url_after_button():
        return redirect(url)
    kept = found.narrowed(form.keep) if found else Range({})
    context = {
        "form": form,
        "found": found,
        "made": _lines(found, MADE),
        "draws": _lines(found, DRAWS),
        "kept": _line(found, kept),
        "grid": grid_of(HOLDEM),
        "variant": variant_in(request.GET),  # For the tabs to hand on.
    }
    form.make_link()
    return render(request, "poker/ranges/board.html", context)


def _lines(
    found: BoardBreakdown | None, labels: Mapping[str, str]
) -> list[Line]:
    return [
        _line(found, found.lines[code] if found else Range({}), code, label)
        for code, label in labels.items()
    ]


def _line(
    found: BoardBreakdown | None, hands: Range, code: str = "", label: str = ""
) -> Line:
    count = weight_of(hands)
    percent = 100 * count / found.combinations if found and count else 0
    return Line(code, label, count, percent, json.dumps(hands.grid))
