"""The one thing that the sorting lab takes from outside its rules: chance."""

from random import Random, SystemRandom

from cardsite.cards import Card
from game.rules.sorting import Algorithm
from game.rules.sorting.deals import Deal, deal_to_sort

RANDOM: Random = SystemRandom()


def deal_cards(deal: Deal, size: int, algorithm: Algorithm) -> list[Card]:
    return deal_to_sort(deal, size, algorithm, RANDOM)
