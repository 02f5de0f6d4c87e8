"""What a pupil does at a browser."""

from django.test import Client

from cardsite.classes.models.roster import Membership
from cardsite.players.sessions import NO_PASSWORD, PASSWORD


def join(school_class, name, browser=None, **fields):
    """Returns the browser, whose `answer` is the page that it ended on."""
    typed = {"code": school_class.join_code, "name": name, **fields}
    return _post(browser, "/join/", typed)


def use_card(card, browser=None, **fields):
    return _post(browser, "/card/", {"card": card, **fields})


def place_of(name):
    return Membership.objects.get(name=name)


def who(browser):
    """The name of the player that the browser is signed in as, or None."""
    return browser.get("/api/v1/me").json().get("name")


def browser_of(player):
    browser = Client()
    browser.force_login(player, NO_PASSWORD if player.is_guest else PASSWORD)
    return browser


def _post(browser, url, fields):
    browser = browser or Client()
    browser.answer = browser.post(url, fields, follow=True)
    return browser
