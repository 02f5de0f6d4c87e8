from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from game.models.rounds import StoredRound
from game.rules.stacks.published import PUBLISHED
from game.services.rounds import record_guess

MNEMONICA = PUBLISHED["mnemonica"].codes.split()


def start(api, **body):
    response = api.post("/api/v1/rounds", body, format="json")
    assert response.status_code == 201, response.json()
    return response.json()


def guess(api, round_, **body):
    return api.post(f"/api/v1/rounds/{round_['id']}/guesses", body)


def hidden_cards(round_):
    return StoredRound.objects.get(pk=round_["id"]).codes.split()


def memorise(api, size, misses=0):
    round_ = start(api, kind="memorise", size=size)
    api.post(f"/api/v1/rounds/{round_['id']}/recall")
    cards = round_["study_cards"]
    for at, card in enumerate(cards):
        guess(api, round_, guess=cards[at - 1] if at < misses else card)
    return round_["id"]


def test_a_round_is_a_shuffled_deck_by_default(api):
    round_ = start(api)
    assert (round_["size"], round_["remaining"]) == (52, 52)
    assert len(set(hidden_cards(round_))) == 52


def test_a_guess_turns_over_one_card_and_no_other(api):
    round_ = start(api, cards="3H KS")
    response = guess(api, round_, value="3", suit="Hearts")
    result = response.json()
    assert (result["response"], result["card"]) == ("3 of Hearts", "3H")
    assert (result["correct"], result["feedback"]) == (True, "Correct!")
    assert result["round"]["percent_correct"] == 100
    for shown in [response, api.get("/api/v1/rounds")]:
        assert b"KS" not in shown.content


def test_a_guess_reads_none_of_the_guesses_before_it(api, player):
    round_ = start(api, cards="3H KS 2D")
    guess(api, round_, guess="3H")
    with CaptureQueriesContext(connection) as queries:
        assert record_guess(player, round_["id"], "KS").correct
    assert not [q for q in queries if 'FROM "game_storedguess"' in q["sql"]]


def test_a_finished_blind_round_is_set_against_chance(api):
    round_ = start(api, cards=["3H", "KS"])
    guess(api, round_, guess="3H")
    summary = guess(api, round_, guess="3H").json()["round"]
    assert summary["finished"]
    assert summary["chance"] == {
        "at_random": 1,
        "never_naming_seen": 1.5,
        "wasted": [2],
    }
    assert guess(api, round_, guess="KS").json()["code"] == "round_over"


def test_a_repeated_position_is_one_guess(api):
    round_ = start(api, size=3)
    guess(api, round_, guess="3H", position=1)
    again = guess(api, round_, guess="3H", position=1)
    assert (again.status_code, again.json()["code"]) == (409, "stale_position")
    assert StoredRound.objects.get().guessed == 1


@pytest.mark.parametrize(
    "body",
    [{}, {"guess": "banana"}, {"value": "3"}, {"value": "3", "suit": "X"}],
)
def test_a_guess_that_is_no_card_costs_no_turn(api, body):
    response = guess(api, start(api, size=3), **body)
    assert (response.status_code, *response.json()["errors"]) == (400, "guess")
    assert StoredRound.objects.get().guessed == 0


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"size": 521}, "size"),
        ({"cards": ""}, "cards"),
        ({"cards": "AS", "size": 1}, "size"),
        ({"cards": "AS", "kind": "memorise"}, "kind"),
        ({"cut": True}, "cut"),
        ({"stack": "aronson", "first": 9, "last": 3}, "first"),
        ({"stack": "aronson", "first": 52, "cut": True}, "cut"),
    ],
)
def test_a_round_that_makes_no_sense_names_the_field(api, body, field):
    response = api.post("/api/v1/rounds", body, format="json")
    assert (response.status_code, *response.json()["errors"]) == (400, field)


def test_a_round_is_its_players_alone(api, stranger):
    round_ = start(api, size=3)
    assert stranger.get(f"/api/v1/rounds/{round_['id']}").status_code == 404
    assert guess(stranger, round_, guess="3H").status_code == 404


def test_memorised_cards_show_only_until_the_recall_begins(api):
    round_ = start(api, kind="memorise", size=4)
    assert round_["study_cards"] == hidden_cards(round_)
    assert guess(api, round_, guess="3H").json()["code"] == "still_studying"
    url = f"/api/v1/rounds/{round_['id']}/recall"
    recall = api.post(url).json()
    assert recall["study_cards"] is None
    assert api.post(url).json()["study_seconds"] == recall["study_seconds"]


def test_a_personal_best_is_the_most_recalled_then_the_quickest(api):
    flawed, slow, quick = (memorise(api, 2, misses) for misses in (1, 0, 0))
    other_size = memorise(api, 3, misses=1)
    for seconds, round_id in enumerate([flawed, quick, slow]):
        StoredRound.objects.filter(pk=round_id).update(study_seconds=seconds)
    bests = api.get("/api/v1/rounds/bests").json()["bests"]
    assert [best["id"] for best in bests] == [quick, other_size]


def test_a_round_with_nothing_recalled_is_no_best(api):
    memorise(api, 2, misses=2)
    assert api.get("/api/v1/rounds/bests").json()["bests"] == []


@pytest.mark.parametrize(
    ("body", "seconds"),
    [({"milliseconds": 4200}, 4.2), ({"milliseconds": 99_000}, 10), ({}, 10)],
)
def test_the_device_times_the_study_within_the_rounds_age(
    api, monkeypatch, body, seconds
):
    round_ = start(api, kind="memorise", size=1)
    later = StoredRound.objects.get().created + timedelta(seconds=10)
    monkeypatch.setattr(timezone, "now", lambda: later)
    recall = api.post(f"/api/v1/rounds/{round_['id']}/recall", body)
    assert recall.json()["study_seconds"] == seconds


def test_a_range_of_a_stack_is_recited_in_order(api):
    round_ = start(api, stack="mnemonica", first=14, last=26)
    assert hidden_cards(round_) == MNEMONICA[13:26]
    assert round_["stack_position"] == 14


def test_after_a_cut_the_recital_goes_round_to_the_card_cut_to(api):
    round_ = start(api, stack="mnemonica", cut=True)
    cut = MNEMONICA.index(round_["cut_card"])
    assert hidden_cards(round_) == MNEMONICA[cut + 1 :] + MNEMONICA[:cut]
    assert round_["stack_position"] == (cut + 1) % 52 + 1
