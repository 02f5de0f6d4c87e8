"""The pack editor's pictures and notes, and starting from nothing."""

from uuid import uuid4

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from tests.factories.packs import StoredPackFactory
from tests.factories.pictures import (
    PictureFactory,
    corners,
    noise,
    pictured_pack,
    upload,
)
from trumps.models.packs import StoredPack
from trumps.models.pictures import Picture
from trumps.rules.packs.pack import Pack, PackCard, Stat
from trumps.rules.pictures.crops import Crop, CroppedPhoto
from trumps.services.packs import library
from trumps.services.pictures import uploads

START = "/trumps/packs/start/"
PETS = {"name": "Pets", "stat0-name": "Legs", "stat7-name": "Mass"}
OWL = {"name": "Owl", "value0": 1.5, "value1": 2}


@pytest.fixture
def stored(player):
    return pictured_pack(player)


@pytest.fixture
def save_card(signed_in, stored):
    def save_card(number=1, **fields):
        url = f"{stored.get_absolute_url()}cards/{number}/"
        page = signed_in.post(url, {"revision": stored.revision} | fields)
        stored.refresh_from_db()
        return page

    return save_card


def pack_of(player, size):
    picture = PictureFactory().key
    cards = tuple(
        PackCard(f"Card {n}", (n, -n), note="A line.", picture=picture)
        for n in range(size)
    )
    return library.create_pack(
        player, Pack("P", (Stat("A"), Stat("B")), cards)
    )


def test_a_visitor_starts_a_pack_once_and_adds_card_after_card(client, db):
    form = PETS | {"ticket": uuid4()}
    first, second = (client.post(START, form).url for _ in "12")
    stored = StoredPack.objects.get(player__isnull=False)
    assert first == second
    for revision, name in enumerate(["Cat", "Hen"], 1):
        assertNotContains(client.get("/trumps/matches/"), "Pets")
        assertContains(client.get(stored.get_absolute_url()), "two cards")
        card = {"name": name, "value1": 4, "file": upload(), "another": ""}
        assert client.post(first, card | {"revision": revision}).url == first
    assertContains(client.get("/trumps/matches/"), "Pets")
    assertContains(
        client.get(stored.get_absolute_url()), "trumps/pictures/", count=2
    )


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"name": "Pets"}, "at least one stat"),
        (PETS | {"stat1-name": "legs"}, "Two stats are named"),
        (PETS | {"stat1-unit": "kg"}, "required"),
    ],
)
def test_a_pack_is_not_started_without_sound_stats(signed_in, typed, cause):
    assertContains(signed_in.post(START, typed | {"ticket": uuid4()}), cause)


def test_a_picture_outlasts_edits_of_its_card_and_stats(
    signed_in, stored, save_card
):
    key = stored.cards[0]["picture"]
    save_card(**OWL | {"name": "Barn owl", "note": "<b>Hoots</b>"})
    stats = {"stat0-remove": "on", "stat0-name": "Mass", "stat1-name": "Feet"}
    edit = stats | {"name": "Zoo", "revision": stored.revision}
    url = stored.get_absolute_url()
    page = signed_in.post(f"{url}edit/", edit, follow=True)
    for part in ("Feet", "Barn owl", key, "&lt;b&gt;Hoots"):
        assertContains(page, part)


def test_a_cards_form_replaces_crops_and_removes_its_picture(save_card):
    save_card(**OWL, file=upload())
    save_card(**OWL, x=0, y=1, zoom=2)
    assert corners(Picture.objects.get().webp) == ["blue"] * 4
    save_card(**OWL, no_picture="on")
    assert not Picture.objects.exists()


@pytest.mark.parametrize(
    ("typed", "data", "cause"),
    [(OWL, b"%PDF", "not a JPEG"), ({"name": "Owl"}, None, "one value")],
)
def test_a_refused_card_keeps_its_old_picture(
    stored, save_card, typed, data, cause
):
    key = stored.cards[0]["picture"]
    assertContains(save_card(**typed, file=upload(data)), cause)
    assert Picture.objects.get().key == stored.cards[0]["picture"] == key


def test_a_picture_never_lands_on_a_card_that_has_moved(stored, player):
    library.edit_pack(player, stored.pk, lambda pack: pack.with_card(0, None))
    with pytest.raises(library.StalePack):
        uploads.set_pictures(stored, {1: CroppedPhoto(noise(), Crop())})


def test_many_pictures_are_placed_without_scripts(signed_in, player):
    url = f"{StoredPackFactory(player=player).get_absolute_url()}pictures/"
    files = [upload(name="elk.jpg"), upload(name="yak.jpg")]
    page = signed_in.post(url, {"files": files})
    for part in ("Added: 1.", "yak.jpg: No card", "Owl, Eel, Ant"):
        assertContains(page, part)


def test_the_largest_packs_page_is_no_heavier_than_a_usual_one(
    signed_in, player
):
    usual, largest = (
        signed_in.get(pack_of(player, size).get_absolute_url()).content
        for size in (30, 2000)
    )
    assert len(largest) < len(usual)
    assert largest.count(b"<img") < usual.count(b"<img")


def test_a_card_of_a_large_pack_is_found_by_name(signed_in, player):
    url = pack_of(player, 60).get_absolute_url()
    found = signed_in.get(url, {"find": "card 50"}).url
    assertContains(signed_in.get(found), 'id="card-51"')
    assertContains(signed_in.get(url, {"find": "Yak"}, follow=True), "No card")
