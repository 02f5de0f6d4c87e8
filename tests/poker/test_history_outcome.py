from random import Random

import pytest
from pokerkit import Automation, NoLimitTexasHoldem

from cardsite.cards import FULL_DECK
from poker.rules import calculate_equity
from poker.rules.history.example import EXAMPLE
from poker.rules.history.money import Unit
from poker.rules.history.outcome import review_hand
from poker.rules.history.replay import streets_of, verdicts_of
from poker.rules.history.winnings import Result, running_totals
from poker.views.reviews.replay import equity_url
from tests.poker.histories import RUN_OUT, STARS, STEAL, all_in, history

SIDE_POT, DRAW, _ = EXAMPLE.split("\n\n")


def equity(*hands, **job):
    return calculate_equity(hands, **job).players[0].equity


def heros(text):
    outcome = review_hand(text)
    hero = outcome.hand.hero
    return outcome.winnings(hero), outcome.adjusted_winnings(hero)


def test_each_pot_is_adjusted_against_its_own_contenders():
    flop = "Kd9h4h"
    main = 3600 * equity("AhKh", "9c9d", "KsQd", board=flop)
    side = 7600 * equity("AhKh", "KsQd", board=flop, dead="9c9d")
    assert heros(SIDE_POT) == (-5000, round((main + side) * 110 / 112) - 5000)


def test_each_pot_has_its_ruling():
    verdicts = list(verdicts_of(review_hand(SIDE_POT)))
    assert [(v.amount, v.winners) for v in verdicts] == [
        (3600, ["Otter"]),
        (7600, ["Heron"]),
    ]
    assert "beats a pair of kings" in verdicts[1].explanation


def test_only_an_all_in_before_the_river_is_adjusted():
    assert heros(DRAW) == (800, 800)
    checked = all_in(run_out=f"{RUN_OUT}\nCy: checks")
    assert heros(checked) == (10100, 10100)
    assert heros(all_in(shown="Ks")) == (10100, 10100)


def test_the_replay_has_pots_odds_and_equities():
    preflop, flop, _, river = streets_of(review_hand(SIDE_POT))
    assert [preflop.pot, flop.pot, river.pot] == [0, 450, 11200]
    call = flop.steps[2]
    # The $10 that Hero cannot match is no part of the odds.
    assert (call.to_call, call.pot_odds) == (4850, 4850 / 11200)
    shares = list(flop.equities.values())
    assert shares[0] == equity("AhKh", "9c9d", "KsQd", board="Kd9h4h")
    assert list(river.equities.values()) == [0, 1, 0]


def test_a_lone_known_hand_opens_against_random_ones():
    outcome = review_hand(DRAW)
    flop = streets_of(outcome)[1]
    assert flop.equities == {}
    assert equity_url(flop, outcome).endswith(
        "?game=holdem&p1=8S+7S&p2=random&board=9S+6D+2C&dead="
    )


def test_a_board_run_three_times():
    runs = """*** FLOP *** [2c 7d 9h]
*** FIRST TURN *** [2c 7d 9h] [Js]
*** FIRST RIVER *** [2c 7d 9h Js] [3c]
*** SECOND TURN *** [2c 7d 9h] [Kd]
*** SECOND RIVER *** [2c 7d 9h Kd] [4c]
*** THIRD TURN *** [9h 7d 2c] [5d]
*** THIRD RIVER *** [9h 7d 2c 5d] [5c]"""
    paid = "\n".join(
        f"{n} collected $67 from pot" for n in ["Ann", "Cy", "Ann"]
    )
    text = all_in(paid, runs)
    outcome = review_hand(text)
    assert outcome.winners == outcome.site_winners == ["Ann", "Cy"]
    assert [s.run for s in streets_of(outcome)] == [0, 0, 0, 0, 1, 1, 2, 2]
    assert heros(text) == (3400, round(20100 * equity("AsAh", "KsKh")) - 10000)


@pytest.mark.parametrize(
    ("ending", "won"),
    [
        ("Ann cashed out the hand for $160 | Cash Out Fee $2", 60),
        ("Ann: Pays Cashout Risk ($41)\nAnn collected $201 from pot", 60),
        ("Ann: pay premium of all-in insurance ($4)", 97),
    ],
)
def test_cash_outs_change_winnings_and_not_winners(ending, won):
    text = all_in(ending, results="Seat 1: Ann showed [As Ah] and won ($201)")
    assert review_hand(text).site_winners == ["Ann"]
    assert heros(text)[0] == won * 100


def test_a_loser_who_cashed_out_is_paid_and_is_no_winner():
    ending = "Ann: Receives Cashout ($30)\nCy collected $201 from pot"
    text = all_in(ending, dealt="Qs Qh", results="Seat 1: Ann won ($0)")
    assert review_hand(text).agrees
    assert heros(text)[0] == -7000


def test_a_ruling_that_differs_keeps_both():
    outcome = review_hand(all_in("Cy collected $201 from pot"))
    assert (outcome.winners, outcome.site_winners) == (["Ann"], ["Cy"])


@pytest.mark.parametrize("total", [5, 9])
def test_an_uncalled_bet_that_the_history_does_not_return(total):
    play = STEAL.replace("Uncalled", "").replace("$5", f"${total}")
    text = history(play, f"${total}")
    assert (review_hand(text).pot, heros(text)[0]) == (500, 300)


@pytest.mark.parametrize(
    ("winner", "game"), [("Ann", "short_deck"), ("Cy", "short_deck_trips")]
)
def test_short_deck_follows_the_tables_order(winner, game):
    board = RUN_OUT.replace("2c", "Kc").replace("3c", "6c")
    header = STARS.replace("Hold'em", "6+ Hold'em")
    paid = f"{winner} collected $201 from pot"
    outcome = review_hand(all_in(paid, board, header=header, dealt="Ts 8s"))
    assert (outcome.game.code, outcome.winners) == (game, [winner])


def test_an_all_in_for_part_of_the_ante_wins_only_its_share():
    posts = """Ann: posts the ante $1 and is all-in
Bo: posts the ante $3
Cy: posts the ante $3
Bo: posts small blind $1
Cy: posts big blind $2"""
    play = f"""Bo: folds
Uncalled bet ($1) returned to Cy
{RUN_OUT}
Cy: shows [Ks Kh]
Cy collected $6 from side pot
Ann collected $3 from main pot"""
    outcome = review_hand(history(play, "$9", posts=posts, stacks=(1, 9, 9)))
    assert [pot.amount for pot in outcome.payout.pots] == [300, 600]
    assert outcome.agrees


def dealt_by_pokerkit(rng):
    """Three players all in: the history, and each one's result."""
    stacks = [6 * rng.randint(1, 20) for _ in range(3)]  # So no chip is odd.
    codes = [c.code.replace("10", "T") for c in rng.sample(FULL_DECK, 11)]
    cards = [code[0] + code[1].lower() for code in codes]
    by_hand = {Automation.HOLE_DEALING, Automation.BOARD_DEALING}
    automatic = set(Automation) - by_hand - {Automation.CARD_BURNING}
    seated = [*stacks[1:], stacks[0]]
    state = NoLimitTexasHoldem.create_state(
        tuple(automatic), True, 0, (1, 2), 2, seated, 3
    )
    for first in (2, 4, 0):
        state.deal_hole("".join(cards[first : first + 2]))
    while state.actor_index is not None:
        if state.can_complete_bet_or_raise_to():
            most = state.max_completion_betting_or_raising_to_amount
            state.complete_bet_or_raise_to(most)
        else:
            state.check_or_call()
    for street in cards[6:9], cards[9:10], cards[10:]:
        state.burn_card("??")
        state.deal_board("".join(street))
    return stacks, cards, [state.stacks[2], *state.stacks[:2]]


def test_side_pots_match_pokerkit_and_adjusting_conserves_chips():
    rng = Random(15)
    for _ in range(25):
        stacks, cards, after = dealt_by_pokerkit(rng)
        names, total = ["Ann", "Bo", "Cy"], sum(stacks)
        lines = [
            f"{name}: raises $1 to ${stack} and is all-in\n"
            f"{name}: shows [{cards[2 * n]} {cards[2 * n + 1]}]\n"
            f"{name} collected ${after[n]} from pot"
            for n, (name, stack) in enumerate(zip(names, stacks, strict=True))
        ]
        play = "\n".join([*lines, f"*** RIVER *** [{' '.join(cards[6:])}]"])
        text = history(play, f"${total}", stacks=stacks, dealt=cards[0])
        outcome = review_hand(text)
        assert outcome.payout.payouts == [100 * each for each in after]
        assert abs(sum(map(outcome.adjusted_winnings, outcome.seats))) <= 1


def test_totals_run_in_order_of_play_and_keep_units_apart():
    usd, chips = Unit("USD"), Unit(tournament="1")
    results = [
        Result("2026-01-02", 1, usd, 5, 1),
        Result("2026-01-01", 2, chips, 900, 900),
        Result("2026-01-01", 3, usd, -2, -2),
        Result("2026-01-01", 4, Unit(tournament="2"), 7, 7),
    ]
    first, *others = running_totals(results)
    assert first == (usd, [(0, 0, 0), (1, -2, -2), (2, 3, -1)])
    assert [each.total.winnings for each in others] == [900, 7]


def test_a_long_series_is_thinned_and_keeps_its_total():
    [series] = running_totals(Result("", n, Unit(), 1, 2) for n in range(999))
    assert len(series.points) <= 301
    assert series.total == (999, 999, 1998)
