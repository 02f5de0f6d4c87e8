"""Getting a deck, looking through it, and the store."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.pages.paging import page_of
from cardsite.players.sessions import current_player, player_or_guest
from trumps.models.battles import HeroDeck
from trumps.rules.battle import LARGEST_PURCHASE
from trumps.services import decks
from trumps.views.trading_cards import hero_face


class OrderForm(forms.Form):
    count = forms.IntegerField(
        label="How many?",
        min_value=1,
        max_value=LARGEST_PURCHASE,
        initial=1,
    )


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    decks.open_deck(player_or_guest(request))
    return redirect("trumps:table")


@shows_and_takes_form
def browse(request: HttpRequest) -> HttpResponse:
    """The store, above the deck that it adds to."""
    deck = decks.find_deck(current_player(request))
    if deck is None:
        return redirect("trumps:table")
    form = OrderForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form, "count"):
            return _buy(request, deck, form.cleaned_data["count"])
    page = page_of(request, decks.cards_of(deck.player), "position")
    faces = [hero_face(card.hero) for card in page.rows]
    context = {"deck": deck, "form": form, "page": page, "faces": faces}
    return render(request, "trumps/battles/deck.html", context)


def _buy(request: HttpRequest, deck: HeroDeck, count: int) -> HttpResponse:
    try:
        bought = decks.buy(deck.player, count, request.POST.get("turn", ""))
    except decks.StaleTurn as stale:
        messages.warning(request, f"{stale} No more cards were added.")
    else:
        names = ", ".join(hero.name for hero in bought)
        messages.success(request, f"Now on top of your deck: {names}.")
    return redirect("trumps:deck")
