"""What is typed into a pack's forms is not lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.using import SMALL_PHONE, settled, sign_in, slow_line
from tests.factories.packs import (
    PackDraftFactory,
    StoredPackFactory,
    two_sheets,
)

ROWS = [
    ["Name", "Mass", "Height"],
    ["Owl", "1,500", "30"],
    ["Elk", "600", "6100 to 6200"],
    ["Eel", "3", "10"],
]


@pytest.fixture
def phone(open_page, signed_in, live_server):
    page = open_page(**SMALL_PHONE)
    sign_in(page, signed_in, live_server.url)
    return page


@pytest.fixture
def preview(phone, player):
    draft = PackDraftFactory(player=player, rows=ROWS, separator=";")
    phone.goto(f"/trumps/packs/new/{draft.pk}/")
    return phone


@pytest.fixture
def stored(player):
    return StoredPackFactory(player=player)


def test_a_correction_typed_during_a_refresh_is_saved_whole(preview, player):
    preview.get_by_label("Decimal mark").select_option(",")
    settled(preview)
    with slow_line(preview):
        preview.get_by_label("Pack name").fill("Zoo")
        preview.get_by_label("Elk, Height").click()
        preview.keyboard.type("61")
    settled(preview)
    preview.keyboard.type("90")
    preview.get_by_role("button", name="Save the pack").click()
    expect(preview.locator("h1")).to_have_text("Zoo")
    assert player.packs.get().pack.cards[1].values == (600, 6190)


def test_a_reload_keeps_corrections_both_sent_and_half_typed(preview):
    preview.get_by_label("Elk, Height").fill("6190")
    preview.get_by_label("Pack name").fill("Zo")
    expect(preview.get_by_text("Corrected.")).to_be_visible()
    preview.reload()
    expect(preview.get_by_label("Pack name")).to_have_value("Zo")
    expect(preview.get_by_role("group", name="Elk")).to_contain_text("6190")


def test_a_correction_made_offline_is_sent_later(preview):
    preview.context.set_offline(True)
    preview.get_by_label("Decimal mark").select_option(",")
    expect(preview.locator("#trouble")).to_contain_text("connection is lost")
    preview.context.set_offline(False)
    expect(preview.get_by_role("group", name="Owl")).to_contain_text("1,5")


def test_a_field_holds_still_when_the_preview_above_it_shrinks(preview):
    mark = preview.get_by_label("Decimal mark")
    mark.evaluate("mark => mark.scrollIntoView({block: 'center'})")
    mark.focus()
    before = mark.bounding_box()["y"]
    mark.select_option(",")
    expect(preview.locator("#outcome .error")).to_have_count(0)
    assert mark.bounding_box()["y"] == pytest.approx(before, abs=1)


def test_a_reload_keeps_a_half_typed_card(phone, stored):
    phone.goto(f"{stored.get_absolute_url()}cards/new/")
    phone.get_by_label("Name").fill("Fox")
    phone.reload()
    expect(phone.get_by_label("Name")).to_have_value("Fox")


def test_removing_a_card_asks_first_and_says_so_in_view(phone, stored):
    phone.goto(f"{stored.get_absolute_url()}cards/3/")
    phone.once("dialog", lambda dialog: dialog.dismiss())
    phone.get_by_role("button", name="Remove").tap()
    settled(phone)
    stored.refresh_from_db()
    assert stored.size == 4
    phone.once("dialog", lambda dialog: dialog.accept())
    phone.get_by_role("button", name="Remove").tap()
    expect(phone.get_by_text("“Eel” is removed.").last).to_be_in_viewport()


def test_the_example_is_not_offered_over_pasted_cells(phone):
    phone.goto("/trumps/packs/new/")
    example = phone.get_by_role("link", name="Fill in an example")
    expect(example).to_be_visible()
    phone.get_by_label("Or paste its cells").fill("Name,Mass")
    expect(example).to_be_hidden()


@pytest.mark.sweep
def test_another_sheet_is_chosen_and_a_row_left_out(phone, player):
    file = {"name": "zoo.xlsx", "mimeType": "", "buffer": two_sheets()}
    phone.goto("/trumps/packs/new/")
    phone.get_by_label("A spreadsheet").set_input_files(file)
    phone.get_by_role("button", name="Preview the cards").click()
    phone.get_by_label("Sheet", exact=True).select_option("Fish")
    expect(phone.get_by_role("group", name="Pike")).to_be_visible()
    phone.get_by_text("Leave some out").click()
    phone.get_by_label("Pike · 7").check()
    expect(phone.get_by_text("cards, not 1")).to_be_visible()
    phone.get_by_label("Pike · 7").uncheck()
    phone.get_by_role("button", name="Save the pack").click()
    expect(phone.locator("h1")).to_have_text("Zoo")
    assert player.packs.get().pack.stats[0].name == "Fins"
