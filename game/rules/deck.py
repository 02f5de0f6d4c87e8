from collections.abc import Iterable

from cardsite.cards import Card
from game.rules.sorting import run_sort


class Deck:
    """Cards in order, top first. Sorting leaves the deck as it was."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = list(cards)

    @property
    def count(self) -> int:
        return len(self.cards)

    def sort(self) -> list[Card]:
        return run_sort("insertion", self.cards).cards

    def merge_sort(self) -> list[Card]:
        return run_sort("merge", self.cards).cards
