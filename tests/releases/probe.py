"""Prints what the environment does to a site that starts from its WSGI entry.

offers/settings.py runs it, since settings are read once in a process.
"""

import json
import re
import sys
import time
from importlib import import_module
from pathlib import Path
from secrets import token_hex

import httpx
from django.conf import settings
from django.core import mail, signing
from django.core.management import call_command
from django.db import connection

EMAIL = "ada@cards.test"
FILES = ["cardsite.sqlite3", "secret-key"]
MOST_TRIES = 6


def defaults(application, folder):
    connection.ensure_connection()
    visitor = _visitor(application, "localhost")
    return {
        "CARDSITE_DATA_DIR": [it for it in FILES if (folder / it).exists()],
        "CARDSITE_SECRET_KEY": _signs_with(
            (folder / "secret-key").read_text()
        ),
        "CARDSITE_ALLOWED_HOSTS": _hosts(application),
        "CARDSITE_HSTS_SECONDS": _hsts(visitor),
        "CARDSITE_EMAIL_URL": visitor.get("/account/reset/").status_code,
        "CARDSITE_EMAIL_FROM": settings.DEFAULT_FROM_EMAIL,
        "CARDSITE_DEBUG": settings.DEBUG,
    }


def effects(application, folder):
    call_command("migrate", verbosity=0)
    call_command("backup")
    visitor = _visitor(application, "cards.test")
    return {
        "CARDSITE_DATA_DIR": any(folder.glob("data/backups/*")),
        "DATABASE_URL": (folder / "given.sqlite3").exists(),
        "CARDSITE_SECRET_KEY": _signs_with("the given key"),
        "CARDSITE_ALLOWED_HOSTS": _hosts(application),
        "CARDSITE_HSTS_SECONDS": _hsts(visitor),
        "CARDSITE_DEBUG": settings.DEBUG,
        **_limits(visitor),
        **_reset_by_email(visitor),
        "CARDSITE_PROXIES": _behind_a_proxy(visitor),
    }


def policy(application, folder):
    call_command("migrate", verbosity=0)
    visitor = _visitor(application, "localhost")
    token = {"authorization": "Bearer the token"}
    answers = {
        "CARDSITE_URL_PREFIX": visitor.get("/ping"),
        "CARDSITE_SIGN_IN": visitor.get("/cards/sort/"),
        "CARDSITE_SIGN_UP": _register(visitor, "/cards"),
        "CARDSITE_HIDDEN_ROOMS": visitor.get("/cards/api/v1/poker/hand"),
        "CARDSITE_METRICS_TOKEN": visitor.get("/cards/metrics", headers=token),
    }
    return {name: answer.status_code for name, answer in answers.items()}


def _visitor(application, host):
    return httpx.Client(
        transport=httpx.WSGITransport(application),
        base_url=f"https://{host}",
        headers={"x-forwarded-proto": "https", "origin": f"https://{host}"},
    )


def _signs_with(key):
    return signing.Signer().sign("x") == signing.Signer(key=key).sign("x")


def _hosts(application):
    hosts = ["localhost", "127.0.0.1", "[::1]", "cards.test", "other.test"]
    return {
        host: _visitor(application, host).get("/ping").status_code
        for host in hosts
    }


def _hsts(visitor):
    return visitor.get("/ping").headers.get("strict-transport-security")


def _allowed(send):
    """How many tries go through, and whether the next is told to wait."""
    for count in range(MOST_TRIES):
        if (answer := send()).status_code == 429:
            return {"allows": count, "waits": "retry-after" in answer.headers}
        assert answer.status_code < 400, answer.text
    return {"allows": MOST_TRIES}


def _register(visitor, prefix="", **options):
    body = {"birthdate": "1990-01-01", "email": EMAIL}
    body["username"] = token_hex(4)
    return visitor.post(f"{prefix}/register", json=body, **options)


def _limits(visitor):
    elsewhere = {"x-forwarded-for": "192.0.2.1"}
    player_id = _register(visitor, headers=elsewhere).json()["playerID"]

    def post(route, **body):
        me = {"playerid": player_id}
        return visitor.post(f"/api/v1/{route}", json=body, headers=me)

    post("me/password", password="a long enough secret")
    pack = "Name,Legs\nOwl,2\nElk,4\n"
    job = {"players": ["AhKh", "QsQd"], "board": "2c 3c 4d 9s"}
    sends = {
        "CARDSITE_NEW_PLAYERS_PER_HOUR": lambda: _register(visitor),
        "CARDSITE_UPLOADS_PER_HOUR": lambda: post(
            "trumps/packs", name="A", text=pack
        ),
        "CARDSITE_EQUITY_JOBS_PER_MINUTE": lambda: post("poker/equity", **job),
    }
    return {variable: _allowed(send) for variable, send in sends.items()}


def _reset_by_email(visitor):
    asking = visitor.get("/account/reset/")
    form = {
        "email": EMAIL,
        "csrfmiddlewaretoken": visitor.cookies["csrftoken"],
    }
    limit = _allowed(lambda: visitor.post("/account/reset/", data=form))
    link = re.search(r"https://\S+", mail.outbox[0].body)[0]
    choosing = visitor.get(link, follow_redirects=True)
    return {
        "CARDSITE_RESET_EMAILS_PER_HOUR": limit,
        "CARDSITE_EMAIL_FROM": mail.outbox[0].from_email,
        "CARDSITE_EMAIL_URL": {
            "/account/reset/": _inputs(asking),
            "the link": _inputs(choosing),
        },
    }


def _inputs(page):
    return re.findall(r'<input[^>]* name="(\w+)"', page.text)


def _behind_a_proxy(visitor):
    plain = {"x-forwarded-proto": "http"}
    elsewhere = {"x-forwarded-for": "192.0.2.2"}
    return {
        "/ping by HTTP": visitor.get("/ping", headers=plain).status_code,
        "/ready by HTTP": visitor.get("/ready", headers=plain).status_code,
        "another address": _register(visitor, headers=elsewhere).status_code,
        "secure cookies": [it.name for it in visitor.cookies.jar if it.secure],
    }


if __name__ == "__main__":
    # Limits count by the clock's minute, which must not turn meanwhile.
    now = time.time()
    time.time = lambda: now
    entry = import_module("cardsite.wsgi").application
    probe = globals()[sys.argv[1]]
    print(json.dumps(probe(entry, Path(sys.argv[2]))))
