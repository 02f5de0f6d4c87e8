"""Pictures on a phone: taking, cropping and sending them, and their weight."""

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.browser.using import SMALL_PHONE, centre_of, sign_in, slow_line
from tests.factories.matches import LADDER
from tests.factories.packs import StoredPackFactory
from tests.factories.pictures import (
    HEIC,
    UPRIGHT,
    corners,
    opened,
    photo,
    pictured_pack,
    quarters,
)
from trumps.models.pictures import Photo, Picture
from trumps.rules.pictures.photos import encoded
from trumps.services.matches import lobby, moves
from trumps.services.pictures import uploads


@pytest.fixture
def phone(open_page, signed_in, live_server):
    page = open_page(**SMALL_PHONE)
    sign_in(page, signed_in, live_server.url)
    return page


@pytest.fixture
def url(player):
    return StoredPackFactory(player=player).get_absolute_url()


def file(name, data):
    return {"name": name, "mimeType": "image/jpeg", "buffer": data}


def camera_photo():
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = 6
    stored = quarters((2400, 1800)).transpose(Image.Transpose.ROTATE_90)
    return file("IMG_1.jpg", encoded(stored, "JPEG", exif=tags))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def test_a_pack_is_made_from_nothing_with_small_upright_photos(
    open_page, db, monkeypatch
):
    received, clean = [], uploads.clean_jpeg
    monkeypatch.setattr(
        uploads, "clean_jpeg", lambda d: received.append(d) or clean(d)
    )
    phone = open_page(**SMALL_PHONE)
    phone.goto("/trumps/packs/start/")
    phone.get_by_label("Pack name").fill("Pets")
    phone.get_by_role("textbox", name="Stat 1", exact=True).fill("Legs")
    press(phone, "Add the first card")
    for name, button in [("Cat", "Save and add another"), ("Hen", "Save")]:
        expect(phone.get_by_text("Take a photo")).to_be_visible()
        phone.wait_for_load_state()
        phone.get_by_label("Take a photo").set_input_files(camera_photo())
        phone.get_by_label("Name").fill(name)
        phone.get_by_label("Legs").fill("2")
        press(phone, button)
        saved = phone.get_by_text(f"“{name}” is saved.").filter(visible=True)
        expect(saved.first).to_be_visible()
    expect(phone.locator("img.trading-emblem")).to_have_count(2)
    assert [opened(data).size for data in received] == [(1200, 900)] * 2
    assert corners(Picture.objects.get().webp) == UPRIGHT


@pytest.mark.sweep
def test_a_drag_moves_the_crop_and_a_refusal_loses_neither(phone, url, audit):
    phone.goto(f"{url}cards/new/")
    phone.get_by_label("Choose a picture").set_input_files(camera_photo())
    expect(phone.locator("canvas")).to_be_visible()
    audit(phone, dark=True)
    phone.get_by_label("Zoom").fill("2")
    x, y = centre_of(phone.locator("canvas"))
    phone.mouse.move(x, y)
    phone.mouse.down()
    phone.mouse.move(x - 180, y - 200, steps=3)
    phone.mouse.up()
    phone.get_by_label("Name").fill("Fox")
    press(phone, "Save")
    expect(phone.locator(".error")).to_contain_text("at least one value")
    drawn = phone.locator("canvas").screenshot()
    phone.get_by_label("Legs").fill("4")
    with slow_line(phone):
        press(phone, "Save")
        expect(phone.get_by_label("Sending the file")).to_be_in_viewport()
    expect(phone.locator("img.trading-emblem")).to_be_visible()
    assert corners(drawn) == corners(Picture.objects.get().webp)
    assert corners(drawn) == ["black"] * 4


@pytest.mark.sweep
def test_a_photo_that_the_browser_cannot_read_is_sent_as_it_is(phone, url):
    phone.goto(f"{url}cards/1/")
    phone.get_by_label("Choose a picture").set_input_files(
        file("a.heic", HEIC)
    )
    expect(phone.get_by_text("“a.heic” is chosen")).to_be_visible()
    press(phone, "Save")
    phone.get_by_role("link", name="Edit Owl").tap()
    assert corners(phone.locator("canvas").screenshot()) == UPRIGHT


@pytest.mark.sweep
def test_removing_a_card_from_its_form_sends_no_picture(phone, url):
    phone.goto(f"{url}cards/1/")
    phone.get_by_label("Choose a picture").set_input_files(camera_photo())
    phone.get_by_label("Name").fill("")
    phone.once("dialog", lambda dialog: dialog.accept())
    press(phone, "Remove")
    expect(phone.get_by_text("“Owl” is removed.").last).to_be_visible()
    assert not Photo.objects.exists()


@pytest.mark.sweep
def test_many_pictures_go_on_from_where_the_line_dropped(phone, url, audit):
    sent = []

    def drop_the_second(route):
        sent.append(route.request.url)
        route.abort() if len(sent) == 2 else route.fallback()

    phone.goto(f"{url}pictures/")
    phone.route("**/api/**/pictures", drop_the_second)
    files = [file(f"{name}.jpg", photo()) for name in ("owl", "elk", "yak")]
    phone.locator("#files").set_input_files(files)
    press(phone, "Add them")
    expect(phone.locator("#trouble")).to_contain_text("connection is lost")
    expect(phone.locator("form[aria-busy]")).to_have_count(0)
    press(phone, "Add them")
    expect(phone.locator("#tally")).to_have_text("Added: 2. Left out: 1.")
    expect(phone.locator("#bare p")).to_have_text("Eel, Ant")
    assert len(sent) == 4
    audit(phone, dark=True)


@pytest.mark.sweep
def test_of_two_files_for_one_card_only_the_last_counts_as_added(phone, url):
    phone.goto(f"{url}pictures/")
    files = [file(name, photo()) for name in ("owl.jpg", "owl (2).jpg")]
    phone.locator("#files").set_input_files(files)
    press(phone, "Add them")
    expect(phone.locator("#tally")).to_have_text("Added: 1. Left out: 1.")
    expect(phone.locator("#skipped")).to_contain_text("owl.jpg: “owl (2).jpg”")


@pytest.mark.sweep
def test_a_full_table_of_the_heaviest_pictures_is_under_500_kb(phone, player):
    """Seven pictures show if bots pick before the player first does."""
    pack = pictured_pack(player, LADDER, 10, size=(560, 420)).pack
    match_id = lobby.create(player, pack, ["easy"] * 5)
    moves.play_move(player, match_id, "Wheels", 1)
    phone.goto(f"/trumps/matches/{match_id}/", wait_until="networkidle")
    loads = phone.evaluate(
        "performance.getEntries().filter(entry => entry.transferSize)"
        ".map(entry => [entry.name, entry.transferSize])"
    )
    assert sum("/pictures/" in name for name, _ in loads) >= 6
    assert sum(size for _, size in loads) < 500_000
