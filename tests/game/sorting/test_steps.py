import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsite.cards import FULL_DECK, format_cards, parse_cards
from game.rules.sorting import ALGORITHMS, Order, run_sort
from game.rules.sorting.passes import passes
from game.rules.sorting.pseudocode import Line
from game.rules.sorting.recorder import Recorder
from game.rules.sorting.steps import short_name

decks = st.lists(st.sampled_from(FULL_DECK), max_size=14)
every_algorithm = pytest.mark.parametrize("name", ALGORITHMS)


def replay(run):
    """Each step, with where every card is after it."""
    places = {card: (None, card) for card in range(len(run.start))}
    for step in run.steps:
        for move in step["moves"]:
            places[move["card"]] = (move["pile"], move["place"])
        yield step, places


def narration(name, text):
    return [
        s["text"] for s in run_sort(name, parse_cards(text), steps=True).steps
    ]


@given(cards=decks, order=st.sampled_from(Order))
def test_replaying_the_steps_gives_the_sorted_deck(cards, order):
    for name in ALGORITHMS:
        run = run_sort(name, cards, steps=True, order=order)
        final = {card: (None, place) for place, card in enumerate(run.origins)}
        settled = []
        for step, places in replay(run):
            settled += step["settled"]
            assert len(set(places.values())) == len(cards)
            assert all(places[card] == final[card] for card in settled)
        assert sorted(settled) == list(range(len(cards)))


@given(cards=decks)
def test_the_steps_add_up_to_the_counts_of_a_run_without_them(cards):
    for name in ALGORITHMS:
        steps = run_sort(name, cards, steps=True).steps
        plain = run_sort(name, cards)
        count = [step["action"] for step in steps].count
        assert (
            count("compare") == steps[-1]["comparisons"] == plain.comparisons
        )
        assert count("swap") == steps[-1]["swaps"] == plain.swaps
        assert count("write") == steps[-1]["writes"] == plain.writes


@every_algorithm
def test_each_step_lights_a_line_and_names_its_cards(name):
    cards = parse_cards("7C 3D KH 2S 9D 5H JC")
    *steps, done = run_sort(name, cards, steps=True).steps
    for step in steps:
        assert ALGORITHMS[name].pseudocode[step["line"]].code
        assert all(short_name(cards[n]) in step["text"] for n in step["cards"])
    assert (done["action"], done["line"]) == ("done", None)


def test_a_sentence_names_the_cards_as_they_were_before_the_step():
    assert narration("insertion", "7C 3D") == [
        "Take 3♦. The cards to its left are in order.",
        "7♣ is higher than 3♦, so 3♦ must go further left.",
        "Swap 7♣ and 3♦.",
        "3♦ has reached the front: no card remains to compare it with.",
        "The cards are sorted.",
    ]


@pytest.mark.parametrize(
    ("name", "cards", "line", "words"),
    [
        ("selection", "2C 3C", "if need be", "2♣ is the lowest card left, an"),
        ("bubble", "2C 3C 4C", "until", "made no swap"),
        ("bubble", "3C 2C 4C", "until", "left 4♣ in its last place"),
        ("merge", "3C 2C", "lift", "One card alone is in order"),
        ("merge", "3C 2C 4C", "lift", "Both halves of places 1 to 3"),
        ("quick", "2C 3C 4C", "swap pivot", "higher than the pivot 4♣"),
        ("quick", "2C 3C 4C", "low side", "side in places 1 to 2"),
        ("quick", "2C 3C 4C", "low side", "2♣ is alone on its side"),
        ("heap", "2C 3C", "find the higher child", "2♣ has no child"),
        ("heap", "2C 3C", "while the heap", "2♣ is alone in the heap"),
    ],
)
def test_a_line_that_moves_nothing_says_why(name, cards, line, words):
    steps = run_sort(name, parse_cards(cards), steps=True).steps
    (step,) = [step for step in steps if words in step["text"]]
    assert line in ALGORITHMS[name].pseudocode[step["line"]].code


def test_a_merge_takes_the_left_card_of_a_tie():
    assert narration("merge", "7C 7C")[2:4] == [
        "7♣ ties with 7♣, so 7♣ goes next.",
        "Put 7♣ from the left pile in place 1.",
    ]


def test_merge_splits_from_the_top_down_before_it_merges():
    steps = run_sort("merge", FULL_DECK[:5], steps=True).steps
    assert [(s["action"], s["span"], s["divider"]) for s in steps[:3]] == [
        ("split", (0, 5), 2), ("split", (0, 2), 1), ("cut", (0, 2), None),
    ]  # fmt: skip


def test_quick_draws_a_line_after_the_low_cards():
    steps = run_sort("quick", parse_cards("2C 9C 3C 5C"), steps=True).steps
    assert [step["divider"] for step in steps[:6]] == [0, 0, 1, 1, 1, 2]


def test_radix_deals_by_suit_and_then_by_rank():
    steps = run_sort("radix", parse_cards("KH 2S"), steps=True).steps
    piles = [move["pile"] for step in steps for move in step["moves"]]
    assert piles == ["Hearts", "Spades", None, None, "K", "2", None, None]


def test_counting_without_steps_holds_no_trace():
    tracemalloc.start()
    run = run_sort("bubble", FULL_DECK[::-1] * 2)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert run.steps == []
    assert peak < 8 * run.operations  # Not even a pointer for each.


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("insertion", ["3C 5C 4C 2C", "3C 4C 5C 2C", "2C 3C 4C 5C"]),
        ("selection", ["2C 3C 4C 5C"] * 3),
        ("bubble", ["3C 4C 2C 5C", "3C 2C 4C 5C", "2C 3C 4C 5C"]),
        ("merge", ["3C 5C 4C 2C", "3C 5C 2C 4C", "2C 3C 4C 5C"]),
    ],
)
def test_a_worksheet_has_the_row_after_each_pass(name, rows):
    run = run_sort(name, parse_cards("5C 3C 4C 2C"), steps=True)
    assert [format_cards(one.cards) for one in passes(run)] == rows
    assert sum(one.comparisons for one in passes(run)) == run.comparisons


def test_two_lines_that_read_alike_are_lit_apart():
    lines = [Line("swap", "Swap."), Line("swap", "Swap.")]
    row = Recorder(FULL_DECK[:2], Order.CARD, lines)
    for line in lines:
        row.swap(0, 1, line)
    assert [step["line"] for step in row.steps] == [0, 1]


def test_a_plain_line_ends_the_sentence_of_a_comparison():
    line = Line("if higher", "go back.", "go on.")
    row = Recorder(parse_cards("7C 3D 7C"), Order.CARD, [line])
    for one, other in [(0, 1), (1, 0), (0, 2)]:
        row.higher(row[one], row[other], line)
    assert [step["text"] for step in row.steps] == [
        "7♣ is higher than 3♦, so go back.",
        "3♦ is lower than 7♣, so go on.",
        "7♣ ties with 7♣, so go on.",
    ]


def test_quick_sort_names_the_side_on_which_its_pivot_is_highest():
    run = run_sort("quick", parse_cards("2C 3C AS 4C"), steps=True)
    said = "No card in places 1 to 2 is higher than the pivot 3♣"
    assert any(step["text"].startswith(said) for step in run.steps)
