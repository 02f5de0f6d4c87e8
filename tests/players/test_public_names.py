"""The rule for names that others see."""

import pkgutil
from importlib import import_module
from uuid import UUID

import pytest
from faker.providers import person
from hypothesis import given, strategies

from cardsite.players import nicknames
from cardsite.players.name_rule import objection_to

INSULTS = [
    "wanker", "Idiot", "you moron", "Big Bastard", "FuckYou", "xXfuckerXx",
    "sh1t", "$hit happens", "a$$hole", "b!tch", "f*ck", "sh*t", "shit123",
    "f u c k", "t.w.a.t", "shiiiit", "Dick Head", "ass hole", "ｓｈｉｔ",
    "shít", "сunt", "sh\u200dit", "s1ut", "MrTwat", "dick", "D1ck", "Loser!",
]  # fmt: skip
POSES = [
    "admin", "Admin2", "4dm1n", "аdmin", "SiteAdmin", "the_moderator",
    "a d m i n", "Cardsite Team", "Staff", "root", "Teacher", "Hard bot 2",
    "easybot", "NORMAL-BOT-3", "H4rd b0t 2", "Bot 4", "The Computer",
    "Open seat",
]  # fmt: skip
FAIR = [
    "Dickens", "Scunthorpe", "Cassandra", "Hancock", "yamashita", "Ana L.",
    "Dick Van Dyke", "Fanny", "Cummings", "Montenegro", "Penistone", "Essex",
    "Stafford", "Badminton", "Joe Root", "Abbott", "Talbot 2", "Phúc", "Analy",
    "Семён", "Вот", "李明", "محمد", "Ελένη", "xX_Kit_Xx", "Kit 455",
    "bot-3fa9c1", "bot-123456", "Ada’s bot", "player1", "🂡", "Assassin",
    "therapist",
]  # fmt: skip


@pytest.mark.parametrize("name", INSULTS)
def test_an_insult_is_refused_even_for_staff(name):
    assert objection_to(name, is_staff=True)


@pytest.mark.parametrize("name", POSES)
def test_a_name_cannot_pose_as_staff_or_a_bot(name):
    assert objection_to(name)


@pytest.mark.parametrize("name", FAIR)
def test_a_fair_name_is_spared(name):
    assert objection_to(name) is None


def test_staff_may_say_so():
    assert objection_to("admin", is_staff=True) is None


def real_names():
    for module in pkgutil.iter_modules(person.__path__):
        provider = import_module(f"{person.__name__}.{module.name}").Provider
        for attribute, names in vars(provider).items():
            if "names" in attribute and isinstance(names, list | tuple | dict):
                yield from (name for name in names if isinstance(name, str))


def test_hardly_any_real_name_is_refused():
    names = set(real_names())
    refused = {name for name in names if objection_to(name)}
    assert len(names) > 50_000
    assert len(refused) <= 10, refused


def test_every_nickname_is_fit_to_show():
    numbered = {nicknames.for_id(UUID(int=n)) for n in range(6000)}
    assert len(numbered) > 5000
    assert not any(map(objection_to, [*numbered, *nicknames.NICKNAMES]))


@given(strategies.text(max_size=64))
def test_nothing_before_an_insult_hides_it(text):
    assert objection_to(f"{text} wanker")
