import csv
import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest

from cardsite import admission
from cardsite.admission import Turns
from cardsite.cards import FULL_DECK, format_cards, parse_cards
from game.rules.sorting import ALGORITHMS
from game.services.growth import growth_points
from game.views.sorting.chart import LABEL_GAP, Chart, Series

PAGES = ["", "race/", "predict/", "stability/", "worksheet/"]
every_page = pytest.mark.parametrize("path", PAGES)


@pytest.fixture
def visit(client, db):
    return lambda path="", **query: client.get(f"/sort/{path}", query)


def text_of(response):
    assert response.status_code == 200
    return unescape(response.text)


def test_the_lab_opens_on_an_example_with_every_count_side_by_side(visit):
    context = visit().context
    counts = {
        lane.run.algorithm.name: lane.run.comparisons
        for lane in context["lanes"]
    }
    assert context["end"] == len(context["trace"]["steps"]) > 1
    assert (counts["insertion"], counts["merge"]) == (17, 17)


def test_an_address_restores_the_cards_the_algorithm_and_the_step(visit):
    context = visit(cards="K♠ 2h", algorithm="merge", step=3).context
    assert context["trace"]["cards"] == ["KS", "2H"]
    assert (context["run"].algorithm.name, context["position"]) == ("merge", 3)


@pytest.mark.parametrize(("step", "shown"), [(-1, 0), ("x", 0), (99, 5)])
def test_a_step_that_the_sort_lacks_shows_the_nearest(visit, step, shown):
    assert visit(cards="KS 2H", step=step).context["position"] == shown


@every_page
def test_a_deal_leads_to_the_address_of_its_cards(visit, path):
    names = ["quick", "heap"]
    address = urlsplit(visit(path, deal="sorted", size=9, algorithm=names).url)
    query = parse_qs(address.query)
    cards = parse_cards(query.pop("cards")[0])
    assert (address.path, query) == (f"/sort/{path}", {"algorithm": names})
    assert cards == sorted(set(cards))
    assert len(cards) == 9


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"cards": "2C <b>"}, "“<b>” is not a card"),
        ({"cards": " "}, "at least one card"),
        ({"cards": "AS " * 521}, "too many cards"),
        ({"algorithm": "bogo"}, "bogo is not one of"),
        ({"order": "suit"}, "suit is not one of"),
        ({"deal": "stacked", "size": 5}, "stacked is not one of"),
        ({"deal": "sorted", "size": 53}, "Deal from 1 to"),
        ({"deal": "best", "size": 5, "algorithm": ["radix", "heap"]}, "no be"),
    ],
)
def test_bad_input_is_named_on_every_page(visit, query, words):
    for path in PAGES:
        page = visit(path, **query)
        errors = text_of(page).split('role="alert">')[1:]
        assert any(words in error.split("</p>")[0] for error in errors), path
        assert "2C <b>" not in page.text


@every_page
def test_a_visit_makes_no_guest(visit, path, django_user_model):
    assert visit(path).status_code == 200
    assert not django_user_model.objects.exists()


def test_what_was_typed_is_kept(visit):
    assert 'value="2C 11H"' in text_of(visit(cards="2C 11H"))


@every_page
def test_one_card_is_enough(visit, path):
    response = visit(path, cards="AS", algorithm=list(ALGORITHMS))
    assert 'class="error"' not in text_of(response)


def test_more_cards_than_the_lab_plays_are_still_counted(visit):
    response = visit(cards=format_cards(FULL_DECK * 3))
    assert "plays 104 at most" in text_of(response)
    assert "trace" not in response.context
    assert len(response.context["run"].cards) == 156


@pytest.mark.parametrize(("name", "unknown"), [("heap", 0), ("radix", 2)])
def test_only_a_known_case_can_be_dealt(visit, name, unknown):
    assert text_of(visit(algorithm=name)).count(" disabled>") == unknown


def test_the_panel_promises_what_the_worst_deal_by_rank_costs(visit, client):
    dealt = visit(deal="worst", size=52, algorithm="selection", order="rank")
    context = client.get(dealt.url).context
    _, worst, query = context["cases"][1]
    assert context["run"].swaps == worst.run.swaps == 48
    assert "order=rank" in query


@pytest.mark.parametrize(
    ("name", "heading", "claim"),
    [
        ("quick", "Worst case", "No order of these cards takes more operat"),
        ("heap", "Worst found", "with more operations, but there may be one"),
    ],
)
def test_the_lab_says_what_its_worst_is_worst_at(visit, name, heading, claim):
    page = text_of(visit(algorithm=name))
    assert f"<h3>{heading}</h3>" in page
    assert claim in page


def test_too_many_cards_for_a_worksheet_are_refused_and_handed_on(visit):
    query = visit(cards=format_cards(FULL_DECK[:20])).context["tabs"]["same"]
    worksheet = visit(f"worksheet/?{query}")
    assert "too many cards" in text_of(worksheet)
    assert worksheet.context["tabs"]["same"] == query


@pytest.mark.parametrize("path", ["race/", "worksheet/", "growth/"])
def test_no_tick_at_all_is_not_taken_for_the_usual_ticks(visit, path):
    assert "Choose an algorithm." in text_of(visit(path, algorithm=""))


@pytest.mark.parametrize("ticked", ["", "heap"])
def test_a_deal_keeps_too_few_ticks_as_they_are(visit, ticked):
    dealt = visit("race/", deal="sorted", size=3, algorithm=ticked)
    assert dealt.url.endswith(f"&algorithm={ticked}")


def test_a_race_deals_the_case_that_its_button_names(visit, client):
    page = visit("race/", algorithm=["selection", "insertion"])
    assert 'name="case_of" value="selection"' in text_of(page)
    ticks = {"algorithm": ["insertion", "selection"], "case_of": "selection"}
    dealt = visit("race/", deal="worst", size=9, **ticks)
    assert client.get(dealt.url).context["lanes"][1].run.swaps == 8


def test_a_race_needs_two(visit):
    page = text_of(visit("race/", algorithm=["heap", "heap"]))
    assert "Choose two algorithms or more." in page


def test_the_other_tabs_keep_the_cards(visit):
    page = text_of(visit(cards="3C 2C", algorithm="heap"))
    assert "/sort/race/?cards=3C+2C&algorithm=heap&algorithm=merge" in page


@pytest.mark.parametrize("path", ["growth/", "stability/"])
def test_a_page_that_shows_other_cards_hands_yours_on(visit, path):
    query = visit(cards="3C 2C", algorithm="heap").context["tabs"]
    page = visit(f"{path}?{query.get(path[:-1], query['same'])}")
    assert "/sort/?cards=3C+2C&algorithm=heap" in text_of(page)


@pytest.mark.parametrize("path", ["growth/", "stability/"])
def test_growth_and_stability_share_the_last_of_five_tabs(visit, path):
    page = text_of(visit(path))
    tabs = page.split('aria-label="Sort">')[1].split("</nav>")[0]
    names = re.findall(r">(\w+)</a>", tabs)
    assert names == ["Lab", "Race", "Predict", "Worksheet", "Theory"]
    assert 'aria-current="page">Theory<' in tabs
    assert ">Growth</a>" in page
    assert ">Stability</a>" in page


def test_growth_ignores_a_lesson_that_it_cannot_read(visit):
    assert 'href="/sort/race/"' in text_of(visit("growth/", lesson="cards=x"))


def test_stability_shows_its_example_for_cards_with_no_tie(visit):
    response = visit("stability/", cards="3C 2C")
    assert "No two of your cards share a rank" in text_of(response)
    assert any(tied.turn for tied in response.context["dealt"])


def test_the_lab_gives_the_complexity_of_its_algorithm(visit):
    assert "<b>O(n²)</b> at worst" in text_of(visit(algorithm="quick"))


def test_stability_opens_on_cards_that_show_every_unstable_sort_up(visit):
    for run, _ in visit("stability/").context["results"]:
        assert run.kept_order == run.algorithm.stable


def test_a_worksheet_keeps_its_answers_for_the_key(visit):
    page = text_of(visit("worksheet/", cards="KS 2H", algorithm="bubble"))
    sheet, key = page.split("<h2>Answer key</h2>")
    assert "2♥" not in sheet
    assert key.index("2♥") < key.index("K♠")


def test_the_link_to_a_worksheet_leaves_out_the_key(visit):
    link = "/sort/worksheet/?cards=KS+2H&algorithm=bubble&key=no"
    asked = {"cards": "KS 2H", "algorithm": "bubble"}
    assert f'{link}"' in text_of(visit("worksheet/", **asked))
    assert "2♥" not in text_of(visit("worksheet/", **asked, key="no"))


def test_growth_marks_where_merge_overtakes_insertion(visit):
    response = visit("growth/", measure="operations", size=16)
    assert response.context["plot"].crossing == 100 * 12 / 16
    assert visit("growth/", algorithm="heap").context["plot"].crossing is None
    assert "not one of" in text_of(visit("growth/", size=1000))


def test_the_growth_figures_download_as_csv(visit):
    lines = visit("growth.csv").content.decode("utf-8-sig").splitlines()
    rows = {tuple(row[:3]): row[3:] for row in csv.reader(lines)}
    *counts, meaning = rows["merge", "52", "worst"]
    assert counts == ["249", "0", "300", "549", "226"]
    assert meaning == "the most possible"
    assert rows["heap", "52", "best"][-1] == "the least found"
    assert ("radix", "52", "worst") not in rows


@pytest.mark.parametrize("value", [0, 50, 100])
def test_labels_of_lines_that_end_together_stay_apart_and_inside(value):
    chart = Chart([Series(name, "", {4: value}) for name in "abc"], 4, 100)
    high, middle, low = (label.y for label in chart.labels)
    assert low - middle == middle - high == LABEL_GAP
    assert 0 <= high < low <= 100


def test_only_slow_sorting_waits_for_a_turn(visit, monkeypatch):
    monkeypatch.setattr(admission, "turns", Turns(running=0, waiting=0))
    growth_points.cache_clear()
    assert visit().status_code == 200
    assert visit(cards=format_cards(FULL_DECK * 3)).status_code == 503
    assert visit("growth/").status_code == 503
