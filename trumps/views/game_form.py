"""Choosing a pack and limits: for a match, pass and play or a tournament."""

from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from django import forms
from django.http import HttpRequest

from cardsite.players.models import Player
from cardsite.players.sessions import current_player
from trumps.models.matches import DEFAULT_TURN_SECONDS
from trumps.models.packs import StoredPack
from trumps.rules.durations import time_in_words
from trumps.rules.match import DEFAULT_ROUND_LIMIT, MAX_ROUND_LIMIT
from trumps.rules.packs.pack import Pack
from trumps.services.packs import library

NO_PACK = "That pack is private or deleted. Choose another."
TURN_TIMES = [(s, time_in_words(s)) for s in (15, 30, 60, 300, 3600, 86400)]


class Offer(NamedTuple):
    packs: list[StoredPack]
    lacks_pack: bool = False  # The one asked for is not among them.


class GameForm(forms.Form):
    """The pack, from those on offer, and the limits."""

    leads_with_shipped = False  # Or else with the player's newest pack.

    pack = forms.ChoiceField(error_messages={"invalid_choice": NO_PACK})
    round_limit = forms.IntegerField(
        min_value=1,
        max_value=MAX_ROUND_LIMIT,
        initial=DEFAULT_ROUND_LIMIT,
        help_text="Then the most cards win.",
    )
    turn_seconds = forms.TypedChoiceField(
        label="Time to pick",
        choices=TURN_TIMES,
        coerce=int,
        initial=DEFAULT_TURN_SECONDS,
        help_text="Then a bot picks.",
    )

    def __init__(self, data: Any, offer: Offer) -> None:
        super().__init__(data)
        packs, lacks_pack = offer
        self.packs = packs
        self.pack_errors = [NO_PACK] if lacks_pack and not data else []
        choices: list[Any] = [("", "Choose a pack")] if lacks_pack else []
        choices += [(p.pk, f"{p.name} ({p.size:,} cards)") for p in packs]
        self.fields["pack"].choices = choices  # type: ignore[attr-defined]

    def chosen_pack(self, player: Player) -> Pack:
        return library.usable_pack(player, self.cleaned_data["pack"]).pack


Form = TypeVar("Form", bound=GameForm)


def form_with_packs(
    request: HttpRequest, form: type[Form], is_sent: bool = True
) -> Form:
    """The playable packs, led by any that a link names, even a friend's."""
    player = current_player(request)
    data = request.POST if is_sent and request.POST else None
    packs = [p for p in library.playable_packs(player) if p.is_playable]
    if form.leads_with_shipped:
        packs.sort(key=lambda pack: not pack.shipped)
    asked = (data or request.GET).get("pack")
    return form(data, _led_by(player, asked, packs) if asked else Offer(packs))


def _led_by(
    player: Player | None, asked: str, packs: list[StoredPack]
) -> Offer:
    try:
        first = library.usable_pack(player, UUID(asked))
    except ValueError:  # It is no UUID, or there is NoSuchPack.
        return Offer(packs, lacks_pack=True)
    return Offer([first, *(pack for pack in packs if pack != first)])
