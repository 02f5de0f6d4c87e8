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
SUITS = dict(zip(Suit, ("club", "diamond", "heart", "spade"), strict=True))
ORDINALS = ("first", "second", "third", "fourth", "fifth")
ROYAL_FLUSH = "royal_flush"
# A hand as it is named after a verb, before a verb, and alone.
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
SUBJECTS = OBJECTS | {
    Category.TWO_PAIR: "two pair, {first} and {second},",
    Category.THREE_OF_A_KIND: "three of a kind, {first},",
    Category.STRAIGHT: "a straight, {high} high,",
    Category.FLUSH: "a flush, {high} high,",
    Category.FULL_HOUSE: "a full house, {first} full of {second},",
    Category.FOUR_OF_A_KIND: "four of a kind, {first},",
    Category.STRAIGHT_FLUSH: "a straight flush, {high} high,",
}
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
    category, (first, second, *_) = strength.category, strength.ranks
    is_royal = category is Category.STRAIGHT_FLUSH and first == ACE
    return names[ROYAL_FLUSH if is_royal else category].format(
        high=RANKS[first], first=PLURALS[first], second=PLURALS[second]
    )


def name_hand_with_kickers(strength: Strength) -> str:
    hand, kickers = name_hand(strength), [RANKS[n] for n in strength.kickers]
    match strength.kickers:
        case []:
            return hand
        case [8 | 14]:
            return f"{hand}, with an {kickers[0]} kicker"
        case [_]:
            return f"{hand}, with a {kickers[0]} kicker"
    return f"{hand}, with {list_words(kickers)}"


def name_low(ranks: Sequence[int]) -> str:
    """A low as it is read out, from the top: “8-6-4-2-A”."""
    return "-".join("A" if rank == LOW_ACE else str(rank) for rank in ranks)


def name_players(seats: Sequence[int], names: Sequence[str] = ()) -> str:
    if any(names):
        return list_words([names[n] or name_players([n]) for n in seats])
    numbers = list_words([str(seat + 1) for seat in seats])
    return f"Player {numbers}" if len(seats) == 1 else f"Players {numbers}"


def name_group(
    seats: Sequence[int], players: int, names: Sequence[str] = ()
) -> str:
    """Some or all of the players at a table."""
    if len(seats) < players:
        return name_players(seats, names)
    return "Both" if players == 2 else "All"


def count_cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def list_words(words: Sequence[str]) -> str:
    """A list as it is said: “1, 2 and 3”."""
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
