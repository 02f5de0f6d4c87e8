"""The page that settles a pot."""

from contextlib import suppress
from random import SystemRandom
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from cardsite.cards import Card, CardError, deal, format_cards
from poker.rules import Showdown, settle
from poker.rules.holdem import BOARD_SIZE, HOLE_SIZE, read_cards
from poker.views.layout import lay_out, showdown_table
from poker.views.seats import SeatsForm, text_box


class ShowdownForm(SeatsForm):
    example = {
        "board": "AC AD 6S 6H 2C",
        "p1": "QD 3S",
        "p2": "JH 10H",
        "p3": "5C 5D",
    }
    placeholder = "AH KH"
    board = text_box("Board", "None, for five cards each")


@require_safe
def showdown(request: HttpRequest) -> HttpResponse:
    form = ShowdownForm(request)
    if url := form.url_after_seat_change(request):
        return redirect(url)
    result = _settle(form)
    table = showdown_table(result) if result else _table_so_far(form)
    context = {"form": form, "showdown": result, "table": table}
    return render(request, "poker/showdown.html", context)


@require_safe
def deal_table(request: HttpRequest) -> HttpResponse:
    seats = ShowdownForm(request).seat_names
    sizes = {"board": BOARD_SIZE} | dict.fromkeys(seats, HOLE_SIZE)
    deck = deal(sum(sizes.values()), SystemRandom())
    query = {
        name: format_cards(deck.pop() for _ in range(size))
        for name, size in sizes.items()
    }
    return redirect(reverse("poker:showdown", query=query))


def _settle(form: ShowdownForm) -> Showdown | None:
    if form.is_valid() and (form.is_live or form.is_ready):
        # A ruling waits for every seat, unless a button asks for it.
        hands = form.texts if form.is_live else form.players
        with form.showing_refusals():
            return settle(hands, form.cleaned_data["board"])
    return None


def _table_so_far(form: ShowdownForm) -> dict[str, Any]:
    board = _legible_cards(form["board"].value())
    held = (_legible_cards(box.value()) for box in form.seats)
    return {
        "board": lay_out(board, None, BOARD_SIZE),
        "seats": [{"cards": lay_out(each, None, HOLE_SIZE)} for each in held],
    }


def _legible_cards(text: str | None) -> tuple[Card, ...]:
    with suppress(CardError):
        return read_cards(text or "")
    return ()
