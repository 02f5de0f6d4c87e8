import re

from playwright.sync_api import expect

from game.models.drills import DrillAnswer, DrillItem
from game.rules.drills.exercises import ExerciseKind
from game.services.pegs import change_pegs
from tests.browser.training import answer_rightly, right_keys
from tests.browser.using import (
    SMALL_PHONE,
    centre_of,
    lower_guard,
    settled,
    sign_in,
    slow_line,
    stretch_guard,
)

TIMED = re.compile(r"Correct! \d+\.\d s")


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
    expect(page.locator("#tally-answers")).to_have_text("13")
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


def test_a_backlog_outlasts_a_dropped_line_a_500_and_a_reload(page):
    start_lesson(page, "")
    settled(page)
    page.context.set_offline(True)
    answer_rightly(page, 22)
    expect(page.locator("#waiting")).to_contain_text("22 answers waiting")
    expect(page.locator("#waiting")).to_contain_text("Nothing is lost")
    page.route("**/answers/batch", lambda route: route.fulfill(status=500))
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#due")).to_have_text("6 to go")
    answer_rightly(page, 6)
    expect(page.get_by_text("Nothing more is due")).to_be_visible()
    page.get_by_role("link", name="Drills").click()
    expect(page.get_by_text("Review now")).to_be_visible()
    page.unroute("**/answers/batch")
    expect(page.get_by_text("Learn or practise")).to_be_visible()
    assert [a.correct for a in DrillAnswer.objects.all()] == [True] * 28


def test_no_verdict_waits_for_the_line_and_a_miss_comes_back(page):
    with slow_line(page):
        start_lesson(page, "last=1&kinds=card_to_position")
        # A card begun where a position is wanted leaves no digit behind.
        page.keyboard.type("4c01?")
        expect(page.locator("#score")).to_have_text("1 of 2 right")
        page.keyboard.type("0101")
        expect(page.get_by_text("That’s all for today")).to_be_visible()
        page.keyboard.type("?74c")
        assert not DrillAnswer.objects.exists()
    settled(page)
    answers = DrillAnswer.objects.order_by("created")
    assert [answer.response for answer in answers] == ["1", "", "1", "1"]
    assert DrillItem.objects.get().streak == 2


def test_the_kinds_and_the_range_stay_chosen(page):
    start_lesson(page, "")
    page.get_by_text("Choose questions").click()
    page.get_by_label("Next card").check()
    page.get_by_label("From position").first.fill("9")
    page.get_by_label("To position", exact=True).first.fill("3")
    page.get_by_role("button", name="Apply").click()
    expect(page.get_by_text("Position 9 comes after 3.")).to_be_in_viewport()
    page.get_by_label("From position").first.fill("2")
    page.get_by_role("button", name="Apply").click()
    expect(page.locator("#due")).to_have_text("4 to go")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#pause-heading")).to_have_text("4 to go")
    page.get_by_role("link", name="Order").click()
    page.get_by_role("link", name="Learn", exact=True).click()
    expect(page.locator("#due")).to_have_text("4 to go")
    expect(page.locator("#chosen")).to_have_text("2 to 3 1 kind")


def test_pegs_are_taught_hinted_and_drilled_with_the_exercises(
    open_page, player, signed_in, live_server, audit
):
    change_pegs(player, "aronson", [(1, "word", "<tie>"), (2, "word", "Noah")])
    page = open_page(**SMALL_PHONE)
    sign_in(page, signed_in, live_server.url)
    page.goto("/guess/stacks/aronson/drill/?last=1&kinds=position_to_card")
    expect(page.locator("#lesson")).to_contain_text("<tie>")
    page.get_by_role("button", name="Test me").click()
    page.keyboard.press("?")
    expect(page.locator("#hint")).to_have_text("1 is “<tie>”.")
    page.context.set_offline(True)
    for kind in ExerciseKind:
        page.get_by_text("Choose questions").click()
        for box in page.locator("#options [name=kinds]").all():
            box.set_checked(box.get_attribute("value") == kind)
        page.locator("#options [name=last]").fill("")
        page.get_by_role("button", name="Apply").click()
        expect(page.locator("#question")).to_have_attribute("data-kind", kind)
        answer_rightly(page, 1)
        expect(page.locator("#score")).to_have_text("1 of 1 right")
        for part in ["#question", "#outcome", ".drill-pads"]:
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    audit(page)
    page.context.set_offline(False)
    settled(page)
    right = {one.kind for one in DrillAnswer.objects.all() if one.correct}
    assert right == set(ExerciseKind)


def test_two_tabs_can_drill_one_stack(page):
    start_lesson(page, "")
    settled(page)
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
    spot = centre_of(page.get_by_role("button", name="7", exact=True))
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
