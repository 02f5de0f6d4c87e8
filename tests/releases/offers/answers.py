"""What the OpenAPI document leaves out: headers, downloads and errors."""

import csv
import json

from django.test import Client

from tests.factories.players import PlayerFactory
from tests.releases import snapshots
from tests.releases.offers.pages import signed_in
from tests.site.world import furnish

DOCS = snapshots.ROOT / "docs"
DOWNLOADS = [
    "/ready",
    "/api/v1/me/export",
    "/api/v1/stacks/mnemonica/export",
    "/api/v1/drills/answers/export",
    "/api/v1/trumps/packs/{pack_id}/export",
    "/api/v1/classes/{class_id}/results/export",
    "/guess/stacks/mnemonica/export/",
    "/guess/stacks/{key}/answers/",
    "/guess/drills/answers/",
    "/sort/growth.csv",
    "/trumps/packs/{pack_id}/export/",
]
BOM = "\ufeff"
# Its keys are data, which differ from one question to the next.
OPEN_ENDED = "question.choices."
DETAILS = {"birthdate": "1990-01-01", "email": "me@example.com"}
# Their values are promised. Of any other header, only its presence is.
EXACT = [
    "Access-Control-Allow-Origin",
    "Content-Disposition",
    "Content-Type",
    "Idempotency-Window",
    "Idempotent-Replayed",
    "WWW-Authenticate",
]
LISTS = [
    "Access-Control-Allow-Headers",
    "Access-Control-Allow-Methods",
    "Access-Control-Expose-Headers",
    "Allow",
    "Cache-Control",
]


def describe():
    player = PlayerFactory()
    ids, browser = furnish(player), signed_in(player)
    answers = {it: browser.get(it.format(**ids)) for it in DOWNLOADS}
    answers |= dict(_calls()) | dict(_polls(browser, ids["match_id"]))
    return {
        **{name: _answer(answer) for name, answer in answers.items()},
        "manual": _manual(browser),
        "cookies": _cookies(),
    }


def _calls():
    anyone = Client(headers={"origin": "http://localhost:3000"})
    asks = {"access-control-request-method": "POST"}
    yield "a preflight", anyone.options("/battle", headers=asks)
    yield "a trailing slash", anyone.get("/ping/")
    yield "no route", anyone.get("/api/v1/nowhere")
    for url in ["/profile", "/api/v1/me"]:
        yield f"{url} with no player", anyone.get(url)
    made = anyone.post("/register", {"username": "pinned", **DETAILS})
    me = Client(headers={"playerid": made.json()["playerID"]})
    for url in ["/buy-card", "/api/v1/rounds"]:
        yield from _changes(me, url)


def _changes(me, url):
    def post(key, body):
        headers = {"idempotency-key": key}
        return me.post(url, body, "application/json", headers=headers)

    post(url, {})
    yield f"{url} retried", post(url, {})
    yield f"{url} with a used key", post(url, {"size": 3})
    yield f"{url} with a bad key", post("é", {})
    yield f"{url} with a bad body", post("new", "{")
    yield f"{url} with the wrong method", me.put(url)


def _polls(browser, match_id):
    url = f"/api/v1/trumps/matches/{match_id}"
    yield "a match", (first := browser.get(url))
    known = {"if-none-match": first.get("ETag", "")}
    yield "an unchanged match", browser.get(url, headers=known)


def _answer(answer):
    return {
        "status": answer.status_code,
        **{name: answer[name] for name in EXACT if name in answer},
        **{name: answer[name].split(", ") for name in LISTS if name in answer},
        **({"ETag": "present"} if "ETag" in answer else {}),
        **_body(answer.get("Content-Type", ""), answer.getvalue().decode()),
    }


def _body(kind, text):
    if "csv" in kind:
        columns = next(csv.reader(text.removeprefix(BOM).splitlines()))
        return {"BOM": text[0] == BOM, "columns": dict(enumerate(columns, 1))}
    if "json" not in kind or not text:
        return {}
    body = json.loads(text)
    codes = {it: body[it] for it in ["code", "errorCode"] if it in body}
    return codes | {"keys": sorted(set(_keys(body)))}


def _keys(value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from _keys(item, path)
    elif isinstance(value, dict) and not path.endswith(OPEN_ENDED):
        for key, item in value.items():
            yield path + key
            yield from _keys(item, f"{path}{key}.")


def _manual(browser):
    names = {file.stem for file in DOCS.glob("*.md")}
    for release in snapshots.RELEASES:
        names.update(snapshots.read(release, "answers")["manual"])
    found = {it: browser.get(f"/docs/{it}/", follow=True) for it in names}
    return sorted(it for it in names if found[it].status_code == 200)


def _cookies():
    guest = Client()
    guest.post("/trumps/start/")
    return sorted(guest.cookies)
