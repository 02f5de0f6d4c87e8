"""A tool's address, with random cards in its boxes."""

from collections.abc import Mapping
from random import SystemRandom

from django.urls import reverse

from cardsite.cards import format_cards
from poker.views.variants import Variant


def url_of_deal(page: str, variant: Variant, sizes: Mapping[str, int]) -> str:
    deck = SystemRandom().sample(variant.game.deck, sum(sizes.values()))
    boxes = {
        name: format_cards(deck.pop() for _ in range(size))
        for name, size in sizes.items()
    }
    return reverse(page, query=variant.query | boxes | {"dealt": ""})
