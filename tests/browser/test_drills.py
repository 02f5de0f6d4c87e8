from playwright.sync_api import expect

from game.models.drills import DrillAnswer
from game.models.stacks import Stack


def right_keys(page):
    asked = page.locator("#question h2").inner_text()
    questions = Stack.objects.get().questions
    return next(q.answer for q in questions if q.text == asked).zfill(2)


def start_lesson(page, query):
    page.goto(f"/guess/stacks/aronson/drill/?{query}")
    page.get_by_role("button", name="Test me").click()


def test_a_guest_adds_a_stack_learns_it_and_sees_progress(page, audit):
    page.goto("/guess/stacks/new/")
    page.get_by_label("Cards, top first").fill("4C")
    page.get_by_role("button", name="Queen").click()
    page.get_by_role("button", name="Hearts").click()
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Learn it").click()
    page.get_by_role("button", name="Test me").click()
    page.wait_for_selector("#question h2")
    audit(page)
    page.keyboard.press("?")
    expect(page.locator("#announcer")).to_contain_text("Incorrect.")
    for _ in range(12):
        page.keyboard.type(right_keys(page))
    expect(page.get_by_text("That’s all for today")).to_be_visible()
    assert not DrillAnswer.objects.filter(milliseconds=None).exists()

    page.get_by_role("link", name="Progress").click()
    expect(page.locator(".card-map")).to_have_css("display", "grid")
    audit(page)
    page.get_by_role("link", name="Drill these").click()
    expect(page.locator("#due")).to_have_text("Practice")


def test_the_next_question_does_not_wait_for_the_server(page):
    start_lesson(page, "")
    page.wait_for_selector("#question h2")
    page.context.set_offline(True)
    for _ in range(4):
        page.keyboard.type(right_keys(page))
    page.context.set_offline(False)
    expect(page.locator("#due")).to_have_text("24 to go")


def test_keys_typed_before_their_question_arrives_are_kept(page):
    start_lesson(page, "last=1&kinds=position_to_card")
    page.wait_for_selector("#question h2")
    page.context.set_offline(True)
    page.keyboard.type("jsjs")
    page.context.set_offline(False)
    expect(page.get_by_text("That’s all for today")).to_be_visible()
    answers = DrillAnswer.objects.order_by("id")
    assert [a.milliseconds is None for a in answers] == [False, True]


def test_drills_need_no_javascript(open_page):
    page = open_page(java_script_enabled=False)
    start_lesson(page, "last=1&kinds=card_to_position")
    page.get_by_label("Your answer").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("Correct!")
