import json
import subprocess
import sys
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from cardsite.cards import format_cards
from cardsite.refusals import Refusal
from poker.rules import calculate_equity, plan_equity

CASES = json.loads(Path(__file__).with_name("equity_cases.json").read_text())
SIX_PAIRS = ["2c2d", "3c3d", "4c4d", "5c5d", "6c6d", "7c7d"]
HEARTS = ",".join(f"{a}h{b}h" for a, b in combinations("23456789TJQKA", 2))
# The first four hold the aces, which leaves one hand each for the rest.
SELDOM = ["A2+"] * 4 + [f"AJ+,{n}c2{s}" for n, s in ("6c", "7d", "8h", "9s")]


def breakdowns(*job):
    return [
        p.breakdown for p in calculate_equity(*job, breakdown=True).players
    ]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_counts_match_those_of_other_enumerators(case):
    result = calculate_equity(case["players"], case["board"], case["dead"])

    assert (result.exact, result.total) == (True, case["total"])
    assert [p.wins for p in result.players] == case["wins"]
    assert [p.ties for p in result.players] == case["ties"]
    assert [p.equity for p in result.players] == pytest.approx(case["equity"])
    assert {p.margin for p in result.players} == {0}


def test_weights_change_the_equity_and_not_the_counts():
    even = calculate_equity(["QQ", "AA,JJ"]).players[0]
    light = calculate_equity(["QQ", "AA:0.1,JJ"]).players[0]

    assert (light.wins, light.ties) == (even.wins, even.ties)
    assert light.equity > even.equity + 0.2


def test_outs_are_the_cards_that_make_the_best_hand():
    draw, pair = breakdowns(["AhKh", "QsQd"], "2h7h9c")

    assert (len(draw.outs), pair.outs) == (15, [])
    assert len(draw.next_cards) == 45


def test_cards_that_only_split_the_pot_are_listed_apart():
    counterfeited = breakdowns(["3s3d", "Ah9c"], "KcKd8h8s")[0]

    assert format_cards(counterfeited.outs) == "3C 3H"
    assert format_cards(counterfeited.split_outs) == "8C 8D KH KS"


def test_a_ranges_outs_make_it_the_favourite():
    behind = breakdowns(["AKs", "QQ"], "2h7d9c3s")[0]

    assert format_cards(behind.outs) == "KC KD KH KS AC AD AH AS"


def test_more_assignments_are_exact_while_they_fit_the_time():
    assert plan_equity(["10%", "10%", "5%"], "Kh7h2d3c").exact


@pytest.mark.parametrize("dead", ["As", "As7d2c9h"])
def test_the_widest_two_ranges_are_exact_with_dead_cards(dead):
    assert plan_equity(["random", "50%"], "", dead, breakdown=True).exact


def test_ten_thousand_assignments_for_nine_on_a_flop_are_exact():
    players = [*SIX_PAIRS, "88+", "AJ+", "QJs,JTs,T9s"]

    assert plan_equity(players, "Kh7h2h", breakdown=True).exact


@pytest.mark.parametrize(
    ("players", "board", "dead", "field", "message"),
    [
        (["AhKh", "AhQd"], "", "", "players", "Player 2: The Ace of Hearts"),
        (["AhKh", "QQ"], "Kh2c3c", "", "players", "King of Hearts"),
        (["AA", "QQ"], "Kh2c3c", "2c", "dead", "2 of Clubs"),
        (["AA", "QQ"], "Kh2c", "", "board", "2 cards"),
        (["AA", "QQ, JZ"], "", "", "players", "Player 2: “JZ”"),
        (["AA", ""], "", "", "players", "Player 2: Give a hand"),
        (["AA", "KK:0"], "", "", "players", "holds no hands"),
        (["AA"], "", "", "players", "2 to 9 players"),
        (["AA", "KK"], "KhKdKs", "", "players", "Every hand in “KK”"),
        (["AA", "AA"], "", "As", "players", "Players 1 and 2 need"),
        (["AA", "random", "AA", "AA"], "", "", "players", "1, 3 and 4 need"),
        (["JJ+"] * 9, "", "", "players", "no legal deal"),
        (["random", *["A2+"] * 5], "", "", "players", "2, 3, 4, 5 and 6 need"),
        ([HEARTS] * 7, "", "", "players", "no legal deal"),
    ],
)
def test_an_impossible_job_is_refused_before_it_starts(
    players, board, dead, field, message
):
    with pytest.raises(Refusal, match=message) as refused:
        plan_equity(players, board, dead)

    assert refused.value.field == field


def test_too_many_dead_cards_are_refused():
    dead = "".join(rank + suit for rank in "23456789T" for suit in "cdhs")

    with pytest.raises(Refusal, match="36 dead cards leave too few"):
        plan_equity(["random"] * 6, "", dead)


def test_a_long_job_is_estimated_even_when_few_deals_are_legal(monkeypatch):
    monkeypatch.setattr("poker.rules.equity.sampling.BATCH_SIZE", 2_500)

    result = calculate_equity(["TT+"] * 9, rng=Random(1))

    assert (result.exact, result.total) == (False, 100_000)
    for player in result.players:
        assert 0 < player.margin < 0.02
        assert abs(player.equity - 1 / 9) < 2 * player.margin


def test_ranges_that_seldom_fit_together_are_still_dealt(monkeypatch):
    monkeypatch.setattr("poker.rules.equity.sampling.BATCH_SIZE", 2_000)

    result = calculate_equity(SELDOM, breakdown=True, rng=Random(1))

    assert list(result.players[7].breakdown.starting_hands) == ["92o"]


def test_a_deal_that_is_only_not_found_is_not_called_illegal(monkeypatch):
    monkeypatch.setattr("poker.rules.equity.dealing.TRIAL_SIZE", 1)

    with pytest.raises(Refusal, match="too seldom"):
        plan_equity(SELDOM)


def test_numpy_is_not_loaded_until_equity_is_computed():
    program = (
        "import sys, poker.rules as rules, poker.rules.trainer\n"
        "rules.read_range('15%')\n"
        "print('numpy' in sys.modules)\n"
        "rules.calculate_equity(['AA', 'KK'])\n"
        "print('numpy' in sys.modules)"
    )
    root = Path(__file__).parents[2]

    output = subprocess.check_output([sys.executable, "-c", program], cwd=root)

    assert output.split() == [b"False", b"True"]
