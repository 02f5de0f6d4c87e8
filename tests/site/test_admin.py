import pytest
from django.apps import apps
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from cardsite.players.models import PlayerSession
from tests.factories.players import PlayerFactory
from tests.site.world import furnish

OURS = [
    model
    for label in ["players", "game", "poker", "trumps"]
    for model in apps.get_app_config(label).get_models()
    if model is not PlayerSession  # Its key is a credential.
]


def url(model, page, *args):
    meta = model._meta
    return reverse(
        f"admin:{meta.app_label}_{meta.model_name}_{page}", args=args
    )


def query_counts(client):
    counts = {}
    for model in OURS:
        with CaptureQueriesContext(connection) as queries:
            assert client.get(url(model, "changelist")).status_code == 200
        counts[model] = len(queries)
    return counts


@pytest.mark.parametrize("model", OURS)
def test_every_model_has_search_and_filters(model):
    page = admin.site.get_model_admin(model)
    assert page.search_fields
    assert page.list_filter


def test_every_model_can_be_searched_and_opened(admin_client, world):
    for model in OURS:
        found = admin_client.get(url(model, "changelist"), {"q": "player"})
        row = admin.utils.quote(model.objects.first().pk)
        opened = admin_client.get(url(model, "change", row))
        assert (found.status_code, opened.status_code) == (200, 200), model


def test_no_list_needs_more_queries_for_more_rows(admin_client, world):
    admin_client.get("/admin/")  # The day's first visit renews the session.
    few = query_counts(admin_client)
    for _ in range(3):
        furnish(PlayerFactory())
    assert query_counts(admin_client) == few


def test_a_renamed_model_keeps_its_address(admin_client):
    moved = admin_client.get("/admin/players/retrykey/?q=retrykey")
    assert moved.url == "/admin/players/idempotencykey/?q=retrykey"
