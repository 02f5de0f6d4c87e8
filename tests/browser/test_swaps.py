"""The site's swaps, Undo and questions, on a small page made for them."""

from urllib.parse import parse_qs, urlsplit

import pytest
from django.template import engines
from playwright.sync_api import expect

from tests.browser.using import SMALL_PHONE, settled, slow_line

PAGE = """{% extends "base.html" %}{% block content %}
<form id="tool" hx-get="/tool/" hx-trigger="submit, change"
      hx-select="#tool" hx-swap="outerHTML">
  <input id="name" name="name" aria-label="Name" value="{{ name.0 }}">
  <input id="size" name="size" aria-label="Size" value="{{ size.0 }}">
  <p data-result-of="tool">Answer: {{ name.0 }}/{{ size.0 }}</p>
  <button type="reset" data-undoable="It is cleared.">Clear</button>
  <button data-confirm="Really?">Send</button>
  {% for line in lines %}<br>{% endfor %}
  {% if name.0 == "bad" %}<p class="error">No such name.</p>{% endif %}
</form>{% endblock %}"""


@pytest.fixture
def tool(open_page):
    def draw(route):
        context = parse_qs(urlsplit(route.request.url).query)
        template = engines["django"].from_string(PAGE)
        html = template.render(context | {"lines": range(80)})
        route.fulfill(body=html, content_type="text/html")

    page = open_page(**SMALL_PHONE)
    page.route("**/tool/*", draw)
    page.goto("/tool/")
    return page


def test_a_swap_keeps_half_typed_text_and_its_caret(tool):
    with slow_line(tool, "GET"):
        tool.get_by_label("Name").fill("Owl")
        tool.keyboard.press("Tab")
        tool.keyboard.type("60")
        tool.keyboard.press("ArrowLeft")
    expect(tool.locator("[data-result-of]")).to_have_text("Answer: Owl/")
    expect(tool.locator("[data-result-of]")).to_be_hidden()
    tool.keyboard.type("19")
    tool.keyboard.press("Tab")
    expect(tool.get_by_text("Answer: Owl/6190")).to_be_visible()


def test_a_failed_read_hides_its_result_and_is_made_again(tool):
    tool.route("**/tool/*", lambda route: route.abort(), times=1)
    tool.get_by_label("Name").fill("Owl")
    tool.keyboard.press("Tab")
    expect(tool.locator("#trouble")).to_contain_text("connection is lost")
    expect(tool.get_by_text("Answer: Owl/")).to_be_visible()
    expect(tool.locator("#trouble")).to_be_empty()


def test_an_error_comes_into_view_after_a_load_or_a_submit(tool):
    tool.goto("/tool/?name=bad")
    expect(tool.locator(".error")).to_be_in_viewport()
    tool.once("dialog", lambda dialog: dialog.accept())
    with tool.expect_response("**/tool/*"):
        tool.get_by_role("button", name="Send").click()
    expect(tool.locator(".error")).to_be_in_viewport()


def test_a_question_answered_no_sends_nothing(tool):
    with slow_line(tool, "GET") as held:
        tool.once("dialog", lambda dialog: dialog.dismiss())
        tool.get_by_role("button", name="Send").click()
        settled(tool)
    assert held == []


def test_undo_brings_back_what_a_tap_wiped(tool):
    tool.get_by_label("Name").evaluate("box => box.value = 'Owl'")
    tool.get_by_role("button", name="Clear").click()
    expect(tool.get_by_label("Name")).to_have_value("")
    tool.get_by_role("button", name="Undo").click()
    expect(tool.get_by_text("Answer: Owl/")).to_be_visible()
