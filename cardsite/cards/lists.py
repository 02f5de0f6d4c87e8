"""Lists of cards: read, written, dealt and checked."""

from collections.abc import Iterable
from itertools import islice
from math import ceil
from random import Random

from cardsite.cards.card import FULL_DECK, Card
from cardsite.cards.errors import RepeatedCard, TooManyCards
from cardsite.cards.notation import scan


def parse_cards(text: str, limit: int | None = None) -> list[Card]:
    """The cards in `text`. Reading stops as soon as `limit` is passed."""
    stop = None if limit is None else limit + 1
    cards = [Card(*spelling) for spelling in islice(scan(text), stop)]
    if len(cards) == stop:
        raise TooManyCards(f"That is too many cards: the most is {limit}.")
    return cards


def format_cards(cards: Iterable[Card]) -> str:
    """Codes with spaces between, which `parse_cards` reads back."""
    return " ".join(card.code for card in cards)


def deal(count: int, rng: Random) -> list[Card]:
    """Shuffled cards, from as few decks as hold that many."""
    return rng.sample(FULL_DECK * ceil(count / len(FULL_DECK)), count)


def refuse_repeats(cards: Iterable[Card]) -> None:
    seen: set[Card] = set()
    for card in cards:
        if card in seen:
            raise RepeatedCard(f"The {card} ({card.code}) is used twice.")
        seen.add(card)
