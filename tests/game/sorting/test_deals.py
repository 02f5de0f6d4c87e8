from random import Random

import pytest

from cardsite.cards import FULL_DECK
from game.rules.sorting import ALGORITHMS, run_sort
from game.rules.sorting.cases import find_cases
from game.rules.sorting.deals import Deal, deal_to_sort


def dealt(deal, size, name="insertion"):
    return deal_to_sort(deal, size, ALGORITHMS[name], Random(size))


def cases(name, size):
    found = find_cases(ALGORITHMS[name], FULL_DECK[:size])
    return [found.best.run, found.worst.run]


@pytest.mark.parametrize("deal", Deal)
def test_every_deal_has_as_many_different_cards_as_asked(deal):
    assert all(len(set(dealt(deal, size))) == size for size in range(1, 53))


def test_sorted_reversed_and_nearly_sorted_are_what_they_say():
    assert dealt(Deal.SORTED, 52) == list(FULL_DECK)
    assert dealt(Deal.REVERSED, 52) == list(FULL_DECK[::-1])
    assert run_sort("insertion", dealt(Deal.NEARLY_SORTED, 52)).swaps == 9


def test_a_small_deal_repeats_no_rank_unless_ties_are_asked_for():
    assert len({card.rank for card in dealt(Deal.SHUFFLED, 13)}) == 13
    assert len({card.rank for card in dealt(Deal.TIES, 8)}) <= 3


@pytest.mark.parametrize(
    ("name", "count", "at_5_13_and_52"),
    [
        ("insertion", "comparisons", [(4, 10), (12, 78), (51, 1326)]),
        ("insertion", "swaps", [(0, 10), (0, 78), (0, 1326)]),
        ("bubble", "comparisons", [(4, 10), (12, 78), (51, 1326)]),
        ("bubble", "swaps", [(0, 10), (0, 78), (0, 1326)]),
        ("selection", "comparisons", [(10, 10), (78, 78), (1326, 1326)]),
        ("selection", "swaps", [(0, 4), (0, 12), (0, 51)]),
        ("merge", "comparisons", [(5, 8), (22, 37), (140, 249)]),
        ("merge", "writes", [(12, 12), (49, 49), (300, 300)]),
    ],
)
def test_the_cases_reach_the_known_counts(name, count, at_5_13_and_52):
    assert at_5_13_and_52 == [
        tuple(getattr(run, count) for run in cases(name, size))
        for size in (5, 13, 52)
    ]


def test_merge_and_quick_reach_their_worst_at_every_size():
    for n in range(1, 53):
        depth = (n - 1).bit_length()
        assert cases("merge", n)[1].comparisons == n * depth - 2**depth + 1
        assert cases("quick", n)[1].comparisons == n * (n - 1) // 2


def test_a_case_that_is_not_known_is_refused_in_words():
    with pytest.raises(ValueError, match="every order costs the same"):
        dealt(Deal.BEST, 8, "radix")
