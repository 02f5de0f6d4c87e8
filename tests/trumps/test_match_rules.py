import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsite.refusals import Conflict, Refusal
from trumps.rules.match import MatchState
from trumps.rules.packs.pack import Pack, PackCard, Stat

STATS = (Stat("Speed"), Stat("Price", lower_wins=True))


def pack_of(*values):
    rows = [v if isinstance(v, tuple) else (v, v) for v in values]
    cards = (PackCard(f"Card {n}", row) for n, row in enumerate(rows))
    return Pack("Cars", STATS, tuple(cards))


def table_of(*piles, round_limit=30):
    """Piles of values. Cards are numbered from 0, in the order written."""
    pack = pack_of(*(value for pile in piles for value in pile))
    numbers = iter(range(len(pack.cards)))
    dealt = tuple(tuple(next(numbers) for _ in pile) for pile in piles)
    return MatchState(pack, dealt, round_limit)


def after(table, *stats):
    for stat in stats:
        table, _ = table.play_round(table.stat_named(stat))
    return table


def outcomes(table):
    return [table.outcome(seat) for seat in range(len(table.piles))]


def test_the_whole_pack_is_shuffled_and_dealt_even_unevenly():
    table = MatchState.deal(pack_of(*range(11)), 3, 30, Random(1))
    dealt = [card for pile in table.piles for card in pile]
    assert [len(pile) for pile in table.piles] == [4, 4, 3]
    assert sorted(dealt) == list(range(11))
    assert table.piles[0] != (0, 3, 6, 9)


@pytest.mark.parametrize(
    ("cards", "seats", "message"),
    [(9, 1, "2 to 6 seats"), (9, 7, "2 to 6 seats"), (3, 4, "only 3 cards")],
)
def test_a_table_seats_two_to_six_and_no_more_than_its_cards(
    cards, seats, message
):
    with pytest.raises(Refusal, match=message):
        MatchState.deal(pack_of(*range(cards)), seats, 30, Random(1))


def test_the_best_value_takes_the_cards_and_picks_next():
    table, reveal = table_of([1, 1], [9, 1], [5, 1]).play_round(0)
    assert (reveal.number, reveal.picker, reveal.winner) == (1, 0, 1)
    assert reveal.cards == {0: 0, 1: 2, 2: 4}
    assert (table.picker, table.round) == (1, 2)


def test_the_lowest_value_is_best_on_a_lower_wins_stat():
    assert after(table_of([5, 1], [2, 1]), "Price").picker == 1


def test_a_stat_is_named_in_any_letter_case():
    assert table_of([1], [2]).stat_named(" pRICE ") == 1


def test_an_unknown_stat_is_refused_with_the_stats_on_offer():
    with pytest.raises(Refusal, match=r"“Height”.*Speed, Price"):
        table_of([1], [2]).stat_named("Height")


def test_a_shared_best_value_goes_to_the_pot_and_the_picker_stays():
    table, reveal = table_of([1, 1], [7, 1], [7, 1]).play_round(0)
    assert (reveal.winner, reveal.pot) == (None, 3)
    assert (table.pot, table.picker) == ((0, 2, 4), 0)


def test_a_tie_below_the_best_value_is_no_tie():
    assert after(table_of([3, 1], [3, 1], [7, 1]), "Speed").picker == 2


def test_won_cards_go_under_as_the_winners_the_others_then_the_pot():
    table = table_of([7, 1, 1], [7, 9, 1], [2, 3, 1])
    table, reveal = after(table, "Speed").play_round(0)
    assert table.piles[1] == (5, 4, 1, 7, 0, 3, 6)
    assert (table.pot, reveal.pot) == ((), 3)


def test_a_picker_who_ties_with_their_last_card_passes_the_pick_on():
    table = after(table_of([7], [7], [1, 1], [2, 2]), "Speed")
    assert table.picker == 2
    assert outcomes(table) == ["loss", "loss", None, None]


@pytest.mark.parametrize("stat", ["Speed", "Price"])
def test_a_card_that_lacks_the_stat_cannot_win_on_it(stat):
    lacking = (None, 1) if stat == "Speed" else (1, None)
    value = -5 if stat == "Speed" else 5
    assert after(table_of([value, 1], [lacking, 1]), stat).picker == 0


def test_the_picker_cannot_name_a_stat_that_their_card_lacks():
    with pytest.raises(Refusal, match="“Card 0” has no “Speed”"):
        table_of([(None, 1)], [2]).play_round(0)


def test_the_last_seat_with_cards_wins():
    table = after(table_of([9], [1], [2]), "Speed")
    assert table.finished
    assert outcomes(table) == ["win", "loss", "loss"]


def test_the_last_seat_with_cards_wins_whatever_is_in_the_pot():
    table = after(table_of([7], [7, 1]), "Speed")
    assert (outcomes(table), table.pot) == (["loss", "win"], (0, 1))


def test_seats_whose_last_cards_all_go_to_the_pot_draw():
    table = after(table_of([7], [7], [1]).resign(2), "Speed")
    assert outcomes(table) == ["draw", "draw", "loss"]


def test_at_the_round_limit_the_most_cards_win():
    table = after(table_of([1, 1], [2, 2], round_limit=1), "Speed")
    assert (outcomes(table), table.round) == (["loss", "win"], 1)


def test_at_the_round_limit_equal_piles_draw_and_the_pot_is_nobodys():
    table = table_of([7, 1, 1], [7, 1, 1], [1, 1], round_limit=1)
    assert outcomes(after(table, "Speed")) == ["draw", "draw", "loss"]


def test_nothing_is_played_after_the_end():
    table = after(table_of([9], [1]), "Speed")
    with pytest.raises(Conflict, match="over"):
        table.play_round(0)
    with pytest.raises(Conflict, match="over"):
        table.resign(0)


def test_a_resigned_pile_goes_to_the_pot_and_the_pick_moves_on():
    table = table_of([1, 2], [3], [4]).resign(0)
    assert (table.pot, table.picker, table.round) == ((0, 1), 1, 1)
    assert outcomes(table) == ["loss", None, None]


def test_resigning_out_of_turn_leaves_the_pick_where_it_was():
    assert table_of([1], [2], [3]).resign(1).picker == 0


def test_resigning_against_one_seat_ends_the_match():
    assert outcomes(table_of([1, 2, 3], [4]).resign(0)) == ["loss", "win"]


def test_a_seat_that_is_out_cannot_resign():
    with pytest.raises(Conflict, match="already out"):
        table_of([1], [2], [3]).resign(1).resign(1)


value = st.none() | st.integers(0, 3)
rows = st.tuples(value, value).filter(lambda row: row != (None, None))


@given(
    st.lists(rows, min_size=6, max_size=20), st.integers(2, 6), st.randoms()
)
def test_any_match_keeps_every_card_survives_storage_and_ends(
    values, seats, rng
):
    table = MatchState.deal(pack_of(*values), seats, 40, rng)
    while not table.finished:
        if rng.random() < 0.05:
            table = table.resign(rng.choice(table.seats_in))
        else:
            card = table.top_card(table.picker)
            table, _ = table.play_round(int(card.values[0] is None))
        stored = json.loads(json.dumps(table.to_data()))
        assert MatchState.from_data(table.pack, stored) == table
        assert sorted(sum(table.piles, table.pot)) == list(range(len(values)))
    assert None not in outcomes(table)
    assert table.rounds_played <= 40


@pytest.mark.parametrize(
    ("seat", "round", "stat", "code"),
    [
        (1, 2, "Mass", "stale_round"),
        (1, 1, "Mass", "out_of_turn"),
        (0, 1, "Mass", "invalid_stat"),
    ],
)
def test_a_move_is_judged_by_round_seat_then_stat(seat, round, stat, code):
    with pytest.raises(Refusal) as refusal:
        table_of([2, 3], [1, 4]).judge_move(seat, round, stat)
    assert refusal.value.code == code
