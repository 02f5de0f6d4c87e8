"""The names of hands, ranks and players, which sentences take as parameters.

They are only for showing: no rule may read one to decide anything.
"""

from collections.abc import Mapping, Sequence

from cardsite.cards import Suit
from poker.rules.strength import ACE, LOW_ACE, Category, Strength

# By a rank's number. The ace is both 1 and 14.
RANKS = (
    "", "ace", "two", "three", "four", "five", "six", "seven", "eight",
    "nine", "ten", "jack", "queen", "king", "ace",
)  # fmt: skip
PLURALS = (
    "", "aces", "twos", "threes", "fours", "fives", "sixes", "sevens",
    "eights", "nines", "tens", "jacks", "queens", "kings", "aces",
)  # fmt: skip
WITH_ARTICLE = (
    "", "an ace", "a two", "a three", "a four", "a five", "a six", "a seven",
    "an eight", "a nine", "a ten", "a jack", "a queen", "a king", "an ace",
)  # fmt: skip
SUITS = dict(zip(Suit, ("club", "diamond", "heart", "spade"), strict=True))
ORDINALS = ("first", "second", "third", "fourth", "fifth")
ROYAL_FLUSH = "royal_flush"
# A hand as it is named in a sentence, and alone.
OBJECTS = {
    Category.NO_PAIR: "{high} high",
    Category.ONE_PAIR: "a pair of {first}",
    Category.TWO_PAIR: "two pair, {first} and {second}",
    Category.THREE_OF_A_KIND: "three of a kind, {first}",
    Category.STRAIGHT: "a straight, {high} high",
    Category.FLUSH: "a flush, {high} high",
    Category.FULL_HOUSE: "a full house, {first} full of {second}",
    Category.FOUR_OF_A_KIND: "four of a kind, {first}",
    Category.STRAIGHT_FLUSH: "a straight flush, {high} high",
    ROYAL_FLUSH: "a royal flush",
}
# The hands whose names end in an aside, which a sentence must close.
WITH_ASIDE = set(Category) - {Category.NO_PAIR, Category.ONE_PAIR}
TITLES = OBJECTS | {
    Category.ONE_PAIR: "pair of {first}",
    Category.STRAIGHT: "straight, {high} high",
    Category.FLUSH: "flush, {high} high",
    Category.FULL_HOUSE: "full house, {first} full of {second}",
    Category.STRAIGHT_FLUSH: "straight flush, {high} high",
    ROYAL_FLUSH: "royal flush",
}


def name_hand(strength: Strength, names: Mapping[str, str] = OBJECTS) -> str:
    """A hand without its kickers: “a pair of aces”."""
    first, second, *_ = strength.ranks
    return names[_kind(strength)].format(
        high=RANKS[first], first=PLURALS[first], second=PLURALS[second]
    )


def has_aside(strength: Strength) -> bool:
    return _kind(strength) in WITH_ASIDE


def _kind(strength: Strength) -> str:
    is_best = strength.category is Category.STRAIGHT_FLUSH
    is_royal = is_best and strength.ranks[0] == ACE
    return ROYAL_FLUSH if is_royal else strength.category


def name_low(ranks: Sequence[int]) -> str:
    """A low as it is read out, from the top: “8-6-4-2-A”."""
    return "-".join("A" if rank == LOW_ACE else str(rank) for rank in ranks)


def name_players(seats: Sequence[int], names: Sequence[str] = ()) -> str:
    if any(names):
        return list_words([names[n] or name_players([n]) for n in seats])
    numbers = list_words([str(seat + 1) for seat in seats])
    return f"Player {numbers}" if len(seats) == 1 else f"Players {numbers}"


def for_count(count: int, one: str, many: str) -> str:
    """The sentence that agrees with a count."""
    return one if count == 1 else many


def list_words(words: Sequence[str]) -> str:
    """A list as it is said: “1, 2 and 3”."""
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
