from playwright.sync_api import expect

from game.models.rounds import StoredGuess, StoredRound


def start_warm_up(page):
    page.goto("/guess/")
    page.get_by_role("button", name="Shuffle and guess").click()
    page.wait_for_url("**/rounds/**")
    return StoredRound.objects.get().codes.split()


def test_a_guest_wins_a_round_by_taps_and_keys(page, audit):
    first, second, *rest = start_warm_up(page)
    page.locator(f"[name=guess][value='{first}']").dblclick()
    expect(page.locator("#announcer")).to_contain_text("Correct!")
    page.reload()
    expect(page.locator("#score")).to_have_text("1 of 1")

    page.get_by_label("Or type it").fill("banana")
    page.keyboard.press("Enter")
    expect(page.locator("#id_guess_error")).to_contain_text("not a card")
    page.locator(f"[data-rank='{second[:-1]}']").click()
    page.locator(f"[data-suit='{second[-1]}']").click()
    page.get_by_text("Cards gone").click()
    expect(page.locator("#gone").get_by_role("img")).to_have_count(2)
    audit(page)

    page.keyboard.type("".join(rest))
    expect(page.get_by_text("You got 5 of 5")).to_be_visible()
    audit(page)


def test_guesses_typed_without_a_connection_arrive_in_order(page):
    start_warm_up(page)
    page.context.set_offline(True)
    page.keyboard.type("qh10sac")
    expect(page.get_by_role("alert")).to_contain_text("answers are kept")
    page.context.set_offline(False)
    expect(page.locator("#remaining")).to_have_text("2")
    named = StoredGuess.objects.values_list("named", flat=True)
    assert list(named) == ["QH", "10S", "AC"]


def test_memorising_needs_no_javascript(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/guess/")
    page.locator("#memorise_size").fill("1")
    page.get_by_role("button", name="Start the clock").click()
    card = page.locator(".spread .card").get_attribute("aria-label")
    page.get_by_role("button", name="I’m ready").click()
    page.get_by_label("Or type it").fill(card)
    page.keyboard.press("Enter")
    expect(page.get_by_text("1 of 1: a personal best")).to_be_visible()
