"""Playing cards, and reading them from text."""

from cardsite.cards.card import FULL_DECK, Card, Rank, Suit
from cardsite.cards.errors import CardError, RepeatedCard, TooManyCards
from cardsite.cards.lists import (
    deal,
    format_cards,
    parse_cards,
    refuse_repeats,
)

__all__ = [
    "FULL_DECK",
    "Card",
    "CardError",
    "Rank",
    "RepeatedCard",
    "Suit",
    "TooManyCards",
    "deal",
    "format_cards",
    "parse_cards",
    "refuse_repeats",
]
