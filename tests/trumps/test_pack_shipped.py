import re
from dataclasses import replace
from pathlib import Path

import pytest
from defusedxml.ElementTree import parse

from tests.factories.packs import StoredPackFactory
from trumps.models.packs import StoredPack
from trumps.rules.heroes import HERO_NAMES
from trumps.rules.packs.balance import balance
from trumps.rules.shipped import (
    ILLUSTRATED,
    SHIPPED,
    is_shipped,
    shipped_id,
    shipped_pack,
    with_shipped_drawings,
)
from trumps.services.matches import lobby
from trumps.services.packs import library

PACKS = "/api/v1/trumps/packs"
STATIC = Path(__file__).parents[2] / "static"


def values_of(key, name):
    return next(c.values for c in shipped_pack(key).cards if c.name == name)


def test_a_migrated_site_offers_the_shipped_packs_in_order(db):
    offered = [pack.name for pack in library.playable_packs(None)]
    assert offered == list(SHIPPED.values())


@pytest.mark.parametrize("key", SHIPPED)
def test_every_shipped_card_can_win(key):
    assert not any(card.cannot_win for card in balance(shipped_pack(key)))


def test_every_hero_is_from_the_store_and_has_a_strong_stat():
    for hero in balance(shipped_pack("heroes")):
        assert hero.card.name in HERO_NAMES
        assert hero.best.chance >= 2 / 3


def test_facts_are_in_the_units_that_their_stats_name():
    assert values_of("solar-system", "Earth")[:4] == (12756, 5970, 5514, 9.8)
    assert values_of("elements", "Iron") == (26, 55.85, 1538, 2861, 7870, 1.83)
    assert values_of("elements", "Oxygen")[4] == 1.43


def test_installing_mends_shipped_packs_and_leaves_the_rest(player):
    own, retired = (StoredPackFactory(player=p) for p in (player, None))
    StoredPack.objects.filter(pk=shipped_id("heroes")).update(name="Old")
    library.install_shipped_packs()
    stored = StoredPack.objects.in_bulk()
    assert stored[shipped_id("heroes")].pack == shipped_pack("heroes")
    assert stored[shipped_id("elements")].revision == 1
    assert (own.pk in stored, retired.pk in stored) == (True, False)


@pytest.mark.parametrize("key", ILLUSTRATED)
def test_each_card_has_a_small_drawing_and_none_is_spare(key):
    files = list((STATIC / "img/packs" / key).iterdir())
    assert {STATIC / c.picture for c in shipped_pack(key).cards} == set(files)
    for file in files:
        assert file.stat().st_size < 5000
        assert parse(file).getroot().get("viewBox") == "0 0 160 120"


def test_a_small_child_gets_whole_numbers_and_a_line_of_text():
    for card in shipped_pack("wild-animals").cards:
        assert card.note
        assert {type(value) for value in card.values} == {int}


def test_a_pack_stored_before_it_had_drawings_is_still_the_shipped_one():
    before = shipped_pack("elements").without_pictures()
    assert before != shipped_pack("elements")
    assert is_shipped(before)
    assert not is_shipped(before.with_card(0, None))


def test_drawings_survive_a_copy_an_edit_an_export_and_an_import(signed_in):
    copy = signed_in.post(f"{PACKS}/{shipped_id('wild-animals')}/copies")
    url, cards = f"{PACKS}/{copy.json()['id']}", copy.json()["cards"]
    assert cards[0]["picture"].endswith("/wild-animals/elephant.svg")
    edited = signed_in.patch(url, {"cards": cards[::-1]}, "application/json")
    assert edited.json()["cards"] == cards[::-1]
    text = signed_in.get(f"{url}/export").getvalue().decode("utf-8-sig")
    assert signed_in.post(PACKS, {"text": text}).json()["cards"] == cards[::-1]


def test_a_namesake_gets_no_drawing_and_a_photo_is_not_replaced():
    lion, tiger = shipped_pack("wild-animals").cards[2:4]
    namesake = replace(lion, values=(1, 2, 3, 4, 5), picture="")
    cards = (namesake, replace(tiger, picture="photo"))
    pack = replace(shipped_pack("wild-animals"), cards=cards)
    assert with_shipped_drawings(pack) == pack


def test_a_match_names_only_the_drawing_that_is_face_up(signed_in, player):
    match_id = lobby.create(player, shipped_pack("wild-animals"), ["easy"])
    for root in ("/trumps/matches/{}/", "/api/v1/trumps/matches/{}"):
        text = signed_in.get(root.format(match_id)).text
        assert len(set(re.findall(r"wild-animals/[\w-]+", text))) == 1


def test_a_cards_form_keeps_its_drawing(signed_in, player):
    stored = library.copy_pack(player, shipped_id("wild-animals"))
    url = f"{stored.get_absolute_url()}cards/1/"
    form = signed_in.get(url).context["form"]
    sent = {field.name: field.value() or "" for field in form}
    signed_in.post(url, sent | {"name": "Jumbo"})
    card = StoredPack.objects.get(pk=stored.pk).pack.cards[0]
    assert card == replace(stored.pack.cards[0], name="Jumbo")
