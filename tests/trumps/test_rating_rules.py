from random import Random

import pytest

from benchmarks.ratings import rated
from trumps.rules import Outcome
from trumps.rules.ratings import HARD_BOT_SCORE, Skill
from trumps.rules.shipped import SHIPPED

NORMAL = Skill.of_bot("normal", "Heroes")


def test_each_game_moves_a_rating_and_makes_it_surer():
    won, lost = (Skill().after(o, NORMAL) for o in (Outcome.WIN, Outcome.LOSS))
    assert won.value - 1500 == pytest.approx(1500 - lost.value)
    assert won.value > 1500
    assert won.deviation < Skill().deviation


def test_a_draw_pulls_two_ratings_together():
    low, high = Skill(1400, 60), Skill(1700, 60)
    assert low.after(Outcome.DRAW, high).value > 1400
    assert high.after(Outcome.DRAW, low).value < 1700


def test_the_hard_bot_is_worth_less_where_its_memory_helps_less():
    assert set(HARD_BOT_SCORE) == set(SHIPPED.values())
    assert round(Skill.of_bot("hard", "Heroes").value) == 1659
    assert round(Skill.of_bot("hard", "The elements").value) == 1516


def test_odds_of_ten_to_one_settle_400_points_apart():
    rng, skill = Random(1), Skill()
    for _ in range(1000):
        outcome = Outcome.WIN if rng.random() < 10 / 11 else Outcome.LOSS
        skill = skill.after(outcome, NORMAL)
    assert abs(skill.value - 1900) < 2 * skill.deviation < 90


def test_the_bots_strategies_come_out_in_their_true_order():
    easy, normal, hard = (
        rated(bot, ["heroes"], 100, Random(1)).value
        for bot in ("easy", "normal", "hard")
    )
    assert easy < normal < hard
