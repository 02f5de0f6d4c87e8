import re

from playwright.sync_api import expect

from game.models.drills import DrillAnswer
from game.models.stacks import Stack

TIMED = re.compile(r"Correct! \d+\.\d s")


def right_keys(page):
    asked = page.locator("#question h2").inner_text()
    questions = Stack.objects.get().questions
    return next(q.answer for q in questions if q.text == asked).zfill(2)


def start_lesson(page, query):
    page.goto(f"/guess/stacks/aronson/drill/?{query}")
    page.get_by_role("button", name="Test me").first.click()


def test_a_guest_adds_a_stack_learns_it_and_sees_progress(page, audit):
    page.set_viewport_size({"width": 360, "height": 600})
    page.goto("/guess/stacks/new/")
    page.get_by_label("Cards, top first").fill("4C")
    page.get_by_role("button", name="Queen").click()
    page.get_by_role("button", name="Hearts").click()
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Learn it").click()
    page.get_by_role("button", name="Test me").click()
    page.wait_for_selector("#question h2")
    expect(page.locator(".drill-pads")).to_be_in_viewport(ratio=1)
    page.keyboard.press("?")
    expect(page.locator("#announcer")).to_contain_text("Incorrect.")
    audit(page)
    expect(page.locator("#correction .card")).to_be_visible()
    page.keyboard.type(right_keys(page))
    expect(page.locator("#outcome")).to_contain_text(TIMED)
    expect(page.locator("#score")).to_have_text("1 of 2 right")
    for _ in range(11):
        page.keyboard.type(right_keys(page))
    expect(page.get_by_text("That’s all for today")).to_be_visible()
    assert not DrillAnswer.objects.filter(milliseconds=None).exists()

    page.get_by_role("button", name="Recite them").click()
    expect(page.locator("h1")).to_have_text("My stack, 1 to 2")
    page.go_back()
    page.get_by_role("link", name="Progress").click()
    expect(page.locator(".card-map")).to_have_css("display", "grid")
    audit(page)
    page.get_by_role("link", name="Drill these").click()
    expect(page.locator("#due")).to_have_text("Practice")
    expect(page.locator("#outcome")).to_have_text("Answer as fast as you can.")


def test_no_key_waits_for_the_server_or_is_lost(page):
    start_lesson(page, "last=1&kinds=position_to_card&kinds=card_to_position")
    page.wait_for_selector("#question h2")
    page.context.set_offline(True)
    for _ in range(2):
        keys = right_keys(page)
        # A card begun where a position is wanted leaves no digit behind.
        page.keyboard.type(f"4c{keys}" if keys.isdigit() else keys)
    page.keyboard.type("??")
    page.context.set_offline(False)
    expect(page.locator("#score")).to_have_text("2 of 4 right")
    answers = DrillAnswer.objects.order_by("id")
    assert [a.milliseconds is None for a in answers] == [0, 0, 1, 1]


def test_drills_need_no_javascript(open_page):
    page = open_page(java_script_enabled=False)
    start_lesson(page, "last=1&kinds=card_to_position")
    page.get_by_label("Your answer").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator(".guess-verdict:visible")).to_contain_text("Correct!")
