"""The admin's addresses, with their forms' fields, filters and actions.

Released addresses are visited too, and redirects followed, so a renamed model
keeps its promise by redirecting to its new address.
"""

import re
from html import unescape
from urllib.parse import parse_qs

from django.contrib import admin
from django.test import Client

from tests.factories.players import PlayerFactory
from tests.releases import snapshots
from tests.releases.offers.pages import forms_in, signed_in
from tests.site.world import furnish

SITE = ["/admin/", "/admin/login/", "/admin/password_change/"]
OF_A_ROW = ["<id>/change/", "<id>/delete/", "<id>/history/", "<id>/password/"]
ROW_LINK = re.compile(
    r'<th class="field-[^>]+><a href="[^"]+/([^/"]+)/change/'
)
FILTER = re.compile(r'<li[^>]*>\s*<a href="\?([^"]+)"')
ACTIONS = re.compile(r'<select name="action".*?</select>', re.DOTALL)
# The fields that Django adds to every form and formset.
MACHINERY = re.compile(r"^_|-(\d+-|__prefix__|\w+_FORMS)")


def describe():
    furnish(PlayerFactory())
    browser = signed_in(PlayerFactory(is_staff=True, is_superuser=True))
    _fail_to_sign_in()
    released = {
        address
        for release in snapshots.RELEASES
        for address in snapshots.read(release, "admin")
    }
    ids, found = {}, {}
    for address in sorted({*SITE, *_current(), *released}):
        listing, _, _ = address.partition("<id>")
        url = address.replace("<id>", ids.get(listing, "none"))
        visitor = Client() if "login" in address else browser
        answer = visitor.get(url, follow=True)
        if row := ROW_LINK.search(answer.text):
            ids[address] = row[1]
        if _has_arrived(address, answer):
            found[address] = _page(answer, url)
    return found


def _fail_to_sign_in():
    """Gives the list of lock-outs a row."""
    Client().post("/account/sign-in/", {"username": "x", "password": "x"})


def _current():
    for model in admin.site._registry:
        app = f"/admin/{model._meta.app_label}/"
        listing = f"{app}{model._meta.model_name}/"
        yield from [app, listing, f"{listing}add/"]
        yield from (listing + page for page in OF_A_ROW)


def _has_arrived(address, answer):
    """The admin sends a visit to a missing row to its front page."""
    end = answer.request["PATH_INFO"]
    is_lost = end in SITE and end != address
    return answer.status_code == 200 and not is_lost


def _page(answer, url):
    fields = {name for *_, names in forms_in(answer, url) for name in names}
    queries = map(parse_qs, FILTER.findall(unescape(answer.text)))
    actions = "".join(ACTIONS.findall(answer.text))
    described = {
        "fields": {it for it in fields if not MACHINERY.search(it)},
        "filters": {name for query in queries for name in query},
        "actions": set(re.findall(r'value="(\w+)"', actions)),
    }
    return {key: sorted(names) for key, names in described.items() if names}
