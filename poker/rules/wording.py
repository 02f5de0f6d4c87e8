"""Hands and ranks in the words used at a table."""

from collections.abc import Sequence

from poker.rules.strength import ACE, Category, Strength

RANK_NAMES = (
    "", "ace", "two", "three", "four", "five", "six", "seven", "eight",
    "nine", "ten", "jack", "queen", "king", "ace",
)  # fmt: skip
PHRASES = {
    Category.NO_PAIR: "{high} high",
    Category.ONE_PAIR: "a pair of {first}",
    Category.TWO_PAIR: "two pair, {first} and {second}",
    Category.THREE_OF_A_KIND: "three of a kind, {first}",
    Category.STRAIGHT: "a straight, {high} high",
    Category.FLUSH: "a flush, {high} high",
    Category.FULL_HOUSE: "a full house, {first} full of {second}",
    Category.FOUR_OF_A_KIND: "four of a kind, {first}",
    Category.STRAIGHT_FLUSH: "a straight flush, {high} high",
}


def phrase(strength: Strength) -> str:
    """What follows “has”: “a pair of aces”."""
    first, second = strength.ranks[:2]
    if strength.category is Category.STRAIGHT_FLUSH and first == ACE:
        return "a royal flush"
    return PHRASES[strength.category].format(
        high=RANK_NAMES[first], first=plural(first), second=plural(second)
    )


def plural(rank: int) -> str:
    name = RANK_NAMES[rank]
    return name + ("es" if name == "six" else "s")


def listed(words: Sequence[str]) -> str:
    """“1, 2 and 3”."""
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def players_named(seats: Sequence[int]) -> str:
    noun = "Player" if len(seats) == 1 else "Players"
    return f"{noun} {listed([str(seat + 1) for seat in seats])}"


def counted(cards: int) -> str:
    return f"{cards} card" + ("" if cards == 1 else "s")
