from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from cardsite.players.models import Player
from cardsite.refusals import Unavailable
from tests.factories.packs import (
    ANIMALS,
    ANIMALS_CSV,
    PackDraftFactory,
    StoredPackFactory,
    two_sheets,
)
from tests.site.admin_actions import confirm
from trumps.models.packs import PackDraft, StoredPack
from trumps.rules.packs.pack import Pack, PackCard, Stat
from trumps.rules.shipped import shipped_id
from trumps.services.packs import imports

NEW = "/trumps/packs/new/"
HEROES = f"/trumps/packs/{shipped_id('heroes')}/"
CORRECTIONS = {
    "name": "Zoo",
    "header_row": 1,
    "layout": "1 False",
    "name_column": "column A",
    "stat:column C": "on",
    "label:column C": "Feet",
    "save": "",
}
STATS = {
    "name": "Zoo",
    "revision": 1,
    "stat0-name": "Weight",
    "stat1-name": "Legs",
}


@pytest.fixture
def stored(player):
    return StoredPackFactory(player=player)


@pytest.fixture
def url(stored):
    return stored.get_absolute_url()


@pytest.fixture
def draft_url(player):
    return f"{NEW}{PackDraftFactory(player=player).pk}/"


def test_a_visitor_browses_shipped_packs_without_becoming_a_guest(client, db):
    assertContains(client.get("/trumps/packs/"), "The solar system")
    assertContains(client.get(HEROES), "Cannot lose: 5")
    assert not Player.objects.exists()


@pytest.mark.parametrize("action", ["delete/", "share/", "edit/", "cards/1/"])
def test_a_visitor_cannot_change_a_shipped_pack(client, db, action):
    assert client.post(HEROES + action).status_code == 404


def test_an_upload_is_previewed_before_anything_is_saved(signed_in, player):
    file = SimpleUploadedFile("animals.csv", ANIMALS_CSV.encode())
    page = signed_in.post(NEW, {"file": file}, follow=True)
    assertContains(page, "4 cards, 2 stats")
    assert not player.packs.exists()


def test_text_that_is_no_table_is_kept_beside_its_error(client, db):
    page = client.post(NEW, {"text": "just words"})
    assertContains(page, "just words")
    assert "not a table" in page.context["form"].errors["text"][0]
    assert not Player.objects.exists()


def test_saving_twice_makes_one_corrected_pack(signed_in, player, draft_url):
    first, second = (signed_in.post(draft_url, CORRECTIONS) for _ in "12")
    assert first.url == second.url
    assert player.packs.get().pack.stats == (Stat("Feet"),)
    assert not PackDraft.objects.exists()


def test_two_saves_that_both_found_the_draft_make_one_pack(player):
    draft = PackDraftFactory(player=player)
    first, second = (imports.finish_draft(draft, ANIMALS) for _ in "12")
    assert first == second == player.packs.get()


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [({"name": ""}, "required"), ({"unit:column C": "x" * 25}, "over 24")],
)
def test_a_refused_save_keeps_the_corrections(
    signed_in, draft_url, wrong, cause
):
    page = signed_in.post(draft_url, CORRECTIONS | wrong)
    assertContains(page, cause)
    assertContains(page, 'value="Feet"')


def test_turning_the_table_guesses_its_columns_afresh(signed_in, draft_url):
    turned = CORRECTIONS | {"transpose": "on", "name": ""}
    pack = signed_in.post(draft_url, turned).context["pack"]
    assert [stat.name for stat in pack.stats] == ["Owl", "Elk", "Eel", "Ant"]


def test_an_upload_clears_away_abandoned_ones(signed_in, player):
    PackDraftFactory(player=player, created=timezone.now() - timedelta(days=2))
    recent = PackDraftFactory()
    signed_in.post(NEW, {"text": ANIMALS_CSV})
    assert PackDraft.objects.exclude(name="My pack").get() == recent


def test_someone_elses_upload_and_pack_are_not_found(signed_in):
    assert signed_in.get(f"{NEW}{PackDraftFactory().pk}/").status_code == 404
    assert (
        signed_in.get(StoredPackFactory().get_absolute_url()).status_code
        == 404
    )


def test_stats_are_renamed_removed_and_added(signed_in, stored, url):
    change = {"stat0-remove": "on", "stat2-name": "Wings"}
    signed_in.post(url + "edit/", STATS | change)
    stored.refresh_from_db()
    assert stored.pack.stats == (Stat("Legs"), Stat("Wings"))
    assert (stored.name, stored.cards[0]["values"]) == ("Zoo", [2, None])


def test_a_cards_only_stat_cannot_be_removed(signed_in, url):
    page = signed_in.post(url + "edit/", STATS | {"stat1-remove": "on"})
    assertContains(page, "“Ant” needs at least one value")


def test_cards_are_changed_added_and_removed(signed_in, stored, url):
    fox = {"name": "Fox", "value1": "4"}
    signed_in.post(url + "cards/1/", fox | {"revision": 1, "value0": "6.5"})
    signed_in.post(url + "cards/new/", fox | {"revision": 2, "name": "Cat"})
    signed_in.post(url + "cards/2/", fox | {"revision": 3, "remove": ""})
    stored.refresh_from_db()
    assert [c["name"] for c in stored.cards] == ["Fox", "Eel", "Ant", "Cat"]
    assert stored.cards[0]["values"] == [6.5, 4]


def test_a_double_click_removes_one_card(signed_in, stored, url):
    for _ in "12":
        page = signed_in.post(
            url + "cards/1/", {"name": "Owl", "revision": 1, "remove": ""}
        )
    assertContains(page, "changed meanwhile")
    stored.refresh_from_db()
    assert stored.size == 3


def test_a_shared_pack_can_be_seen_and_copied_but_not_edited(client, db):
    url = StoredPackFactory(shared=True).get_absolute_url()
    assertNotContains(client.get(url), "Edit pack")
    assertContains(client.post(url + "copy/", follow=True), "Edit pack")
    assert client.get(url + "edit/").status_code == 404


def test_a_large_pack_comes_in_pages_of_whole_sheets(signed_in, player):
    cards = tuple(PackCard(f"<b>{n}", (n,)) for n in range(125))
    contents = Pack("Big", (Stat("Size"),), cards)
    url = StoredPackFactory(
        player=player, contents=contents
    ).get_absolute_url()
    page = signed_in.get(url + "?page=6")
    assertContains(page, 'class="pack-slot"', count=5)
    assertContains(page, "&lt;b&gt;124")


def test_an_admin_reads_unshares_and_deletes_packs(admin_client):
    stored = StoredPackFactory(shared=True)
    listing = "/admin/trumps/storedpack/"
    assertContains(admin_client.get(f"{listing}{stored.pk}/change/"), "Elk")
    chosen = [stored.pk, shipped_id("heroes")]
    confirm(admin_client, listing, "stop_sharing", *chosen)
    assert not StoredPack.objects.filter(shared=True).exists()
    confirm(admin_client, listing, "delete_packs", *chosen)
    assert [pack.shipped for pack in StoredPack.objects.all()] == [True] * 4


def as_drawn(client, address):
    """What a pack's form would send if nothing were typed."""
    form = client.get(address).context["form"]
    return {f.name: f.value() for f in form if f.value() is not None}


def test_cards_opened_in_two_tabs_are_both_saved(signed_in, stored, url):
    tabs = [f"{url}cards/{card}/" for card in (1, 2, "new")]
    forms = [as_drawn(signed_in, tab) for tab in tabs]
    for tab, form, name in zip(tabs, forms, "ABC", strict=True):
        signed_in.post(tab, form | {"name": name, "value0": 1})
    stored.refresh_from_db()
    assert [c["name"] for c in stored.cards] == ["A", "B", "Eel", "Ant", "C"]


@pytest.mark.parametrize(
    ("card", "typed", "size"),
    [(1, {"remove": ""}, 3), ("new", {"name": "Fox", "value0": 6}, 5)],
)
def test_a_cards_form_that_is_sent_twice_acts_once(
    signed_in, stored, url, card, typed, size
):
    address = f"{url}cards/{card}/"
    form = as_drawn(signed_in, address) | typed
    for _ in "12":
        signed_in.post(address, form)
    stored.refresh_from_db()
    assert stored.size == size


def test_a_card_is_removed_whatever_its_boxes_hold(signed_in, stored, url):
    signed_in.post(url + "cards/1/", {"revision": 1, "remove": ""})
    stored.refresh_from_db()
    assert stored.size == 3


def test_a_preview_opens_as_it_was_last_corrected(signed_in, draft_url):
    unstorable = {"name": "", "label:column C": "Feet\0"}
    signed_in.post(draft_url, CORRECTIONS | unstorable)
    assert PackDraft.objects.get().corrections["label:column C"] == "Feet"
    assertContains(signed_in.get(draft_url), 'value="Feet"')


def test_a_deleted_packs_page_speaks_of_a_pack(signed_in, url):
    signed_in.post(url + "delete/")
    assertContains(signed_in.get(url), "no such pack", status_code=404)
    assertNotContains(signed_in.get(url), "No such card", status_code=404)


def preview_url(client, data):
    return client.post(NEW, {"file": SimpleUploadedFile("zoo", data)}).url


def test_another_sheet_is_read_and_guessed_afresh(signed_in):
    url = preview_url(signed_in, two_sheets())
    assertContains(signed_in.get(url), "Only the sheet “Birds” was read")
    stale = {"sheet": "Fish", "read_as": "Birds", "name": ""}
    signed_in.post(url, CORRECTIONS | stale)
    pack = signed_in.get(url).context["pack"]
    assert (pack.cards[0].name, pack.stats) == ("Eel", (Stat("Fins"),))


def test_a_separator_that_leaves_no_table_changes_nothing(signed_in):
    url = preview_url(signed_in, ANIMALS_CSV.encode())
    page = signed_in.post(url, CORRECTIONS | {"separator": "tab"})
    assert "not a table" in page.context["form"].errors["separator"][0]
    assertContains(page, "4 cards, 1 stat")


def test_the_preview_says_how_a_file_was_decoded(signed_in):
    url = preview_url(signed_in, "Name,Legs\nÉlan,4\nOwl,2".encode("cp1252"))
    assertContains(signed_in.get(url), "read as Windows-1252")


def test_every_row_is_listed_and_can_be_left_out(signed_in, player):
    rows = "".join(f"Card {n},1,{n}\n" for n in range(20))
    url = preview_url(signed_in, f"Name,A,B\n{rows}World,20,190".encode())
    assertContains(signed_in.get(url), "World · 20 · 190")
    signed_in.post(url, CORRECTIONS | {"drop:row 22": "on"})
    assert player.packs.get().pack.cards[-1].name == "Card 19"


def test_the_order_of_dates_is_asked_before_saving(signed_in, player):
    url = preview_url(signed_in, b"Name,A,Born\nX,1,1/2/2015\nY,2,3/4/2016")
    assertContains(signed_in.post(url, CORRECTIONS), "Choose the order")
    signed_in.post(url, CORRECTIONS | {"date_order": "month"})
    assert player.packs.get().pack.cards[0].values == (20150102,)


def test_the_editor_shows_and_takes_values_as_typed(signed_in, player):
    cards = tuple(
        PackCard(name, (feet, 1 / 3), shown=(text, ""))
        for name, feet, text in [("Ana", 5.5, "5'6\""), ("Bo", 6, "6'")]
    )
    contents = Pack("Us", (Stat("Tall"), Stat("Luck")), cards)
    stored = StoredPackFactory(player=player, contents=contents)
    url = stored.get_absolute_url() + "cards/1/"
    form = as_drawn(signed_in, url)
    assert form["value0"] == "5'6\""
    assertContains(signed_in.post(url, form | {"value0": "170"}), "Write it")
    page = signed_in.post(url, form | {"value0": "5 ft 9"}, follow=True)
    assertContains(page, "5 ft 9")
    stored.refresh_from_db()
    assert stored.pack.cards[0].values == (5.75, 1 / 3)


def test_a_stale_edit_does_not_put_back_the_number_style(signed_in, url):
    drawn = signed_in.get(f"{url}edit/").context["form"].initial
    stats = {"stat0-name": "Mass", "stat0-unit": "kg", "stat1-lower_wins": 1}
    sent = STATS | drawn | stats
    signed_in.post(f"{url}edit/", sent | {"number_style": "1.234,5"})
    assertContains(signed_in.post(f"{url}edit/", sent), "changed meanwhile")


def test_a_save_that_is_refused_says_why(signed_in, draft_url, monkeypatch):
    def refuse(*_):
        raise Unavailable("A picture has just been deleted.")

    monkeypatch.setattr(imports, "finish_draft", refuse)
    assertContains(signed_in.post(draft_url, CORRECTIONS), "just been deleted")
