from collections import Counter
from random import Random

import pytest

from trumps.rules.battle import (
    VALUES,
    Field,
    InvalidField,
    chances,
    judge_battle,
    roll_hero,
)
from trumps.rules.heroes import HERO_NAMES


def test_there_are_over_a_hundred_heroes():
    named = {"Kitty Pryde", "Tigra", "Wonder Man", "Daredevil", "Batman"}
    assert named <= set(HERO_NAMES)
    assert len(set(HERO_NAMES)) == len(HERO_NAMES) > 100


@pytest.mark.parametrize(
    ("field", "low", "high", "count"),
    [
        ("strength", 0, 49, 50),
        ("skill", 0, 29, 30),
        ("size", 5, 10.9, 60),
        ("popularity", 0, 9.9, 100),
    ],
)
def test_a_stat_rolls_every_value_in_its_range(field, low, high, count):
    rng = Random(1)
    rolled = {roll_hero(rng).value(field) for _ in range(2000)}
    assert (min(rolled), max(rolled), len(rolled)) == (low, high, count)


@pytest.mark.parametrize("text", ["skill", "Skill", "skills", " SKILLS "])
def test_a_field_is_read_in_any_case_and_number(text):
    assert Field.parse(text) is Field.SKILL


@pytest.mark.parametrize("text", ["name", "", None, ["size"], 3])
def test_anything_else_is_refused_with_the_four_fields(text):
    with pytest.raises(InvalidField, match="strength, skill, size, popular"):
        Field.parse(text)


@pytest.mark.parametrize("field", Field)
def test_the_hint_is_the_share_of_all_opponents_beaten(field):
    card = roll_hero(Random(2))
    rivals = [card._replace(**{field: value}) for value in VALUES[field]]
    outcomes = Counter(judge_battle(card, rival, field) for rival in rivals)
    for outcome, chance in chances(card, field).items():
        assert chance == outcomes[outcome] / len(rivals)
