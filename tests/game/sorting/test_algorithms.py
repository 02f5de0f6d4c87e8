import ast
from functools import cache
from itertools import combinations, permutations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsite.cards import FULL_DECK, parse_cards
from game.rules import sorting
from game.rules.sorting import ALGORITHMS, Order, run_sort

decks = st.lists(st.sampled_from(FULL_DECK), max_size=30)
every_algorithm = pytest.mark.parametrize("name", ALGORITHMS)
SMALL_SIZES = range(1, 7)


@cache
def every_run(name, size):
    return [run_sort(name, deck) for deck in permutations(FULL_DECK[:size])]


def inversions(cards):
    return sum(one > other for one, other in combinations(cards, 2))


def extremes(name, size, count):
    counts = [getattr(run, count) for run in every_run(name, size)]
    return min(counts), max(counts)


@given(cards=decks)
def test_any_deck_is_sorted_into_a_new_list(cards):
    for name in ALGORITHMS:
        before = cards[:]
        run = run_sort(name, cards)
        assert run.cards == sorted(cards)
        assert run.cards is not cards
        assert cards == before


@every_algorithm
@pytest.mark.parametrize("size", SMALL_SIZES)
def test_every_order_of_a_small_deck_is_sorted(name, size):
    results = {tuple(run.cards) for run in every_run(name, size)}
    assert results == {FULL_DECK[:size]}


@pytest.mark.parametrize("name", ["insertion", "bubble"])
@pytest.mark.parametrize("n", SMALL_SIZES)
def test_insertion_and_bubble_swap_once_for_each_inversion(name, n):
    assert all(r.swaps == inversions(r.start) for r in every_run(name, n))
    assert extremes(name, n, "comparisons") == (n - 1, n * (n - 1) // 2)


@pytest.mark.parametrize("n", SMALL_SIZES)
def test_selection_compares_every_pair_and_never_swaps_in_place(n):
    pairs = n * (n - 1) // 2
    assert extremes("selection", n, "comparisons") == (pairs, pairs)
    assert extremes("selection", n, "swaps") == (0, n - 1)


@pytest.mark.parametrize("n", SMALL_SIZES)
def test_merge_writes_the_same_whatever_the_order(n):
    depth = (n - 1).bit_length()
    worst = n * depth - 2**depth + 1
    best = sum(k.bit_count() for k in range(n))
    assert extremes("merge", n, "comparisons") == (best, worst)
    assert extremes("merge", n, "writes") == (worst + n - 1,) * 2
    assert extremes("merge", n, "swaps") == (0, 0)


@pytest.mark.parametrize("n", SMALL_SIZES)
def test_quick_compares_as_the_textbook_says_on_average_and_at_worst(n):
    counts = [run.comparisons for run in every_run("quick", n)]
    harmonic = sum(1 / k for k in range(1, n + 1))
    average = 2 * (n + 1) * harmonic - 4 * n
    assert sum(counts) / len(counts) == pytest.approx(average)
    assert max(counts) == n * (n - 1) // 2


@pytest.mark.parametrize("n", SMALL_SIZES)
def test_heap_compares_at_most_twice_a_level(n):
    sinking = sum(2 * (size.bit_length() - 1) for size in range(1, n))
    assert extremes("heap", n, "comparisons")[1] <= 2 * (n - 1) + sinking


@pytest.mark.parametrize("n", SMALL_SIZES)
def test_radix_deals_and_gathers_twice_and_compares_nothing(n):
    assert extremes("radix", n, "writes") == (4 * n, 4 * n)
    assert extremes("radix", n, "comparisons") == (0, 0)


def test_quick_sorts_a_long_sorted_deck_without_deep_recursion():
    cards = FULL_DECK[:1] * 1001
    assert run_sort("quick", cards).comparisons == 1001 * 1000 // 2


@every_algorithm
def test_an_algorithm_called_stable_is_and_no_other(name):
    runs = [
        run_sort(name, deck, order=Order.RANK)
        for deck in permutations(parse_cards("2C 2D 3C 3D 4C"))
    ]
    for run in runs:
        stably = sorted(run.start, key=Order.RANK.key)
        assert [c.rank for c in run.cards] == [c.rank for c in stably]
        assert run.kept_order == (run.cards == stably)
    assert all(run.kept_order for run in runs) == ALGORITHMS[name].stable


@pytest.mark.parametrize("name", ["Merge", "merge sort", "merge_sort"])
def test_a_name_is_read_as_people_write_it(name):
    assert run_sort(name, []).algorithm.name == "merge"


def test_an_unknown_algorithm_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"“bogo”.*insertion.*radix"):
        run_sort("bogo", [])


def test_nothing_calls_a_built_in_sort():
    """Options, places and questions may be put in order, but no cards."""
    allowed = {("heap_cases.py", "nlargest"), ("prediction.py", "sorted")}
    names = {
        ast.unparse(node)
        for path in Path(sorting.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Name | ast.Attribute | ast.alias)
        and (path.name, ast.unparse(node)) not in allowed
    }
    assert {n for n in names if n.endswith(".sort")} == {"algorithm.sort"}
    assert not names & {"sorted", "heapq", "nlargest", "bisect", "numpy"}
