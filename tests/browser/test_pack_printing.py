"""Cards on paper: their size, their text, and their backs."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.using import SMALL_PHONE, sign_in
from tests.factories.packs import StoredPackFactory
from trumps.rules.packs.pack import Pack, PackCard, Stat
from trumps.rules.shipped import shipped_id, shipped_pack
from trumps.services.matches import lobby, moves

MM = 96 / 25.4
ANIMALS = shipped_pack("wild-animals")
# The text of any part that lies outside its card, or that hides its own end.
CUT_OFF = """cards => cards.flatMap(card => {
  const edge = card.getBoundingClientRect();
  return [...card.querySelectorAll("p, span, b, small")].filter(part => {
    const box = part.getBoundingClientRect();
    return box.bottom > edge.bottom - 10 || box.right > edge.right - 10
      || part.scrollWidth > part.clientWidth + 1;
  }).map(part => part.textContent);
})"""


def fullest_pack(word):
    """Every text is at its limit, and a seventh card starts a sheet."""
    text = word * 160
    stats = (Stat(f"{n} {text}"[:80], text[:24], True) for n in range(12))
    card = PackCard(
        text[:80],
        (-123456789012.345,) * 12,
        note=text[:160],
        picture=ANIMALS.cards[0].picture,
    )
    return Pack(text[:80], tuple(stats), (card,) * 7)


def lay_out(page, pack, size="standard"):
    stored = StoredPackFactory(contents=pack, shared=True)
    page.goto(f"{stored.get_absolute_url()}print/?size={size}")
    page.emulate_media(media="print")


def places(sheet):
    """Each card's middle, from the middle of the top of its sheet."""
    paper = sheet.bounding_box()
    middle = paper["x"] + paper["width"] / 2
    boxes = [s.bounding_box() for s in sheet.locator(".print-slot").all()]
    return [
        (round(b["x"] + b["width"] / 2 - middle), round(b["y"] - paper["y"]))
        for b in boxes
    ]


@pytest.mark.parametrize(
    ("size", "word", "millimetres"),
    [("standard", "W", (62, 100)), ("large", "Long words ", (90, 125))],
)
def test_the_fullest_cards_print_whole(page, size, word, millimetres):
    lay_out(page, fullest_pack(word), size)
    cards = page.locator(".trading-card, .print-back")
    box = cards.first.bounding_box()
    measured = (box["width"] / MM, box["height"] / MM)
    assert measured == pytest.approx(millimetres, abs=0.1)
    assert cards.evaluate_all(CUT_OFF) == []
    for paper in ("A4", "Letter"):
        assert b"/Count 4" in page.pdf(format=paper)


def test_a_long_number_stays_on_one_line(page):
    stats = (Stat("Gross domestic product in total", "US$"),)
    cards = (PackCard("Big", (27_361_000_000_000,)),) * 2
    lay_out(page, Pack("Wealth", stats, cards))
    lines = page.locator(".trading-value").first.evaluate(
        """value => {
          const digits = new Range();
          digits.selectNode(value.firstChild);
          digits.setEnd(value.firstChild, value.firstChild.length - 1);
          return digits.getClientRects().length;
        }"""
    )
    assert lines == 1


def test_each_back_lies_behind_its_front_on_a_part_filled_sheet(page):
    lay_out(page, replace(ANIMALS, cards=ANIMALS.cards[:10]))
    fronts = places(page.locator(".fronts").last)
    assert len(fronts) == 4
    assert places(page.locator(".backs").last) == [(-x, y) for x, y in fronts]


@pytest.mark.sweep
def test_small_type_suggests_the_larger_size(page, audit):
    page.goto(f"/trumps/packs/{shipped_id('wild-animals')}/")
    page.get_by_role("link", name="Print").click()
    expect(page.get_by_text("This takes 4 sheets")).to_be_visible()
    expect(page.locator("#small-type")).to_be_hidden()
    page.get_by_label("90 × 125 mm").check()
    expect(page.get_by_text("This takes 6 sheets")).to_be_visible()
    audit(page, dark=True)
    page.go_back()
    expect(page.get_by_label("62 × 100 mm")).to_be_checked()
    lay_out(page, fullest_pack("Long words "))
    page.emulate_media(media="screen")
    expect(page.locator("#small-type")).to_be_visible()


@pytest.mark.sweep
def test_a_full_table_of_drawings_is_under_500_kb(
    open_page, signed_in, live_server, player
):
    phone = open_page(**SMALL_PHONE)
    sign_in(phone, signed_in, live_server.url)
    match_id = lobby.create(player, ANIMALS, ["easy"] * 5)
    moves.play_move(player, match_id, "Weight", 1)
    phone.goto(f"/trumps/matches/{match_id}/")
    loads = phone.evaluate(
        "performance.getEntries().filter(entry => entry.transferSize)"
        ".map(entry => [entry.name, entry.transferSize])"
    )
    assert any("/wild-animals/" in name for name, _ in loads)
    assert sum(size for _, size in loads) < 500_000
