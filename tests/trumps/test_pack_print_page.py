import pytest
from pytest_django.asserts import assertContains

from tests.factories.packs import StoredPackFactory
from tests.factories.pictures import pictured_pack
from trumps.rules.packs.pack import Pack, PackCard, Stat, UnfinishedPack

BIG = Pack(
    "<i>Big",
    (Stat("Size"),),
    tuple(PackCard(f"Card {n}", (n,)) for n in range(127)),
)


def print_url(stored):
    return f"{stored.get_absolute_url()}print/"


@pytest.mark.parametrize(
    ("query", "sheets", "backs"),
    [
        ("", [6] * 20, 120),
        ("page=2", [6, 1], 7),
        ("page=2&size=large", [4, 3], 7),
        ("page=2&sides=fronts", [6, 1], 0),
        ("page=99&size=huge&sides=", [6, 1], 7),
    ],
)
def test_cards_fall_on_sheets(signed_in, player, query, sheets, backs):
    stored = StoredPackFactory(player=player, contents=BIG)
    page = signed_in.get(f"{print_url(stored)}?{query}")
    assert list(map(len, page.context["sheets"])) == sheets
    assertContains(page, '"auto">&lt;i&gt;Big<', count=backs)


def test_the_next_batch_keeps_the_choices(signed_in, player):
    stored = StoredPackFactory(player=player, contents=BIG)
    page = signed_in.get(f"{print_url(stored)}?size=large")
    assertContains(page, 'href="?size=large&amp;page=2"')


def test_a_photo_is_fetched_at_once_and_at_print_size(signed_in, player):
    stored = pictured_pack(player)
    page = signed_in.get(print_url(stored))
    assertContains(page, f'{stored.pack.cards[0].picture}?size=print"')
    assertContains(page, 'loading="lazy"', count=0)


def test_a_private_pack_prints_only_for_its_owner(signed_in):
    assert signed_in.get(print_url(StoredPackFactory())).status_code == 404


def test_an_empty_pack_has_nothing_to_print(signed_in, player):
    empty = UnfinishedPack("New", BIG.stats, ())
    stored = StoredPackFactory(player=player, contents=empty)
    assertContains(signed_in.get(print_url(stored)), "no cards yet")
