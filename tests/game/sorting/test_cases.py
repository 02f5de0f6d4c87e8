"""No order of the same cards beats the one called best, or worst."""

from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest

from cardsite.cards import FULL_DECK, parse_cards
from game.rules.sorting import ALGORITHMS, Order, run_sort
from game.rules.sorting.algorithm import Case
from game.rules.sorting.cases import find_cases
from game.rules.sorting.deals import Deal, deal_to_sort, usual_cards
from game.rules.sorting.goal import MEASURES
from game.rules.sorting.growth import growth

NAMES = [name for name in ALGORITHMS if name != "radix"]
every_algorithm = pytest.mark.parametrize("name", NAMES)
either_order = pytest.mark.parametrize("order", Order)


def span(name, cards, order=Order.CARD, measure="operations"):
    cases = find_cases(ALGORITHMS[name], cards, order, measure)
    runs = cases.best.run, cases.worst.run
    assert all(sorted(run.start) == sorted(cards) for run in runs)
    return tuple(getattr(run, measure) for run in runs)


def assert_exact(name, cards, order):
    decks = {tuple(map(order.key, d)): d for d in permutations(cards)}
    runs = [run_sort(name, deck, order=order) for deck in decks.values()]
    for measure in MEASURES:
        costs = [getattr(run, measure) for run in runs]
        found = span(name, cards, order, measure)
        assert found == (min(costs), max(costs)), (cards, measure)


def every_way_to_tie(size):
    """Cards in order, each of the rank before it or of the next."""
    for rises in product([0, 1], repeat=size - 1):
        yield [FULL_DECK[4 * sum(rises[:n]) + n % 4] for n in range(size)]


@either_order
@every_algorithm
def test_the_cases_of_small_decks_are_exact_however_cards_tie(name, order):
    for size in range(1, 6):
        for cards in every_way_to_tie(size):
            assert_exact(name, cards, order)


@pytest.mark.parametrize(
    "cards",
    ["2C 3C 4C 5C 6C 7C 8C", "2C 2D 5C 5D 5H 9S AS", "2C 3C 4C 4D AC AD AH"],
)
@every_algorithm
def test_seven_cards_are_exact_though_not_every_order_is_tried(name, cards):
    assert_exact(name, parse_cards(cards), Order.RANK)


def test_heap_sorts_search_reaches_the_true_extremes_up_to_eleven_cards():
    """The figures come from sorting every order, which is too slow here."""
    found = [span("heap", FULL_DECK[:size]) for size in range(8, 12)]
    assert found == [(34, 53), (42, 65), (49, 77), (57, 88)]


def test_quick_sorts_worst_is_a_swap_for_every_pivot():
    for n in range(1, 53):
        assert span("quick", FULL_DECK[:n])[1] == n * (n - 1) // 2 + n - 1


def test_quick_sort_compares_least_with_even_sides():
    for n in range(1, 53):
        fewest = sum(k.bit_length() - 1 for k in range(1, n + 1))
        assert span("quick", FULL_DECK[:n], measure="comparisons")[0] == fewest


@either_order
@every_algorithm
def test_no_deal_beats_the_cases_of_its_size(name, order):
    rng, algorithm = Random(1), ALGORITHMS[name]
    for size in (8, 13, 14, 20, 52):
        best, worst = span(name, usual_cards(size), order)

        def cost(deal, size=size):
            cards = deal_to_sort(deal, size, algorithm, rng, order)
            return run_sort(name, cards, order=order).operations

        assert (cost(Deal.BEST), cost(Deal.WORST)) == (best, worst)
        others = [Deal.SORTED, Deal.REVERSED]
        others += [Deal.SHUFFLED, Deal.NEARLY_SORTED] * 20
        assert all(best <= cost(deal) <= worst for deal in others)


@every_algorithm
def test_growth_keeps_every_average_between_its_best_and_worst(name):
    for point, measure in product(growth(name), MEASURES):
        counts = point.best, point.average, point.worst
        low, mean, high = (count[measure] for count in counts)
        assert low <= mean <= high


@pytest.mark.parametrize("name", ["merge", "quick", "heap"])
def test_the_most_cards_have_cases_too(name):
    cards = sorted(FULL_DECK * 10)
    best, worst = span(name, cards)
    for deck in cards, cards[::-1], Random(1).sample(cards, len(cards)):
        assert best <= run_sort(name, deck).operations <= worst


def test_the_order_in_hand_stands_in_for_a_search_that_it_beats(monkeypatch):
    feeble = replace(ALGORITHMS["heap"], name="feeble", worst=Case("", list))
    monkeypatch.setitem(ALGORITHMS, "feeble", feeble)
    dear = find_cases(ALGORITHMS["heap"], FULL_DECK).worst.run
    assert span("feeble", FULL_DECK)[1] < dear.operations
    assert span("feeble", dear.start)[1] == dear.operations


@pytest.mark.parametrize(
    ("name", "size", "order", "proved"),
    [
        ("heap", 6, Order.CARD, (True, True)),
        ("heap", 7, Order.CARD, (False, False)),
        ("merge", 20, Order.CARD, (True, True)),
        ("merge", 20, Order.RANK, (True, False)),
        ("quick", 20, Order.RANK, (True, True)),
    ],
)
def test_a_case_says_whether_it_is_proved(name, size, order, proved):
    cases = find_cases(ALGORITHMS[name], usual_cards(size), order)
    assert (cases.best.proved, cases.worst.proved) == proved
