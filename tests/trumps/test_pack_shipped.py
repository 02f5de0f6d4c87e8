import pytest

from tests.factories.packs import StoredPackFactory
from trumps.models.packs import StoredPack
from trumps.rules.heroes import HERO_NAMES
from trumps.rules.packs.balance import balance
from trumps.rules.shipped import SHIPPED, shipped_id, shipped_pack
from trumps.services.packs import library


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
