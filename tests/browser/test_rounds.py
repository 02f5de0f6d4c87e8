from playwright.sync_api import expect

from game.models.rounds import StoredRound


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
    expect(page.locator("#trouble")).to_contain_text("answers are kept")
    page.context.set_offline(False)
    expect(page.get_by_text("You got 5 of 5")).to_be_visible()
    audit(page)
