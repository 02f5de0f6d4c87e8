from datetime import timedelta

import pytest
from django.db.models import F
from playwright.sync_api import expect

from game.models.drills import DrillItem
from game.models.rounds import StoredGuess, StoredRound
from tests.browser.using import SMALL_PHONE, settled, slow_line


def start_warm_up(page):
    page.goto("/guess/")
    page.get_by_role("button", name="Shuffle and guess").click()
    page.wait_for_url("**/rounds/**")
    return StoredRound.objects.get().codes.split()


def test_a_guest_wins_a_round_by_taps_and_by_keys_typed_offline(page, audit):
    first, second, *rest = start_warm_up(page)
    page.locator(f"[name=guess][value='{first}']").dblclick()
    expect(page.locator("#announcer")).to_contain_text("Correct!")
    expect(page.get_by_title("Gone")).to_have_attribute("value", first)
    page.reload()
    expect(page.get_by_title("Gone")).to_have_attribute("value", first)
    expect(page.locator("#score")).to_have_text("1 of 1")

    page.get_by_label("Or type it").fill("banana")
    page.keyboard.press("Enter")
    expect(page.locator("#id_guess_error")).to_contain_text("not a card")
    page.locator(f"[name=guess][value='{second}']").click()
    page.get_by_text("Cards gone").click()
    expect(page.locator("#gone").get_by_role("img")).to_have_count(2)

    page.context.set_offline(True)
    page.keyboard.type("".join(rest))
    expect(page.locator("#waiting")).to_contain_text("3 answers waiting")
    page.context.set_offline(False)
    expect(page.get_by_text("You got 5 of 5")).to_be_visible()
    audit(page)


def test_guesses_outlive_a_proxys_refusal_and_their_tab(page):
    codes = start_warm_up(page)
    settled(page)
    refusal = {"status": 413, "content_type": "text/html", "body": "nginx"}
    page.route("**/guesses", lambda it: it.fulfill(**refusal))
    page.keyboard.type("".join(codes[:3]))
    expect(page.locator("#waiting")).to_contain_text("3 answers waiting")
    expect(page.locator("#waiting")).to_contain_text("cannot take answers")
    expect(page.locator("#waiting")).to_contain_text("Nothing is lost")
    later = page.context.new_page()
    page.close()
    with later.expect_response(lambda _: StoredGuess.objects.count() == 3):
        later.goto("/")
    assert StoredRound.objects.get().number_correct == 3


def test_guesses_after_a_typo_wait_and_land_on_their_own_cards(page):
    first, second, third, *_ = start_warm_up(page)
    address, box = page.url, page.get_by_label("Or type it")
    page.route("**/guesses", lose_all_but_the_first_card)
    with slow_line(page):
        box.fill("banana")
        box.press("Enter")
        box.blur()  # In the box, "AC" would wait for the rest of "ace".
        page.keyboard.type(second + third)
    expect(page.locator("#id_guess_error")).to_contain_text("not a card")
    page.reload()
    page.unroute("**/guesses")
    expect(page.get_by_text("later guesses wait")).to_be_visible()
    settled(page)
    page.goto("/guess/")
    page.goto(address)
    expect(page.locator("#next")).to_have_text("Card 1")
    page.locator(f"[name=guess][value='{first}']").click()
    expect(page.locator("#score")).to_have_text("3 of 3")


def lose_all_but_the_first_card(route):
    is_first = route.request.post_data_json["position"] == 1
    route.fallback() if is_first else route.abort()


@pytest.mark.parametrize("where", ["#id_guess", "#main"])
def test_a_suit_spelt_out_is_one_guess(page, where):
    start_warm_up(page)
    settled(page)
    page.locator(where).focus()
    page.keyboard.type("2hearts\n3Spades4c")
    expect(page.locator("#score")).to_contain_text("of 3")
    named = StoredGuess.objects.order_by("position").values_list("named")
    assert list(named) == [("2H",), ("3S",), ("4C",)]


def test_a_recital_is_marked_at_once_and_outlasts_a_reload(open_page):
    page = open_page(**SMALL_PHONE)
    page.goto("/guess/stacks/mnemonica/")
    page.get_by_label("To position").fill("3")
    page.get_by_label("Backwards").check()
    page.get_by_role("button", name="Recite").click()
    expect(page.locator("#question h2")).to_have_text("Position 3")
    page.route("**/answers/batch", lambda route: route.abort())
    page.keyboard.type("7d")
    expect(page.locator("#outcome")).to_contain_text("Correct!")
    expect(page.locator("#waiting")).to_contain_text("Nothing is lost")
    page.reload()
    expect(page.locator("#question h2")).to_have_text("Position 2")
    for part in ["#question", "#outcome", "#pads card-picker"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    page.unroute("**/answers/batch")
    page.keyboard.type("kd4c")
    expect(page.get_by_text("You got 2 of 3")).to_be_visible()
    settled(page)
    assert StoredRound.objects.get().number_correct == 2
    page.get_by_role("button", name="Drill the misses").click()
    expect(page.locator("#due")).to_have_text("Practice")
    assert DrillItem.objects.get().question_id == "previous_card:7D"


def test_a_guess_at_a_card_that_another_tab_turned_says_so(page):
    first, second, *_ = start_warm_up(page)
    other = page.context.new_page()
    other.goto(page.url)
    other.keyboard.type(first)
    expect(other.locator("#score")).to_have_text("1 of 1")
    page.keyboard.type(second)
    expect(page.locator("#notices")).to_contain_text("is at card 2, not 1")
    assert StoredGuess.objects.count() == 1


def test_study_time_runs_through_a_reload_and_stops_at_the_tap(page):
    page.clock.set_fixed_time("2030-01-01T12:00:00")
    page.goto("/guess/")
    page.get_by_role("button", name="Start the clock").click()
    page.wait_for_url("**/rounds/**")
    page.clock.set_fixed_time("2030-01-01T12:00:07")
    StoredRound.objects.update(created=F("created") - timedelta(minutes=1))
    page.reload()
    with slow_line(page):
        page.get_by_role("button", name="I’m ready").click()
        expect(page.locator(".spread")).to_be_hidden()
    expect(page.locator("#next")).to_have_text("Card 1")
    assert StoredRound.objects.get().study_seconds == 7


def test_back_finds_the_lobby_up_to_date_with_what_was_typed(page):
    page.goto("/guess/")
    page.get_by_label("How many cards?").first.fill("7")
    page.get_by_label("From position").fill("14")
    page.get_by_role("button", name="Deal and guess").click()
    page.wait_for_url("**/rounds/**")
    page.go_back()
    expect(page.get_by_text("Go on with your round")).to_be_visible()
    expect(page.get_by_label("From position")).to_have_value("14")
