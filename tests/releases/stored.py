"""Records the rows that point at code: sessions and an idempotency key.

A session names its authentication backend, and a key holds a digest of its
request. Both are signed, so they are made with a secret key that is known.
"""

from django.apps import apps
from django.conf import settings
from django.contrib.auth import get_user_model
from django.contrib.sessions.models import Session
from django.test import Client, override_settings

from tests.factories.players import PlayerFactory

KNOWN_SECRET = override_settings(SECRET_KEY="known to the tests")
PLAYER_FIELDS = [
    "id",
    "username",
    "nickname",
    "password",
    "player_id_hash",
    "is_staff",
]
KEY_FIELDS = ["key", "fingerprint", "status", "body"]


@KNOWN_SECRET
def record():
    browsers = dict(_browsers())
    sessions = {name: _session(browser) for name, browser in browsers.items()}
    purchase(browsers["playerID"])
    key = idempotency_keys().values(*KEY_FIELDS).get()
    return {"sessions": sessions, "idempotency key": key}


def purchase(browser):
    url, headers = "/api/v1/trumps/purchases", {"idempotency-key": "kept"}
    return browser.post(url, {"count": 1}, "application/json", headers=headers)


def idempotency_keys():
    """Found by its columns, since the model's name is internal."""
    [model] = [it for it in apps.get_models() if hasattr(it, "fingerprint")]
    return model.objects


def _browsers():
    admin = PlayerFactory(is_staff=True)
    admin.set_password("a long enough secret")
    admin.save()
    password = {"username": admin.username, "password": "a long enough secret"}
    details = {"birthdate": "1990-01-01", "email": "me@example.com"}
    made = Client().post("/register", {"username": "bot", **details}).json()
    yield "guest", _after("/trumps/start/", {})
    yield "password", _after("/account/sign-in/", password)
    yield (
        "playerID",
        _after("/account/sign-in/player-id/", {"player_id": made["playerID"]}),
    )


def _after(url, form):
    browser = Client()
    browser.post(url, form)
    return browser


def _session(browser):
    session, players = browser.session, get_user_model().objects
    player = players.values(*PLAYER_FIELDS).get(pk=session["_auth_user_id"])
    return {
        "cookie": settings.SESSION_COOKIE_NAME,
        "holds": dict(session),
        "data": Session.objects.get(pk=session.session_key).session_data,
        "player": player | {"id": str(player["id"])},
    }
