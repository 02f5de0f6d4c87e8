from collections import Counter
from itertools import combinations, pairwise

import pytest

from cardsite.cards import FULL_DECK, format_cards, parse_cards
from poker.rules import Category, PokerHand

RISING = [
    ("7C 5D 4H 3S 2C", "no_pair", "Seven high"),
    ("QC KD AH 2S 3C", "no_pair", "Ace high"),
    ("6C 6D AH 3S 2C", "one_pair", "Pair of sixes"),
    ("AC AD 6H 6S JC", "two_pair", "Two pair, aces and sixes"),
    ("AC AD 6H 6S QC", "two_pair", "Two pair, aces and sixes"),
    ("3C 3D 3H 4S 2C", "three_of_a_kind", "Three of a kind, threes"),
    ("AC 2D 3H 4S 5C", "straight", "Straight, five high"),
    ("6C 2D 3H 4S 5C", "straight", "Straight, six high"),
    ("7C 5C 4C 3C 2C", "flush", "Flush, seven high"),
    ("2C 2D 2H AS AC", "full_house", "Full house, twos full of aces"),
    ("3C 3D 3H 2S 2C", "full_house", "Full house, threes full of twos"),
    ("2C 2D 2H 2S 3C", "four_of_a_kind", "Four of a kind, twos"),
    ("AC 2C 3C 4C 5C", "straight_flush", "Straight flush, five high"),
    ("10H JH QH KH AH", "straight_flush", "Royal flush"),
]


def hand(text):
    return PokerHand(parse_cards(text))


def test_every_five_card_hand_gives_the_known_frequencies():
    strengths = Counter(
        PokerHand(cards).strength for cards in combinations(FULL_DECK, 5)
    )
    counts = Counter()
    for strength, count in strengths.items():
        counts[strength.category] += count

    assert len(strengths) == 7462
    assert [counts[category] for category in Category] == [
        1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40,
    ]  # fmt: skip


@pytest.mark.parametrize(("cards", "category", "description"), RISING)
def test_a_hand_is_in_exactly_one_category(cards, category, description):
    held = hand(cards)
    claimed = [each for each in Category if getattr(held, f"is_{each}")]

    assert claimed == [category] == [held.category]
    assert held.description == description


def test_hands_order_by_category_then_ranks_then_kickers():
    hands = [hand(cards) for cards, *_ in RISING]

    assert all(weaker < stronger for weaker, stronger in pairwise(hands))


def test_suits_never_break_a_tie():
    assert len({hand("AS KS QS JS 9S"), hand("AC KC QC JC 9C")}) == 1


@pytest.mark.parametrize(
    ("cards", "highest"),
    [
        ("KC KS 2D 2H 2C", "KS"),
        ("AS 2D 3H 4S 5C", "5C"),
        ("AS 2D 3H 4S 6C", "AS"),
    ],
)
def test_the_highest_card_is_by_rank_then_suit_and_five_in_a_wheel(
    cards, highest
):
    assert hand(cards).highest_card.code == highest


@pytest.mark.parametrize(
    ("cards", "best"),
    [
        ("2S 3S 2H 3H 3D 10C 10D", "3S 3H 3D 10D 10C"),
        ("AS KD 2D 3H 4S 5C KC", "5C 4S 3H 2D AS"),
        ("5H 6H 7H 8H 9C KH", "KH 8H 7H 6H 5H"),
    ],
)
def test_the_best_five_are_laid_down_weightiest_first(cards, best):
    found = PokerHand.best_of(parse_cards(cards))

    assert format_cards(found.best_five) == best


@pytest.mark.parametrize(
    ("make", "cards", "message"),
    [
        (PokerHand, "2C 3C 4C 5C", "not 4"),
        (PokerHand, "2C 3C 4C 5C 6C 7C", "not 6"),
        (PokerHand, "2C 3C 4C 5C 2C", "2 of Clubs"),
        (PokerHand.best_of, "2C", "1 card:"),
        (PokerHand.best_of, "2C 3C 4C 5C 6C 7C 8C 9C", "8 cards"),
        (PokerHand.best_of, "2C 3C 4C 5C 6C 7C 7C", "7 of Clubs"),
    ],
)
def test_the_wrong_count_or_a_repeat_is_refused(make, cards, message):
    with pytest.raises(ValueError, match=message):
        make(parse_cards(cards))
