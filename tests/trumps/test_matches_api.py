from uuid import uuid4

import pytest

from tests.factories.matches import (
    LADDER,
    match_between,
    run_out_the_clock,
)
from tests.factories.packs import StoredPackFactory, as_json
from tests.factories.players import PlayerFactory
from trumps.models.matches import Match

MATCHES = "/api/v1/trumps/matches"
HIGH_AND_LOW = [[9, 8, 7, 6, 5], [0, 1, 2, 3, 4]]


@pytest.fixture
def pack(player):
    return StoredPackFactory(player=player, contents=LADDER)


@pytest.fixture
def create(api, pack):
    return lambda **body: api.post(
        MATCHES, {"pack": pack.pk, **body}, format="json"
    )


@pytest.fixture
def friend(db):
    return PlayerFactory(username="grace")


@pytest.fixture
def friend_api(api_for, friend):
    return api_for(friend)


@pytest.fixture
def match_id(player, friend):
    return match_between(player, friend, piles=HIGH_AND_LOW)


@pytest.fixture
def url(match_id):
    return f"{MATCHES}/{match_id}"


def move(api, url, stat, round=1):
    return api.post(f"{url}/moves", {"stat": stat, "round": round})


def sizes(match):
    return [seat["cards"] for seat in match["seats"]]


def refusal(response):
    return response.status_code, response.json()["code"]


def test_a_match_against_bots_starts_at_once_on_your_turn(create, player):
    response = create(bots=["easy", "hard"])
    match = response.json()
    assert (response.status_code, match["status"]) == (201, "playing")
    assert (match["round"], match["your_turn"], match["pot"]) == (1, True, 0)
    assert (match["round_limit"], match["turn_seconds"]) == (30, 60)
    assert [(s["name"], s["cards"]) for s in match["seats"]] == [
        (player.name, 4),
        ("Easy bot 2", 3),
        ("Hard bot 3", 3),
    ]
    assert match["your_card"] in as_json(LADDER)["cards"]


def test_a_form_body_repeats_the_field_for_each_bot(api, pack):
    match = api.post(MATCHES, {"pack": pack.pk, "bots": ["easy", "easy"]})
    assert len(match.json()["seats"]) == 3


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "open_seats"),
        ({"bots": ["easy"] * 3, "open_seats": 3}, "open_seats"),
        ({"bots": ["easy"] * 6}, "bots"),
        ({"bots": ["genius"]}, "bots"),
        ({"bots": [{"a": 1}]}, "bots"),
        ({"open_seats": -1}, "open_seats"),
        ({"open_seats": 1, "round_limit": 0}, "round_limit"),
        ({"open_seats": 1, "round_limit": 501}, "round_limit"),
        ({"open_seats": 1, "turn_seconds": 10**30}, "turn_seconds"),
        ({"open_seats": 1, "pack": "heroes"}, "pack"),
    ],
)
def test_bad_settings_name_their_field_and_make_nothing(create, body, field):
    response = create(**body)
    assert (response.status_code, *response.json()["errors"]) == (400, field)
    assert not Match.objects.exists()


def test_a_match_has_no_more_seats_than_cards(create, player):
    animals = StoredPackFactory(player=player)
    response = create(pack=animals.pk, open_seats=4)
    assert "only 4 cards" in response.json()["errors"]["pack"][0]


def test_someone_elses_pack_can_be_played_only_if_it_is_shared(create):
    private, shared = StoredPackFactory(), StoredPackFactory(shared=True)
    assert create(pack=private.pk, open_seats=1).status_code == 404
    assert create(pack=shared.pk, open_seats=1).status_code == 201


def test_a_match_keeps_the_pack_that_it_began_with(create, pack, api):
    url = f"{MATCHES}/{create(bots=['easy']).json()['id']}"
    pack.delete()
    assert api.get(f"{url}/pack").json() == as_json(LADDER)
    assert move(api, url, "Height").status_code == 200


def test_a_match_waits_until_no_seat_is_open(create, api, friend_api):
    match = create(open_seats=1).json()
    url = f"{MATCHES}/{match['id']}"
    assert (match["status"], match["your_card"]) == ("waiting", None)
    assert match["invite_url"].endswith(f"/trumps/matches/{match['id']}/join/")
    assert refusal(move(api, url, "Height")) == (409, "not_started")
    joined = friend_api.post(f"{url}/join").json()
    assert (joined["status"], joined["your_seat"]) == ("playing", 1)


def test_joining_twice_takes_one_seat(create, friend_api):
    url = f"{MATCHES}/{create(open_seats=2).json()['id']}/join"
    friend_api.post(url)
    kinds = [seat["kind"] for seat in friend_api.post(url).json()["seats"]]
    assert kinds == ["person", "person", "open"]


def test_nobody_joins_a_full_or_unknown_match(url, stranger):
    assert refusal(stranger.post(f"{url}/join")) == (409, "already_started")
    assert stranger.post(f"{MATCHES}/{uuid4()}/join").status_code == 404


def test_leaving_opens_the_seat_and_the_last_to_leave_ends_the_match(
    create, api, friend_api
):
    url = f"{MATCHES}/{create(open_seats=2).json()['id']}"
    friend_api.post(f"{url}/join")
    assert api.post(f"{url}/leave").status_code == 204
    assert friend_api.get(url).json()["seats"][0]["kind"] == "open"
    friend_api.post(f"{url}/leave")
    assert not Match.objects.exists()


def test_nobody_leaves_after_the_deal(api, url):
    assert refusal(api.post(f"{url}/leave")) == (409, "already_started")


def test_the_host_can_give_the_open_seats_to_bots(create, api):
    url = f"{MATCHES}/{create(open_seats=2).json()['id']}"
    match = api.post(f"{url}/start", {"bot": "hard"}).json()
    assert (match["status"], sizes(match)) == ("playing", [4, 3, 3])


def test_only_the_host_can_start_without_the_latecomers(
    create, api, friend_api
):
    url = f"{MATCHES}/{create(open_seats=3, bots=['easy']).json()['id']}"
    friend_api.post(f"{url}/join")
    assert friend_api.post(f"{url}/start").status_code == 409
    names = [s["name"] for s in api.post(f"{url}/start").json()["seats"]]
    assert names[1:] == ["grace", "Easy bot 3"]


def test_the_host_cannot_start_alone(create, api):
    url = f"{MATCHES}/{create(open_seats=1).json()['id']}"
    assert api.post(f"{url}/start").status_code == 409
    assert len(api.get(url).json()["seats"]) == 2


def test_a_move_shows_everyone_the_round(api, friend_api, url):
    match = move(api, url, "height").json()
    assert (match["round"], sizes(match)) == (2, [6, 4])
    (shown,) = friend_api.get(url).json()["recent_rounds"]
    assert (shown["stat"], shown["picker"], shown["winner"]) == (
        "Height",
        0,
        0,
    )
    assert [(c["card"]["name"], c["value"]) for c in shown["cards"]] == [
        ("Rung 9", 9),
        ("Rung 0", 0),
    ]


def test_a_tie_fills_the_pot(api, url):
    match = move(api, url, "Wheels").json()
    assert (match["pot"], match["your_turn"]) == (2, True)
    assert match["recent_rounds"][0]["winner"] is None


def test_no_answer_holds_a_card_that_is_still_face_down(api, url):
    answers = [move(api, url, "Height"), api.get(f"{url}/rounds")]
    text = "".join(answer.text for answer in [*answers, api.get(MATCHES)])
    assert {n for n in range(10) if f"Rung {n}" in text} == {9, 0, 8}


def test_a_move_out_of_turn_or_sent_twice_is_refused(api, friend_api, url):
    assert refusal(move(friend_api, url, "Price")) == (409, "out_of_turn")
    move(api, url, "Height")
    assert refusal(move(api, url, "Height")) == (409, "stale_round")
    assert sizes(api.get(url).json()) == [6, 4]


def test_an_unknown_stat_costs_no_turn(api, url):
    assert refusal(move(api, url, "Colour")) == (400, "invalid_stat")
    assert api.get(url).json()["round"] == 1


def test_bots_play_until_it_is_a_persons_turn(api, player):
    piles = [[0, 1, 2, 9, 3], [4, 5, 6, 7, 8]]
    match_id = match_between(player, bots=["easy"], piles=piles)
    match = move(api, f"{MATCHES}/{match_id}", "Height").json()
    assert match["your_turn"] or match["status"] == "finished"
    assert match["recent_rounds"][1]["picker"] == 1
    assert sum(sizes(match)) + match["pot"] == 10


def test_a_match_is_played_to_its_end_and_listed_round_by_round(api, url):
    for round in range(1, 6):
        match = move(api, url, "Height", round).json()
    assert (match["status"], match["outcome"]) == ("finished", "win")
    assert (match["your_card"], match["deadline"]) == (None, None)
    assert refusal(move(api, url, "Height", 6)) == (409, "match_over")
    page = api.get(f"{url}/rounds", {"page_size": 3}).json()
    rounds = page["results"] + api.get(page["next"]).json()["results"]
    assert [row["number"] for row in rounds] == [5, 4, 3, 2, 1]


def test_an_unchanged_match_is_a_304_for_two_queries(
    api, friend_api, url, django_assert_num_queries
):
    known = {"If-None-Match": friend_api.get(url)["ETag"]}
    with django_assert_num_queries(2):  # The playerID, then the stamp.
        assert friend_api.get(url, headers=known).status_code == 304
    move(api, url, "Height")
    assert friend_api.get(url, headers=known).json()["round"] == 2


def test_a_poll_plays_the_turn_that_has_timed_out(friend_api, url, match_id):
    run_out_the_clock(match_id)
    match = friend_api.get(url, headers={"If-None-Match": '"old"'}).json()
    assert (match["round"], sizes(match)) == (2, [6, 4])
    assert match["recent_rounds"][0]["timed_out"]


def test_a_move_after_the_timer_is_stale(api, url, match_id):
    run_out_the_clock(match_id)
    assert refusal(move(api, url, "Price")) == (409, "stale_round")
    assert api.get(url).json()["recent_rounds"][0]["stat"] == "Height"


def test_resigning_loses_once(api, friend_api, url):
    match = friend_api.post(f"{url}/resign").json()
    assert (match["outcome"], match["pot"]) == ("loss", 5)
    assert match["seats"][1]["resigned"]
    assert refusal(api.post(f"{url}/resign")) == (409, "match_over")
    assert api.get(url).json()["outcome"] == "win"


def test_both_players_asking_for_a_rematch_meet_in_one(api, friend_api, url):
    assert api.post(f"{url}/rematch").status_code == 409
    known = {"If-None-Match": api.post(f"{url}/resign")["ETag"]}
    offered = friend_api.post(f"{url}/rematch").json()
    assert offered["status"] == "waiting"
    assert api.get(url, headers=known).json()["rematch"] == offered["id"]
    taken = api.post(f"{url}/rematch").json()
    assert (taken["id"], taken["status"]) == (offered["id"], "playing")


def test_a_rematch_keeps_the_bots_and_settings(create, api):
    first = create(bots=["hard"], round_limit=7, turn_seconds=9).json()
    api.post(f"{MATCHES}/{first['id']}/resign")
    again = api.post(f"{MATCHES}/{first['id']}/rematch").json()
    kept = ["seats", "round_limit", "turn_seconds", "stats", "status"]
    assert [again[key] for key in kept] == [first[key] for key in kept]


def test_your_matches_are_listed_newest_first_at_a_fixed_cost(
    api, player, friend, django_assert_num_queries
):
    ids = [str(match_between(player, friend)) for _ in range(4)]
    match_between(friend, bots=["easy"])
    with django_assert_num_queries(4):
        listed = api.get(MATCHES).json()["results"]
    assert [match["id"] for match in listed] == ids[::-1]
    assert listed[0]["players"] == [player.name, "grace"]
    assert (listed[0]["your_turn"], listed[0]["outcome"]) == (True, None)


@pytest.mark.parametrize("route", ["", "/rounds", "/pack"])
def test_a_stranger_sees_nothing_of_a_match(stranger, url, route):
    assert stranger.get(url + route).status_code == 404


@pytest.mark.parametrize(
    "route", ["moves", "resign", "leave", "start", "rematch"]
)
def test_a_stranger_changes_nothing_in_a_match(stranger, url, route):
    body = {"stat": "Height", "round": 1}
    assert stranger.post(f"{url}/{route}", body).status_code == 404
