"""How many cards each part of the lab takes."""

from cardsite.cards import FULL_DECK

MOST_CARDS = 520
MOST_CARDS_WITH_STEPS = 104
MOST_CARDS_DEALT = len(FULL_DECK)
MOST_CARDS_ON_A_WORKSHEET = 16
