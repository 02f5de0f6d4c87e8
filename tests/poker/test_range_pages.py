from urllib.parse import parse_qs, urlsplit

import pytest
from bs4 import BeautifulSoup
from django.test import Client

from cardsite.players.models import Player
from poker.models.ranges import LinkedRange, SavedRange
from poker.rules.ranges.starting_hands import COMBO_NAMES
from tests.factories.poker import SavedRangeFactory

pytestmark = pytest.mark.django_db
FULL = ", ".join(f"{name}:0.123456" for name in COMBO_NAMES.values())
STUDY = {"range": "AA, 77, QJs", "board": "Kh7h2d"}
RIVER = {"p1": FULL, "p2": f"{FULL}, AA", "board": "Kh7h2d3c4s"}


def query_of(answer):
    return {k: v for k, (v,) in parse_qs(urlsplit(answer.url).query).items()}


def test_long_ranges_get_a_short_link_and_make_no_player(client):
    link = client.post("/poker/equity/", RIVER).url

    page = client.get(link)

    assert len(link) < 200
    assert page.context["result"].players[1].combinations == 1081
    assert page.context["form"]["p1"].value() == FULL
    assert (LinkedRange.objects.count(), Player.objects.count()) == (2, 0)


def test_a_redirect_fits_a_proxys_buffer_for_headers(client):
    ranges = {f"p{n}": FULL[: 17 * 16 - 2] for n in range(1, 10)}

    assert len(client.post("/poker/equity/", ranges).url) < 2_000


def test_only_a_new_long_range_counts_as_an_upload(client, settings):
    client.post("/poker/equity/", RIVER)
    settings.UPLOADS_PER_HOUR = 0

    again = client.post("/poker/equity/", RIVER)
    new = client.post("/poker/equity/", RIVER | {"p1": f"{FULL}, KK"})

    assert (again.status_code, new.status_code) == (302, 429)


LONG_FORMS = [
    ("/poker/equity/", "p1", RIVER),
    ("/poker/ranges/", "range", {"range": FULL, "board": "Kh7h2d"}),
]


@pytest.mark.parametrize(("url", "box", "table"), LONG_FORMS)
def test_a_mistake_being_typed_is_not_stored(client, url, box, table):
    typed = table | {box: f"{FULL}, ZZ"}

    page = client.post(url, typed, headers={"HX-Request": "true"})

    assert "gets its link once" in page.text
    assert not LinkedRange.objects.exists()


@pytest.mark.parametrize(("url", "box", "table"), LONG_FORMS)
def test_past_the_upload_limit_only_the_link_is_missing(
    client, settings, url, box, table
):
    settings.UPLOADS_PER_HOUR = 0

    page = client.post(url, table, headers={"HX-Request": "true"})

    assert (page.status_code, 'id="link"' in page.text) == (200, False)
    assert "uploads an hour" in page.text


def test_a_forgotten_range_says_so(client):
    page = client.get("/poker/equity/", {"p1": "~" + "0" * 23, "p2": "AA"})

    assert "no longer kept" in page.text


@pytest.mark.parametrize(
    ("button", "box"), [("narrow", "range"), ("equity", "p1")]
)
def test_ticked_lines_are_carried_without_a_script(client, button, box):
    ticked = {"keep": ["overpair", "flush_draw"], button: ""}

    answer = client.post("/poker/ranges/", STUDY | ticked)

    assert query_of(answer)[box] == "AA, QhJh"


def test_narrowing_to_nothing_is_refused(client):
    page = client.post("/poker/ranges/", STUDY | {"narrow": ""})

    assert "Tick one or more lines" in page.text


def test_a_link_keeps_the_ticks(client):
    link = client.post(
        "/poker/ranges/", STUDY | {"keep": ["set", "flush"]}
    ).url

    assert client.get(link).context["form"].keep == ["flush", "set"]


@pytest.mark.parametrize("url", ["ranges/?range=54s%2B", "equity/?p1=54s%2B"])
def test_a_page_says_how_a_token_was_read(client, url):
    page = client.get(f"/poker/{url}&p2=AA&board=Kh7h2d")

    assert "was read as 54s alone" in page.text


def test_pot_odds_stand_beside_the_equity(client):
    job = {"p1": "AhKh", "p2": "QsQd", "board": "2h7h9c3s", "pot": "$100"}

    page = client.get("/poker/equity/", job | {"bet": "60,00"})
    half = client.get("/poker/equity/", job | {"go": ""})

    assert "27.3%" in page.text
    assert "+15.00" in page.text
    assert "Give the bet to call" in half.text


def test_the_distribution_falls_from_the_best_hand(client):
    job = {"p1": "AA, 33", "p2": "QQ", "board": "Kh7h2d9c8s"}

    first, _ = client.get("/poker/equity/", job).context["players"]

    assert first.distribution.equity_at(49) == 100
    assert first.distribution.equity_at(51) == 0


def test_a_bad_range_makes_no_guest(client):
    page = client.post("/poker/ranges/saved/", {"name": "A", "range": "AK?"})

    assert "is not a hand or a range" in page.text
    assert not Player.objects.exists()


def test_saving_returns_only_to_this_site(signed_in):
    form = {"name": "A", "range": "AA", "next": "//example.com/"}

    answer = signed_in.post("/poker/ranges/saved/", form)

    assert answer.url == "/poker/ranges/saved/"


def test_a_saved_range_is_edited_studied_and_deleted(signed_in, player):
    url = f"/poker/ranges/saved/{SavedRangeFactory(player=player).pk}/"

    signed_in.post(url, {"name": "New", "range": "AA\r\nKK"})

    assert query_of(signed_in.get(f"{url}study/")) == {"range": "AA, KK"}
    signed_in.post(f"{url}delete/")
    assert not SavedRange.objects.exists()


@pytest.mark.parametrize(
    ("url", "table"),
    [("/poker/equity/", RIVER), ("/poker/ranges/", STUDY | {"range": FULL})],
)
def test_a_long_range_is_pasted_without_a_script(url, table):
    client = Client(enforce_csrf_checks=True)
    page = BeautifulSoup(client.get(url).text, "html.parser")
    button = page.select_one("noscript .primary[formmethod=post]")
    pressed = {button["name"]: button["value"]}

    answer = client.post(url, table | pressed, follow=True)

    assert "data-answered" in answer.text


def test_a_range_with_no_board_goes_to_equity_but_is_not_narrowed(client):
    table = {"range": "AA", "board": "", "keep": "set"}

    equity = client.get("/poker/ranges/", table | {"equity": ""})
    narrowed = client.get("/poker/ranges/", table | {"narrow": ""})

    assert query_of(equity) == {"p1": "AA", "p2": "random"}
    assert list(narrowed.context["form"].errors) == ["board"]


def test_a_name_in_use_offers_to_replace_its_range(signed_in, player):
    SavedRangeFactory(player=player, name="Open")
    form = {"name": "Open", "range": "KK", "next": "/poker/ranges/?range=KK"}
    page = signed_in.post("/poker/ranges/saved/", form).text
    replace = BeautifulSoup(page, "html.parser").select_one("[formaction]")

    answer = signed_in.post(replace["formaction"], form)

    assert (answer.url, SavedRange.objects.get().text) == (form["next"], "KK")
