import re

from playwright.sync_api import expect

from game.models.drills import DrillAnswer, DrillItem
from game.models.stacks import Stack
from tests.browser.using import (
    SMALL_PHONE,
    centre_of,
    lower_guard,
    settled,
    slow_line,
    stretch_guard,
)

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


def answer_rightly(page, times):
    for _ in range(times):
        page.keyboard.type(right_keys(page))


def test_a_backlog_outlasts_a_dropped_line_a_500_and_a_reload(page):
    start_lesson(page, "")
    page.wait_for_selector("#question h2")
    page.context.set_offline(True)
    answer_rightly(page, 22)
    expect(page.locator("#waiting")).to_contain_text("22 answers waiting")
    expect(page.locator("#waiting")).to_contain_text("Nothing is lost")
    page.route("**/answers", lambda route: route.fulfill(status=500))
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#due")).to_have_text("6 to go")
    answer_rightly(page, 6)
    page.unroute("**/answers")
    page.reload()
    expect(page.get_by_text("Nothing more is due")).to_be_visible()
    assert [a.correct for a in DrillAnswer.objects.all()] == [True] * 28


def test_with_no_question_on_show_nothing_can_be_answered(page):
    start_lesson(page, "last=1&kinds=card_to_position")
    page.wait_for_selector("#question h2")
    with slow_line(page):
        # A card begun where a position is wanted leaves no digit behind.
        page.keyboard.type("4c01?")
        expect(page.locator("#question")).to_contain_text("Waiting for")
        expect(page.locator("#pads button:visible:enabled")).to_have_count(0)
        page.keyboard.type("?74c")
    expect(page.locator("#score")).to_have_text("1 of 2 right")
    settled(page)
    page.reload()
    expect(page.locator("#score")).to_have_text("1 of 2 right")
    assert DrillAnswer.objects.count() == 2


def test_two_tabs_can_drill_one_stack(page):
    start_lesson(page, "")
    page.wait_for_selector("#question h2")
    other = page.context.new_page()
    other.goto(page.url)
    for tab in [page, other, page, other]:
        answer_rightly(tab, 1)
        settled(tab)
    assert DrillAnswer.objects.count() == 4


def test_a_double_tap_on_seven_is_one_answer_and_all_is_in_view(open_page):
    page = open_page(**SMALL_PHONE)
    stretch_guard(page)
    page.goto("/guess/stacks/aronson/drill/?kinds=card_to_position")
    page.get_by_role("button", name="Test me").first.click()
    page.wait_for_selector("#question h2")
    lower_guard(page)
    spot = centre_of(page.get_by_role("button", name="7"))
    for _ in range(2):
        page.touchscreen.tap(*spot)
    settled(page)
    assert DrillAnswer.objects.count() == 1
    for part in ["#question", "#outcome", "#numbers", "#pass"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    hint = "box => getComputedStyle(box, '::before').content"
    assert "1 to 5" in page.locator("#numbers output").evaluate(hint)


def test_enter_after_a_lessons_last_answer_starts_no_lesson(page):
    stretch_guard(page)
    start_lesson(page, "first=7&kinds=card_to_position")
    page.wait_for_selector("#question h2")
    answer_rightly(page, 8)
    expect(page.get_by_role("button", name="Test me on these")).to_be_focused()
    page.keyboard.press("Enter")
    settled(page)
    assert DrillItem.objects.count() == 4


def test_a_suit_spelt_out_is_one_answer(page):
    start_lesson(page, "kinds=position_to_card")
    page.wait_for_selector("#question h2")
    page.keyboard.type("2hearts\n3spades")
    settled(page)
    answers = DrillAnswer.objects.order_by("id")
    assert [answer.response for answer in answers] == ["2H", "3S"]


def test_drills_need_no_javascript(open_page):
    page = open_page(java_script_enabled=False)
    start_lesson(page, "last=1&kinds=card_to_position")
    page.get_by_label("Your answer").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator(".guess-verdict:visible")).to_contain_text("Correct!")


def test_a_stack_half_tapped_in_survives_a_reload(page):
    page.goto("/guess/stacks/new/")
    page.get_by_role("button", name="Queen").click()
    page.get_by_role("button", name="Hearts").click()
    page.reload()
    expect(page.get_by_label("Cards, top first")).to_have_value("QH")
