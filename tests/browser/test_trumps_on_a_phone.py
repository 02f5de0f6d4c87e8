"""The last result and the next move share a screen, and hold still."""

import pytest
from playwright.sync_api import expect

from tests.browser.using import SMALL_PHONE, seen, settled, sign_in
from tests.factories.battles import deck_with
from tests.factories.matches import match_between, stack_piles
from tests.factories.packs import StoredPackFactory
from tests.factories.players import PlayerFactory
from trumps.rules.packs.pack import Pack, PackCard, Stat
from trumps.services.matches import lobby, moves

HIGH_AND_LOW = [[9, 8, 7, 6, 5], [0, 1, 2, 3, 4]]
LINES_AND_OVERFLOW = """value => {
  const number = document.createRange();
  number.selectNode(value.firstChild);
  const card = value.closest('.trading-card, li').getBoundingClientRect();
  const lines = number.getClientRects();
  return [lines.length, lines[0].right > card.right];
}"""


@pytest.fixture
def phone(open_page, signed_in, live_server):
    page = open_page(**SMALL_PHONE)
    sign_in(page, signed_in, live_server.url)
    return page


def place_of(page):
    """How far the page has scrolled, and where the first stat is."""
    box = page.locator("button.trading-stat").first.bounding_box()
    return page.evaluate("scrollY"), round(box["y"])


def assert_one_screen(page, result):
    expect(page.get_by_label(result)).to_be_in_viewport(ratio=0.99)
    last_stat = page.locator("button.trading-stat").last
    expect(last_stat).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("seats", "stats"), [(2, 6), (6, 12)])
def test_a_pick_in_a_match_moves_nothing(phone, player, seats, stats):
    pack = Pack(
        "The longest rivers of the whole wide world",
        tuple(Stat(f"Length {n}", "km") for n in range(stats)),
        tuple(PackCard(f"River {n}", (n,) * stats) for n in range(24)),
    )
    match_id = lobby.create(player, pack, bots=["normal"] * (seats - 1))
    cards = list(range(24))[::-1]
    stack_piles(match_id, [cards[seat::seats] for seat in range(seats)])
    phone.goto(f"/trumps/matches/{match_id}/")
    before = place_of(phone)
    for number in (1, 2):
        seen(phone)  # Playwright would scroll, to get round the shield.
        phone.get_by_role("button", name="Length 0").tap()
        expect(phone.get_by_label("Last reveal")).to_contain_text(
            f"Round {number}."
        )
        assert_one_screen(phone, "Last reveal")
        assert place_of(phone) == before


def test_a_run_of_bot_picks_moves_nothing(phone, player):
    piles = [[0, 1, 2, 9, 3], [4, 5, 6, 7, 8]]
    match_id = match_between(player, bots=["easy"], piles=piles)
    phone.goto(f"/trumps/matches/{match_id}/")
    phone.get_by_role("button", name="Height").tap()
    expect(phone.get_by_role("link", name="Then bots")).to_be_in_viewport()
    assert phone.evaluate("scrollY") == 0


def test_a_rivals_pick_leaves_a_scrolled_page_alone(phone, player):
    rival = PlayerFactory()
    match_id = match_between(rival, player, piles=HIGH_AND_LOW)
    moves.play_move(rival, match_id, "Height", 1)
    phone.goto(f"/trumps/matches/{match_id}/")
    phone.evaluate("scrollTo({top: 60, behavior: 'instant'})")
    moves.play_move(rival, match_id, "Height", 2)
    expect(phone.get_by_label("Last reveal")).to_contain_text("Round 2.")
    assert phone.evaluate("scrollY") == 60


def test_a_battle_moves_nothing(phone, player):
    deck_with(player, 3)
    phone.goto("/trumps/")
    before = place_of(phone)
    phone.get_by_role("button", name="Skill").tap()
    settled(phone)
    assert_one_screen(phone, "Result")
    assert place_of(phone) == before


def test_a_large_value_stays_whole_on_its_card(phone, player):
    values = (123_456_789_012_345, 1.2345678901234e-7, 1_234_567_890)
    pack = Pack(
        "Stars",
        tuple(Stat(name, "km") for name in ("Far", "Near", "Wide")),
        tuple(PackCard(f"Star {n}", values) for n in range(12)),
    )
    stored = StoredPackFactory(player=player, contents=pack)
    match_id = lobby.create(player, pack, bots=["easy"] * 2)
    moves.play_move(player, match_id, "Far", 1)
    match = f"/trumps/matches/{match_id}/"
    for address in (stored.get_absolute_url(), match, f"{match}rounds/"):
        phone.goto(address)
        shown = phone.locator(":is(.trading-value, .rounds ul b):visible")
        for value in shown.all()[:6] or [shown]:
            assert value.evaluate(LINES_AND_OVERFLOW) == [1, False]
