from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsite.cards import FULL_DECK, parse_cards
from cardsite.refusals import Refusal
from poker.rules import Showdown, pay_out, settle
from poker.rules.pots import Winners, count_chips, pots_unjudged, smallest_chip

BOARD = "2c7d9hJs3s"
SEEDED = settings(derandomize=True, deadline=None, max_examples=150)


def judge(highs, lows):
    """The winners by these scores. A low of 0 does not qualify."""

    def best(scores, seats):
        top = max(scores[seat] for seat in seats)
        return [seat for seat in seats if scores[seat] == top > 0]

    return lambda seats: Winners(best(highs, seats), best(lows, seats))


@st.composite
def hands(draw):
    players = draw(st.integers(2, 10))

    def each(least, most):
        numbers = st.integers(least, most)
        return draw(st.lists(numbers, min_size=players, max_size=players))

    seats = st.integers(0, players - 1)
    folded = draw(st.sets(seats, max_size=players - 1))
    runs = draw(st.integers(1, 3))
    boards = [judge(each(1, 3), each(0, 2)) for _ in range(runs)]
    return each(0, 40), folded, boards


@SEEDED
@given(hands(), st.integers(0, 9))
def test_chips_are_conserved(hand, dead_money):
    payout = pay_out(*hand, dead_money)

    assert sum(payout.payouts) == sum(hand[0]) + dead_money
    for pot in payout.pots:
        assert sum(share.amount for share in pot.shares) == pot.amount


@SEEDED
@given(hands())
def test_nobody_wins_more_from_another_than_they_put_in(hand):
    chips, folded, _ = hand

    payout = pay_out(*hand)

    for seat, own in enumerate(chips):
        # Together, those who put in no more than this win no more either.
        short = [n for n, each in enumerate(chips) if each <= own]
        won = sum(payout.payouts[n] for n in short)
        assert won <= sum(min(each, own) for each in chips)
        assert seat not in folded or (
            payout.payouts[seat] == payout.returned[seat]
        )


def test_all_ins_make_side_pots_and_an_excess_is_returned():
    table = settle(
        ["AhAd", "KhKd", "QhQd", ""],
        BOARD,
        names=["ann", "{Bo}", "", "Di"],
        chips=[50, 120, 300, 20],
        folded=[3],
    )

    assert [(p.amount, p.contenders, p.winners) for p in table.pots] == [
        (170, [0, 1, 2], [0]),
        (140, [1, 2], [1]),
    ]
    assert table.payout.returned == [0, 0, 180, 0]
    assert table.payouts == [170, 140, 180, 0]
    assert table.verdict == "ann wins"
    assert table.explain(table.pots[1]) == (
        "A pair of kings beats a pair of queens."
    )


def test_an_odd_chip_goes_to_the_high_half_and_then_the_earliest_seat():
    table = settle(
        ["Ah2dJs9s", "As2cTcTd", "KcKdQsQd"],
        "4c7d8hKsQc",
        game="omaha_hilo",
        names=["Ann", "{Bo}", ""],
        chips=[5, 5, 5],
    )

    assert table.payouts == [4, 3, 8]
    assert table.explain(table.pots[0]).endswith(
        "Ann and {Bo} are quartered: half of one half is a quarter of the "
        "pot. The odd chip goes to the high half. Ann gets an odd chip for "
        "sitting earliest."
    )


@pytest.mark.parametrize("game", ["holdem", "omaha_hilo"])
def test_the_last_player_in_needs_no_cards(game):
    table = settle(["", ""], game=game, chips=[10, 35], folded=[0])

    assert (table.winners, table.payouts) == ([1], [0, 45])
    assert table.explanation == "Player 2 is the only player left in this pot."


def test_the_last_player_in_cannot_hold_the_whole_deck():
    with pytest.raises(Refusal, match="52 cards"):
        settle(["", FULL_DECK], folded=[0])


def test_a_player_who_mucks_loses_only_to_those_who_show():
    held = [parse_cards("4h5h"), [], []]
    table = Showdown.of(held, parse_cards(BOARD), folded=[2])

    payout = pay_out([10, 30, 30], [2], [table.winners_among], dead_money=5)

    assert payout.payouts == [35, 40, 0]
    assert table.explanation.endswith("and nobody else shows.")


def test_each_run_of_the_board_is_for_half_of_the_pot():
    held = [parse_cards("AhAd"), parse_cards("KhKd")]
    runs = [Showdown.of(held, parse_cards(b)) for b in (BOARD, "2c7d9hKs4s")]

    payout = pay_out([50, 50], [], [run.winners_among for run in runs], 1)

    assert payout.payouts == [51, 50]


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({"chips": [1]}, "chips"),
        ({"chips": [1, -1]}, "chips"),
        ({"chips": [1, 2.5]}, "chips"),
        ({"names": ["Ann"]}, "names"),
        ({"folded": [2]}, "folded"),
        ({"folded": [0, 1]}, "folded"),
        ({"chips": [1, 1], "board": "2c7d9h"}, "board"),
    ],
)
def test_a_bad_pot_is_refused_by_field(given, field):
    with pytest.raises(Refusal) as refused:
        settle(["AhAd", "KhKd"], **{"board": BOARD} | given)

    assert refused.value.field == field


def test_amounts_are_counted_in_the_smallest_chip():
    whole, with_cents = Decimal(25), Decimal("12.50")
    assert smallest_chip([whole]) == 1
    assert count_chips(whole, smallest_chip([whole, with_cents])) == 2500
    assert count_chips(with_cents, Decimal(5)) is None


def test_pots_and_returns_need_no_cards():
    payout = pots_unjudged([10, 50, 80, 5], folded=[3])
    pots = [(pot.amount, pot.contenders) for pot in payout.pots]
    assert pots == [(35, [0, 1, 2]), (80, [1, 2])]
    assert payout.returned == [0, 0, 30, 0]
