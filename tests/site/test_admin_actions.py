"""Every admin action is logged, and every destructive one asks first."""

import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.urls import reverse

from cardsite.classes.models.roster import SchoolClass
from cardsite.pages import admin_actions
from tests.factories.classes import MembershipFactory
from tests.factories.live import LiveQuizFactory
from tests.factories.packs import StoredPackFactory
from tests.factories.players import PlayerFactory
from tests.factories.tournaments import started
from tests.site.admin_actions import choose, confirm
from trumps.models.matches import Match
from trumps.models.packs import StoredPack
from trumps.services.matches import lobby

ACTIONS = {
    name: page
    for page in admin.site._registry.values()
    if not type(page).__module__.startswith("axes")
    for name in page.actions or ()
}
ADD_ONLY = {"give_cards"}


def listing(page):
    opts = page.opts
    return reverse(f"admin:{opts.app_label}_{opts.model_name}_changelist")


def everything():
    return {
        p: list(p.model.objects.order_by("pk").values())
        for p in ACTIONS.values()
    }


@pytest.fixture
def rows(world, player, admin_client):
    """A row for each action, or for each model, that it will change."""
    admin_client.get("/admin/")  # The day's first visit is noted.
    pack = StoredPackFactory(player=player, shared=True)
    return {
        "player": player.pk,
        "herodeck": player.pk,
        "rating": player.pk,
        "stack": world["key"],
        "assignment": world["assignment_id"],
        "storedpack": pack.pk,
        "match": world["match_id"],
        "cancel": lobby.create(player, pack.pack, open_seats=1),
        "livequiz": LiveQuizFactory().pk,
        "membership": MembershipFactory().pk,
        "tournament": started(*PlayerFactory.create_batch(2)).pk,
        "schoolclass": SchoolClass.objects.create(name="7B").pk,
    }


@pytest.mark.parametrize("action", ACTIONS)
def test_an_action_asks_then_acts_and_logs(admin_client, rows, action):
    page = ACTIONS[action]
    row = rows.get(action) or rows[page.opts.model_name]
    before = everything()
    choose(admin_client, listing(page), action, row)
    if action not in ADD_ONLY:
        assert (everything(), LogEntry.objects.count()) == (before, 0)
        confirm(admin_client, listing(page), action, row)
    entry = LogEntry.objects.get()
    assert entry.object_id == str(row)
    assert getattr(page, action).short_description in entry.change_message


def test_a_refused_row_is_not_logged_and_stops_no_other(admin_client, rows):
    shipped = StoredPack.objects.filter(player=None).first()
    url, own = listing(ACTIONS["delete_packs"]), rows["storedpack"]
    page = confirm(admin_client, url, "delete_packs", shipped, own)
    assert "comes with the site" in page.text
    assert LogEntry.objects.get().object_id == str(own)


def test_only_a_waiting_match_is_cancelled(admin_client, rows):
    url = listing(ACTIONS["cancel"])
    confirm(admin_client, url, "cancel", rows["cancel"], rows["match"])
    left = Match.objects.filter(pk__in=[rows["cancel"], rows["match"]])
    assert left.get().pk == rows["match"]


def test_too_many_rows_are_refused(admin_client, monkeypatch):
    monkeypatch.setattr(admin_actions, "MOST_ROWS", 1)
    url = listing(ACTIONS["issue_player_id"])
    choose(
        admin_client, url, "issue_player_id", *PlayerFactory.create_batch(2)
    )
    assert "at most 1 at a time" in admin_client.get(url).text
