import re
from collections import Counter

import httpx
import pytest

from tests.live.ledger import history, replay, stock_up
from tests.live.nodes import DETAILS, at_once
from trumps.rules.shipped import shipped_id

pytestmark = pytest.mark.sweep


def post_at_once(nodes, path, player, body=None):
    def call(number):
        return nodes[number % 2].http.post(path, json=body, headers=player)

    return at_once(call)


def statuses(answers):
    return Counter(answer.status_code for answer in answers)


def test_a_session_begun_on_one_node_goes_on_at_the_other(nodes):
    with httpx.Client(follow_redirects=True) as browser:
        page = browser.get(f"{nodes[0].url}/trumps/").text
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)', page)[1]
        form = {"csrfmiddlewaretoken": token}
        browser.post(f"{nodes[1].url}/trumps/start/", data=form)
        assert "7 cards" in browser.get(f"{nodes[0].url}/trumps/deck/").text


def test_32_battles_at_once_each_play_a_card_of_their_own(nodes):
    player = nodes[0].register()
    deck = stock_up(nodes[0], player, 2)
    answers = post_at_once(nodes, "/battle", player, {"field": "size"})
    assert statuses(answers) == {200: 32}
    assert len({answer.json()["card"]["id"] for answer in answers}) == 32
    cards = nodes[1].http.get("/cards", headers=player).json()
    assert cards == replay(deck, history(nodes[1], player))


def test_32_purchases_at_once_all_arrive(nodes):
    player = nodes[0].register()
    bought = {a.json()["id"] for a in post_at_once(nodes, "/buy-card", player)}
    cards = nodes[1].http.get("/cards", headers=player).json()
    assert ({card["id"] for card in cards[:32]}, len(cards)) == (bought, 39)


def test_one_key_sent_32_times_at_once_acts_once(nodes):
    player = nodes[0].register()
    keyed = player | {"Idempotency-Key": "one"}
    answers = post_at_once(nodes, "/buy-card", keyed)
    assert statuses(answers) == {200: 32}
    assert len({answer.text for answer in answers}) == 1
    assert len(nodes[1].http.get("/cards", headers=player).json()) == 8


def test_one_username_wanted_32_times_at_once_goes_to_one(nodes):
    details = {"username": "wanted", **DETAILS}
    answers = post_at_once(nodes, "/register", {}, details)
    codes = Counter(answer.json().get("errorCode") for answer in answers)
    assert codes == {None: 1, 1: 31}


def test_32_guesses_at_once_each_turn_a_card_of_their_own(nodes):
    player = nodes[0].register()
    made = nodes[0].http.post("/api/v1/rounds", headers=player).json()
    path = f"/api/v1/rounds/{made['id']}/guesses"
    answers = post_at_once(nodes, path, player, {"guess": "AS"})
    assert statuses(answers) == {201: 32}
    assert len({answer.json()["card"] for answer in answers}) == 32
    again = post_at_once(nodes, path, player, {"guess": "AS", "position": 33})
    assert statuses(again) == {201: 1, 409: 31}


def test_32_starts_and_answers_at_once_each_act_once(nodes):
    teacher, pupil = nodes[0].register(), nodes[1].register()

    def post(path, player, **body):
        url = f"/api/v1/{path}"
        return nodes[0].http.post(url, json=body, headers=player).json()

    made = post("classes", teacher, name="7B")
    post("classes/join", pupil, code=made["join_code"], name="Ada")
    body = {"title": "Sorts", "activity": "predict", "attempts": 3}
    work = post(f"classes/{made['id']}/assignments", teacher, **body)
    path = f"/api/v1/assignments/{work['id']}/attempts"
    starts = post_at_once(nodes, path, pupil)
    assert statuses(starts) == {201: 1, 200: 31}
    path = f"/api/v1/sort/predictions/{starts[0].json()['predict']}/answers"
    answers = post_at_once(nodes, path, pupil, {"answer": "1", "position": 1})
    assert statuses(answers) == {201: 1, 409: 31}


def test_32_moves_at_once_play_one_round_and_keep_every_card(nodes):
    player = nodes[0].register()
    setup = {"pack": str(shipped_id("heroes")), "bots": ["easy"]}
    path = "/api/v1/trumps/matches"
    match = nodes[0].http.post(path, json=setup, headers=player).json()
    path = f"{path}/{match['id']}"
    move = {"stat": match["stats"][0]["name"], "round": match["round"]}
    answers = post_at_once(nodes, f"{path}/moves", player, move)
    assert sum(answer.is_success for answer in answers) == 1
    assert statuses(answers)[409] == 31
    after = nodes[1].http.get(path, headers=player).json()
    assert cards_in(after) == cards_in(match)


def cards_in(match):
    return match["pot"] + sum(seat["cards"] for seat in match["seats"])


def test_a_limit_is_counted_across_nodes(nodes):
    player = nodes[0].register()
    pack = {"name": "Tiny", "text": "Name,Legs\nOwl,2\nAnt,6"}
    answers = post_at_once(nodes, "/api/v1/trumps/packs", player, pack)
    # The limit is 5. It may be used twice, should the hour turn.
    assert 5 <= statuses(answers)[201] <= 10
    assert statuses(answers)[429] == 32 - statuses(answers)[201]


def test_an_account_can_be_deleted_while_it_plays(nodes):
    player = nodes[0].register()

    def call(number):
        path = "/api/v1/me/deletion" if number == 9 else "/buy-card"
        return nodes[number % 2].http.post(path, headers=player)

    assert statuses(at_once(call)).keys() - {200, 400} == {204}
