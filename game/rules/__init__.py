"""The rules of guessing and sorting, in plain Python."""

from game.rules.deck import Deck
from game.rules.guess import Guess
from game.rules.round import Round

__all__ = ["Deck", "Guess", "Round"]
