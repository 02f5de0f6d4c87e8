"""Every query parameter of a released page is still read.

Each case is two addresses that differ in one parameter. What the pages say
must differ too, leaving aside the boxes and links that only repeat a query.
"""

import re
from functools import cache
from urllib.parse import parse_qs, urlsplit

import pytest

from cardsite.cards import parse_cards

# A stack's kit is shuffled afresh for each visit.
KIT = re.compile(r'<script id="kit".*?</script>')
MARKUP = re.compile(r"<textarea.*?</textarea>|<[^>]+>", re.DOTALL)
SORT = "cards=7S+KH+7D+3S&algorithm=quick&algorithm=merge&"
FLOP = "p1=AhKh&p2=QsQd&board=2c+3c+4d+9s&"
RIVER = "p1=Kd8d&p2=Qh4h&board=9c+7s+5h+5s+3c&"
DRILL = "/guess/stacks/mnemonica/drill/?practice=on&"
ONE_CARD = "first=1&last=1&"
ONE_KIND = "kinds=position_to_card&"
PAIRS = [
    *(
        (f"/sort/{page}?{SORT}", "cards=7S+KH+7D+3S", "cards=KH+3S+7D+7S+7C")
        for page in ["", "race/", "predict/", "stability/", "worksheet/"]
    ),
    *(
        (f"/sort/{page}?{SORT}", old, new)
        for page in ["", "race/", "predict/", "worksheet/"]
        for old, new in [("quick", "bubble"), ("cards", "order=rank&cards")]
    ),
    *(
        (f"/sort/{page}?{SORT}", "cards", "step=2&cards")
        for page in ["", "race/", "predict/"]
    ),
    (f"/sort/worksheet/?{SORT}", "cards", "key=no&cards"),
    ("/sort/growth/?algorithm=merge", "merge", "heap"),
    ("/sort/growth/?algorithm=merge", "?", "?measure=writes&"),
    ("/sort/growth/?algorithm=merge", "?", "?size=13&"),
    ("/poker/?cards=AS+KS+QS+JS+9S", "9S", "9D"),
    (f"/poker/equity/?{FLOP}", "AhKh", "9h9d"),
    (f"/poker/equity/?{FLOP}", "QsQd", "JJ%2B"),
    (f"/poker/equity/?{FLOP}", "9s", "As"),
    (f"/poker/equity/?{FLOP}", "p1", "dead=Ad&p1"),
    (f"/poker/equity/?{FLOP}", "p1", "p3=5h5d&p1"),
    (f"/poker/showdown/?{RIVER}", "Kd8d", "2d2h"),
    (f"/poker/showdown/?{RIVER}", "Qh4h", "AhAd"),
    (f"/poker/showdown/?{RIVER}", "3c", "Qc"),
    (f"/poker/showdown/?{RIVER}", "p1", "p3=AhAd&p1"),
    (DRILL + ONE_CARD + ONE_KIND, "position_to_card", "card_to_position"),
    (DRILL + ONE_CARD + ONE_KIND, "first=1&last=1", "first=2&last=2"),
    (DRILL + ONE_CARD + ONE_KIND, "practice=on", ""),
    (f"{DRILL}{ONE_KIND}cards=4C", "4C", "2H"),
    ("/guess/stacks/{key}/progress/?", "?", "?by=time"),
    ("/trumps/packs/{big_pack}/?", "?", "?page=2"),
]
LISTS = [
    "/guess/rounds/",
    "/poker/trainer/",
    "/trumps/battles/",
    "/trumps/deck/",
    "/trumps/matches/",
    "/trumps/matches/{match_id}/rounds/",
    "/trumps/packs/",
]


def said(browser, url):
    page = browser.get(url)
    assert page.status_code == 200, url
    return MARKUP.sub(" ", KIT.sub("", page.text)).split()


def sent_to(browser, url):
    answer = browser.get(url)
    assert answer.status_code == 302, url
    return parse_qs(urlsplit(answer.url).query, keep_blank_values=True)


def upload(browser, cards):
    text = "Name,Legs\n" + "".join(f"Beast {n},{n}\n" for n in range(cards))
    body = {"name": "Beasts", "text": text}
    return browser.post("/api/v1/trumps/packs", body).json()["id"]


@pytest.mark.sweep
def test_each_parameter_changes_what_its_page_says(signed_in, world):
    ids = world | {"big_pack": upload(signed_in, 200)}
    read = cache(lambda url: said(signed_in, url.format(**ids)))
    for url, old, new in PAIRS:
        # A page that differed by itself would pass whatever it read.
        assert read(url) == read(url + "&"), url
        assert read(url) != read(url.replace(old, new, 1)), (url, new)


@pytest.mark.parametrize(
    "page", ["", "race/", "predict/", "stability/", "worksheet/"]
)
def test_a_sorting_page_deals_by_deal_and_size(client, db, page):
    up, down = (
        sent_to(client, f"/sort/{page}?deal={deal}&size=4")["cards"][0].split()
        for deal in ["sorted", "reversed"]
    )
    assert len(up) == len(down) == 4
    assert parse_cards(" ".join(up)) == sorted(parse_cards(" ".join(up)))
    assert parse_cards(" ".join(down)) != sorted(parse_cards(" ".join(down)))


def test_the_growth_page_carries_a_lesson_to_the_next_page(client, db):
    page = client.get(
        "/sort/growth/?lesson=cards%3D2C%2B9D%26algorithm%3Dheap"
    )
    assert re.search(r'href="/sort/\?[^"]*cards=2C\+9D', page.text)


def test_poker_deals_as_many_cards_as_asked(client, db):
    assert len(sent_to(client, "/poker/deal/?seven")["cards"][0].split()) == 7
    table = sent_to(client, "/poker/showdown/deal/?p1=&p2=&p3=&p4=")
    assert set(table) >= {"board", "p1", "p2", "p3", "p4"}


@pytest.mark.parametrize("page", ["equity", "showdown"])
def test_a_poker_table_adds_and_removes_a_seat(client, db, page):
    url = f"/poker/{page}/?p1=AhKh&p2=QsQd&p3=2c2d"
    assert "p4" in sent_to(client, f"{url}&add=")
    assert sent_to(client, f"{url}&remove=p1")["p2"] == ["2c2d"]


def test_a_link_fills_in_a_form(signed_in):
    def typed(url):
        return re.search(
            r"<textarea.*?>(.*?)<", signed_in.get(url).text, re.S
        )[1]

    assert "4C" in typed("/guess/stacks/new/?copy=mnemonica")
    assert typed("/trumps/packs/new/?example=1") != typed("/trumps/packs/new/")


def test_a_link_chooses_the_pack_of_a_new_match(signed_in):
    for pack in [upload(signed_in, 4), upload(signed_in, 5)]:
        page = signed_in.get(f"/trumps/matches/?pack={pack}").text
        assert re.search(r'name="pack".*?value="(.+?)"', page, re.S)[1] == pack


def test_a_poll_with_the_current_stamp_has_no_news(signed_in, world):
    table = f"/trumps/matches/{world['match_id']}/"
    stamp = re.search(r'data-stamp="(.+?)"', signed_in.get(table).text)[1]
    assert signed_in.get(f"{table}poll/?stamp={stamp}").status_code == 204
    assert signed_in.get(f"{table}poll/?stamp=old").status_code == 200


def test_a_list_reads_its_cursor_and_page_size(signed_in, world):
    for url in LISTS:
        first = url.format(**world)
        assert signed_in.get(first).status_code == 200, url
        assert signed_in.get(f"{first}?cursor=%3F%C3%A9").status_code == 400, (
            url
        )
    deck = "/trumps/deck/?page_size="
    assert len(said(signed_in, f"{deck}1")) < len(said(signed_in, f"{deck}2"))


def test_signing_in_goes_on_to_next(client, player):
    player.set_password("a long enough secret")
    player.save()
    form = {"username": player.username, "password": "a long enough secret"}
    assert client.post("/account/sign-in/?next=/sort/", form).url == "/sort/"
