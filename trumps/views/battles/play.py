"""The battle table, and battles past."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from cardsite.pages.idempotency import idempotent_form
from cardsite.pages.paging import page_of
from cardsite.players.sessions import current_player
from trumps.models.battles import HeroDeck
from trumps.rules.battle import Field
from trumps.services import battles, decks
from trumps.views.trading_cards import hero_face

STALE = "That card had already left the top, so this tap played nothing."


@require_safe
def table(request: HttpRequest) -> HttpResponse:
    deck = decks.find_deck(current_player(request))
    if deck is None:
        return render(request, "trumps/battles/welcome.html")
    if deck.size == 0:
        return redirect("trumps:store")
    context = _next_turn(request, deck)
    return render(request, "trumps/battles/table.html", context)


@require_POST
@idempotent_form
def fight(request: HttpRequest) -> HttpResponse:
    field = Field.parse(request.POST.get("field"))
    player = current_player(request)
    if player is None:  # A new guest could not have seen the card.
        messages.warning(request, "Your session has ended.")
        return redirect("trumps:table")
    try:
        battle = battles.fight(player, field, request.POST.get("turn", ""))
    except (decks.StaleTurn, decks.DeckEmpty):
        messages.warning(request, STALE)
        return redirect("trumps:table")
    return redirect("trumps:result", battle.pk)


@require_safe
def result(request: HttpRequest, battle_id: UUID) -> HttpResponse:
    mine = battles.battles_of(current_player(request)).select_related("deck")
    battle = get_object_or_404(mine, pk=battle_id)
    played = {"battle": battle, "faces": list(map(hero_face, battle.heroes))}
    context = _next_turn(request, battle.deck) | played
    return render(request, "trumps/battles/table.html", context)


@require_safe
def history(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    page = page_of(request, battles.battles_of(player), "-number")
    context = {"page": page, "deck": decks.find_deck(player)}
    return render(request, "trumps/battles/history.html", context)


@require_POST
def toggle_hints(request: HttpRequest) -> HttpResponse:
    request.session["hints"] = not request.session.get("hints")
    return redirect("trumps:table")


def _next_turn(request: HttpRequest, deck: HeroDeck) -> dict[str, Any]:
    hints = bool(request.session.get("hints"))
    top = [hero_face(hero, hints) for hero in decks.heroes_of(deck.player, 1)]
    return {"deck": deck, "top": top[0] if top else None, "hints": hints}
