"""The page that reads one hand."""

from random import SystemRandom

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from cardsite.cards import FULL_DECK, deal, format_cards, parse_cards
from cardsite.pages.forms import CardsField, refusals_on
from poker.rules import PokerHand
from poker.rules.hand import HAND_SIZE, MOST_CARDS
from poker.views.layout import lay_out

EXAMPLE = {"cards": "AS 2H 3D 4C 5S"}
ONE_OF_EACH = (
    "9H8H7H6H5H", "QSQHQDQC4S", "8S8H8DKSKH", "AD9D7D4D2D", "JS10H9D8C7S",
    "7S7H7DKC2S", "JSJH4D4CAS", "9S9HKD6C3S", "ASQH8D5C3S",
)  # fmt: skip
LADDER = [
    (PokerHand(cards).category, cards)
    for cards in map(parse_cards, ONE_OF_EACH)
]


class HandForm(forms.Form):
    cards = CardsField(
        label="Five to seven cards",
        limit=len(FULL_DECK),
        required=False,
        help_text="Such as AS 10H, A♠ T♥ or ace of spades.",
    )


@require_safe
def hand(request: HttpRequest) -> HttpResponse:
    form = HandForm(request.GET if "cards" in request.GET else EXAMPLE)
    cards, best = form.cleaned_data["cards"] if form.is_valid() else [], None
    # While cards are being tapped in, too few is not yet a mistake.
    unfinished = "HX-Request" in request.headers and len(cards) < HAND_SIZE
    if cards and not unfinished:
        with refusals_on(form, "cards"):
            best = PokerHand.best_of(cards)
    context = {
        "form": form,
        "hand": best,
        "cards": lay_out(cards, best, at_least=HAND_SIZE),
        "categories": LADDER,
    }
    return render(request, "poker/hand.html", context)


@require_safe
def deal_hand(request: HttpRequest) -> HttpResponse:
    count = MOST_CARDS if "seven" in request.GET else HAND_SIZE
    cards = format_cards(deal(count, SystemRandom()))
    return redirect(reverse("poker:hand", query={"cards": cards}))
