"""The page that reads one hand."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cardsite.cards import Card, parse_cards
from poker.rules import Category, Game, PokerHand, Showdown, read_hand
from poker.rules.deal_sizes import BOARD_SIZE
from poker.rules.hand import HAND_SIZE, MOST_CARDS
from poker.views import examples
from poker.views.dealing import url_of_deal
from poker.views.layout import cards_so_far, lay_out, showdown_table
from poker.views.tool_form import board_box, cards_box
from poker.views.who_wins import WhoWinsForm

# Every game's deck has these cards.
ONE_OF_EACH = (
    "10H9H8H7H6H", "QSQHQDQC6S", "8S8H8DKSKH", "ADJD9D7D6D", "JS10H9D8C7S",
    "7S7H7DKC9S", "JSJH6D6CAS", "9S9HKD7C6S", "ASQH10D8C6S",
)  # fmt: skip
BY_CATEGORY = {
    PokerHand(cards).category: cards for cards in map(parse_cards, ONE_OF_EACH)
}
NOTATION = "Such as AS 10H, A♠ T♥ or ace of spades."


class HandForm(WhoWinsForm):
    page = "hand"
    examples = examples.HAND
    state_names = ("cards", "board")
    first_hand = "cards"

    def make_fields(self) -> dict[str, forms.Field]:
        if self.variant.needs_board:
            cards = cards_box("Hole cards", size=self.variant.hole_size)
        else:
            cards = cards_box("Five to seven cards", size=MOST_CARDS)
        cards.help_text = NOTATION
        # A board that came along from another game is not dropped.
        has_board = self.variant.needs_board or self.data.get("board")
        return {"cards": cards} | ({"board": board_box()} if has_board else {})

    def read(self) -> Showdown | None:
        if self.is_valid() and (self.is_submitted or any(self.state.values())):
            with self.showing_refusals("cards"):
                self.variant.check_hand(self.cleaned_data["cards"])
                return read_hand(**self.cleaned_data, game=self.variant.game)
        return None


@require_safe
def hand(request: HttpRequest) -> HttpResponse:
    form = HandForm(request)
    if url := form.url_after_button():
        return redirect(url)
    reading = form.read()
    context = {
        "form": form,
        "ladder": _ladder(form.variant.game),
        **(_as_read(reading) if reading else _so_far(form)),
    }
    return render(request, "poker/hand.html", context)


@require_safe
def deal_hand(request: HttpRequest) -> HttpResponse:
    variant = HandForm(request).variant
    sizes = {"cards": MOST_CARDS if "seven" in request.GET else HAND_SIZE}
    if variant.needs_board:
        sizes = {"cards": variant.hole_size, "board": BOARD_SIZE}
    return redirect(url_of_deal("poker:hand", variant, sizes))


def _ladder(game: Game) -> list[tuple[Category, list[Card]]]:
    return [(each, BY_CATEGORY[each]) for each in reversed(game.ranking.order)]


def _as_read(reading: Showdown) -> dict[str, Any]:
    seat = showdown_table(reading)["seats"][0]
    board = lay_out(reading.board, seat["hand"], low=seat["low"])
    return {"seat": seat, "board": board}


def _so_far(form: HandForm) -> dict[str, Any]:
    has_board = "board" in form.fields
    size = form.variant.hole_size if has_board else HAND_SIZE
    board = has_board and cards_so_far(form["board"].value(), BOARD_SIZE)
    cards = cards_so_far(form["cards"].value(), size)
    return {"seat": {"cards": cards}, "board": board}
