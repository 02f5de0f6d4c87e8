"""The page that says who wins."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from poker.rules import Showdown, settle
from poker.rules.deal_sizes import BOARD_SIZE
from poker.rules.hand import MOST_CARDS
from poker.views import examples
from poker.views.dealing import url_of_deal
from poker.views.layout import cards_so_far, showdown_table
from poker.views.seats import SeatsForm
from poker.views.tool_form import board_box, cards_box
from poker.views.who_wins import WhoWinsForm


class ShowdownForm(WhoWinsForm, SeatsForm):
    page = "showdown"
    examples = examples.SHOWDOWN

    def make_fields(self) -> dict[str, forms.Field]:
        sizes, board = {"size": self.variant.hole_size}, board_box()
        if not self.variant.needs_board:
            sizes["alone"] = MOST_CARDS
            board = board_box("None, for five cards each")
        return {"board": board} | {
            f"p{n}": cards_box(f"Player {n}", "", **sizes)
            for n in self.numbers
        }

    def settle(self) -> Showdown | None:
        if self.check_ready() or (self.is_patient and self.is_valid()):
            # A ruling waits for every seat, unless a button asks for it.
            hands = self.texts if self.is_patient else self.players
            board = self.cleaned_data["board"]
            with self.showing_refusals():
                self.check_hole_sizes()
                return settle(hands, board, game=self.variant.game)
        return None


@require_safe
def showdown(request: HttpRequest) -> HttpResponse:
    form = ShowdownForm(request)
    if url := form.url_after_button():
        return redirect(url)
    result = form.settle()
    table = showdown_table(result) if result else _table_so_far(form)
    context = {"form": form, "showdown": result, "table": table}
    return render(request, "poker/showdown.html", context)


@require_safe
def deal_table(request: HttpRequest) -> HttpResponse:
    form = ShowdownForm(request)
    seats = [box.name for box in form.seats][: form.variant.most_players]
    sizes = {"board": BOARD_SIZE} | dict.fromkeys(
        seats, form.variant.hole_size
    )
    return redirect(url_of_deal("poker:showdown", form.variant, sizes))


def _table_so_far(form: ShowdownForm) -> dict[str, Any]:
    size = form.variant.hole_size
    return {
        "board": cards_so_far(form["board"].value(), BOARD_SIZE),
        "seats": [
            {"cards": cards_so_far(b.value(), size)} for b in form.seats
        ],
    }
