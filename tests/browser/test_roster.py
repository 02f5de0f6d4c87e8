"""A class comes in, and comes back the next week."""

import pytest
from playwright.sync_api import expect

from cardsite.classes.models.roster import Membership
from tests.browser.using import SMALL_PHONE
from tests.factories.players import PASSWORD


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


@pytest.mark.sweep
def test_from_the_home_page_to_a_deleted_class(open_page, audit):
    teacher, phone = open_page(), open_page(**SMALL_PHONE)
    teacher.on("dialog", lambda dialog: dialog.accept())
    teacher.goto("/")
    press(teacher, "Teach a class", "link")
    press(teacher, "Sign up", "link")
    teacher.get_by_label("Username").fill("Ms Ng")
    teacher.get_by_label("Password").fill(PASSWORD)
    press(teacher, "Sign up")
    teacher.get_by_label("Class name").fill("7B")
    press(teacher, "Make a class")
    press(teacher, "Show on the projector", "link")
    code = teacher.locator(".projector .class-code").inner_text()

    phone.goto(f"/join/?code={code}")
    phone.get_by_label("First name").fill("Sam")
    press(phone, "Join")
    expect(teacher.get_by_role("listitem")).to_have_text(["Sam"])
    audit(phone, dark=True)
    press(phone, "Sign out")
    expect(phone.get_by_text("You are signed out.")).to_be_visible()
    phone.go_back()
    expect(phone.locator("h1")).to_have_text("Sign in to see your class")

    phone.goto(f"/card/#{Membership.objects.get().card}")
    expect(phone).to_have_url("/card/")
    press(phone, "Sign in")
    expect(phone.get_by_text("You are Sam")).to_be_in_viewport()
    name = phone.locator(".pupil-bar > span")
    name.evaluate("it => it.lastChild.append(' Featherstonehaugh-Smith')")
    assert name.evaluate("it => it.scrollWidth <= it.clientWidth")

    press(teacher, "Close the code")
    press(teacher, "Sam", "link")
    press(teacher, "Reset")
    expect(teacher.get_by_text("has a new card")).to_be_visible()
    phone.goto("/")
    expect(phone.get_by_text("You are Sam")).to_have_count(0)
    press(teacher, "Settings", "link")
    teacher.get_by_label("Delete it all").check()
    press(teacher, "Delete the class")
    expect(teacher.get_by_text("7B is deleted")).to_be_visible()
    assert not Membership.objects.exists()
