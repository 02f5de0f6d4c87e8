"""The pages on offer: each address, its methods and its forms' fields."""

import re
from collections import defaultdict
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup
from django.db import transaction
from django.test import Client
from django.urls import resolve

from tests.factories.players import GuestFactory, PlayerFactory
from tests.site.world import filled, furnish, routes

CONTROLS = ["input", "select", "textarea", "button"]
# Parsing only these tags is many times quicker than parsing the page.
FORM_TAG = re.compile(
    rf"""</?(?:form|{"|".join(CONTROLS)})\b(?:"[^"]*"|[^>"])*>"""
)
NAMED_PARAMETER = re.compile(r"<(\w+):\w+>")
API = re.compile(r"/api/v1/|/(ping|register|profile|[\w-]*cards?|battle)$")


def describe():
    found = defaultdict(lambda: defaultdict(set))
    pages = [route for route in routes() if not API.match(route)]
    for browser, ids, wanted in _visits():
        for route in filter(re.compile(wanted).search, pages):
            _visit(browser, route, ids, found)
    return {
        address: {key: sorted(facts[key]) for key in sorted(facts)}
        for address, facts in sorted(found.items())
    }


def signed_in(player):
    browser = Client()
    browser.force_login(player, "django.contrib.auth.backends.ModelBackend")
    return browser


def _visits():
    """Who visits which routes with which ids, so that every form is seen."""
    player = PlayerFactory()
    ids, browser = furnish(player), signed_in(player)
    waiting = _before_play(browser, ids)
    yield browser, ids, ""
    yield browser, ids | waiting, "/(rounds|stacks|matches)/<"
    yield Client(), ids | waiting, "^/account/|/join/|/drill/"
    yield signed_in(GuestFactory()), ids, "^/account/"


def _before_play(browser, ids):
    def made(route, **body):
        answer = browser.post(f"/api/v1/{route}", body, "application/json")
        assert answer.status_code == 201, answer.text
        return answer.json()["id"]

    pack = str(ids["pack_id"])
    browser.post("/guess/stacks/mnemonica/learn/", {"last": 5})
    return {
        "key": "mnemonica",
        "match_id": made("trumps/matches", pack=pack, open_seats=1, bots=[]),
        "round_id": made("rounds", kind="memorise"),
    }


def _visit(browser, route, ids, found):
    url = filled(route, ids)
    for method in ["GET", "POST"]:
        answer = _undone(browser, method, url)
        assert answer.status_code < 500, (method, url)
        if answer.status_code not in {404, 405}:
            found[_address(route)]["methods"].add(method)
        if method == "GET" and answer.status_code == 200:
            found[_address(route)]["gives"].add(media_type(answer))
            for target, how, names in forms_in(answer, url):
                address = _address("/" + resolve(target).route)
                found[address][f"{how} fields"] |= names


def _undone(browser, method, url):
    """The answer to a request that leaves no trace in rows or cookies."""
    cookies = browser.cookies.output(header="", sep=";")
    with transaction.atomic():
        answer = browser.generic(method, url)
        transaction.set_rollback(True)
    browser.cookies.clear()
    browser.cookies.load(cookies)
    return answer


def media_type(answer):
    return answer["Content-Type"].partition(";")[0]


def _address(route):
    """A parameter's name is no part of an address."""
    return NAMED_PARAMETER.sub(r"<\1>", route)


def forms_in(answer, url):
    """The path, the method and the field names of each form on a page."""
    if media_type(answer) != "text/html" or "<form" not in answer.text:
        return
    page = BeautifulSoup("".join(FORM_TAG.findall(answer.text)), "html.parser")
    for form in page.find_all("form"):
        fields = form.find_all(CONTROLS, attrs={"name": True})
        if form.get("id"):
            fields += page.find_all(attrs={"form": form["id"], "name": True})
        names = {field["name"] for field in fields} - {"csrfmiddlewaretoken"}
        target = urlsplit(urljoin(url, form.get("action", ""))).path
        if names:
            yield target, form.get("method", "get").upper(), names
