import gc
import os
from random import Random, SystemRandom
from unittest import mock

import pytest
from hypothesis import settings
from rest_framework.test import APIClient

from cardsite import admission
from cardsite.players.services import issue_player_id
from tests.factories.players import PlayerFactory
from tests.site.world import furnish
from trumps.rules.battle import roll_hero
from trumps.services import battles

SLOW_FOLDERS = {"browser", "live", "releases", "site"}

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None
)
settings.load_profile("seeded")

# Playwright keeps an event loop running, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
# Tests start many servers, and each would compile the whole site again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The slow files go first, so that the workers finish together."""
    items.sort(key=lambda item: item.path.parent.name not in SLOW_FOLDERS)


def pytest_collection_finish():
    gc.freeze()  # A full collection need not walk every module and test.


@pytest.fixture(autouse=True)
def seeded_luck(request):
    """Deals and tokens follow from the test's name, and from any `SEED`."""
    luck = Random(request.node.nodeid + os.environ.get("SEED", ""))
    with mock.patch.multiple(
        SystemRandom,
        random=luck.random,
        getrandbits=luck.getrandbits,
        randbytes=luck.randbytes,
    ):
        yield


@pytest.fixture
def player(db):
    return PlayerFactory()


@pytest.fixture
def world(player):
    """Gives `player` rows of every model, and returns their ids."""
    return furnish(player)


@pytest.fixture
def api_for(db):
    """Makes an API client that sends a player's playerID."""
    return lambda player: APIClient(
        headers={"playerid": issue_player_id(player)}
    )


@pytest.fixture
def api(api_for, player):
    return api_for(player)


@pytest.fixture
def stranger(api_for):
    """The API as some other player."""
    return api_for(PlayerFactory())


@pytest.fixture
def anonymous(db):
    return APIClient()


@pytest.fixture
def signed_in(client, player):
    """A browser's session for `player`."""
    client.force_login(player, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def admin_client(client, db):
    admin = PlayerFactory(is_staff=True, is_superuser=True)
    client.force_login(admin, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def busy(monkeypatch):
    """A server with no room for more heavy work."""
    monkeypatch.setattr(admission, "turns", admission.Turns(0, 0))


@pytest.fixture
def opponent(monkeypatch):
    """Sets stats that the computer's next cards will have."""

    def set_stats(**stats):
        def rolled(rng):
            return roll_hero(rng)._replace(**stats)

        monkeypatch.setattr(battles, "roll_hero", rolled)

    return set_stats
