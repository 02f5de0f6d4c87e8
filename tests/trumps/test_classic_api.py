import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cardsite.players.models import Player
from tests.factories.battles import deck_with
from tests.factories.players import PlayerFactory
from trumps.services import decks

DETAILS = {"username": "Zoë", "birthdate": "1999-02-13", "email": "z@b.org"}


def error_code(response):
    assert response.status_code == 400
    assert response.json()["message"]
    return response.json()["errorCode"]


@pytest.mark.parametrize("path", ["/ping", "/ping/", "/ping?format=xml"])
def test_ping_answers_json_whatever_is_asked_for(client, path):
    response = client.get(path, headers={"accept": "text/html"})
    assert response.json() == {"status": "OK"}
    assert response["Cache-Control"] == "no-store"


@pytest.mark.parametrize("style", ["json", "multipart"])
def test_registering_gives_a_player_id_and_seven_cards(anonymous, style):
    answer = anonymous.post("/register", DETAILS, format=style).json()
    anonymous.credentials(HTTP_PLAYERID=answer["playerID"])
    assert len(answer["cards"]) == 7
    assert anonymous.get("/cards").json() == answer["cards"]
    assert anonymous.get("/profile").json() == DETAILS


def test_the_player_id_is_stored_only_as_a_hash(anonymous):
    player_id = anonymous.post("/register", DETAILS).json()["playerID"]
    assert player_id not in str(Player.objects.values().get())


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"username": None, "birthdate": "x", "email": ""}, 4),
        ({"username": "a\x00b"}, 4),
        ({"username": "\ud800"}, 4),
        ({"username": "x" * 65}, 4),
        ({"username": "a\tb"}, 4),
        ({"username": "\u3164"}, 4),
        ({"username": "\u0301"}, 4),
        ({"username": " STRASSE  1 ", "birthdate": "x"}, 1),
        ({"birthdate": "2001-02-30", "email": ""}, 5),
        ({"birthdate": "2999-01-01"}, 5),
        ({"email": "nowhere"}, 6),
        ({"email": ["z@b.org"]}, 6),
    ],
)
def test_registration_checks_in_the_promised_order(anonymous, changes, code):
    PlayerFactory(username="Straße 1")
    assert error_code(anonymous.post("/register", DETAILS | changes)) == code
    assert Player.objects.count() == 1


@pytest.mark.parametrize("path", ["/profile", "/cards", "/buy-card"])
@pytest.mark.parametrize("player_id", [None, "nonsense"])
def test_a_missing_or_unknown_player_is_code_2(anonymous, path, player_id):
    headers = {"playerid": player_id} if player_id else {}
    assert error_code(anonymous.get(path, headers=headers)) == 2


def test_a_cookie_does_not_open_the_classic_routes(signed_in):
    assert error_code(signed_in.get("/buy-card")) == 2


def test_an_account_made_elsewhere_gets_its_starter_deck(api):
    assert len(api.get("/cards").json()) == 7


@pytest.mark.parametrize("method", ["get", "post"])
def test_a_bought_card_goes_on_top(api, method):
    deck = api.get("/cards").json()
    card = getattr(api, method)("/buy-card").json()
    assert api.get("/next-card").json() == card
    assert api.get("/cards").json() == [card, *deck]


def test_head_buys_nothing(api):
    assert api.head("/buy-card").status_code == 200
    assert len(api.get("/cards").json()) == 7


def test_a_whole_number_is_written_without_a_point(api, player):
    deck_with(player, 1)
    assert b'"size":7.5,"popularity":5}' in api.get("/next-card").content


@pytest.mark.parametrize(
    ("strength", "outcome", "kept"),
    [(19, "win", 2), (20, "draw", 1), (21, "loss", 0)],
)
def test_a_battle_moves_cards_by_its_outcome(
    api, player, opponent, strength, outcome, kept
):
    deck_with(player, 3, strength=20)
    top, *rest = api.get("/cards").json()
    opponent(strength=strength)
    battle = api.post("/battle", {"field": "strength"}).json()
    assert (battle["outcome"], battle["card"]) == (outcome, top)
    bottom = [top, battle["opponentCard"]][:kept]
    assert api.get("/cards").json() == rest + bottom


def test_an_empty_deck_cannot_fight(api, player):
    deck_with(player, 0)
    assert api.get("/cards").json() == []
    assert error_code(api.get("/next-card")) == 3
    assert error_code(api.post("/battle", {"field": "size"})) == 3


def test_a_bad_field_changes_nothing(api):
    deck = api.get("/cards").json()
    assert error_code(api.post("/battle", {"field": "name"})) == 7
    assert api.get("/cards").json() == deck


def test_a_full_deck_can_only_win_more(api, player, opponent, monkeypatch):
    monkeypatch.setattr(decks, "LARGEST_DECK", 3)
    deck_with(player, 3)
    opponent(strength=0)
    assert error_code(api.post("/buy-card")) == 8
    api.post("/battle", {"field": "strength"})
    assert len(api.get("/cards").json()) == 4


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("{", "application/json"),
        ("[]", "application/json"),
        ("x", "text/csv"),
        ('{"field": "size"}', "application/x-www-form-urlencoded"),
    ],
)
def test_an_unreadable_body_is_code_9(api, body, kind):
    assert error_code(api.post("/battle", body, content_type=kind)) == 9


def test_a_wrong_method_is_405_with_code_10(api):
    response = api.get("/battle")
    assert (response.status_code, response.json()["errorCode"]) == (405, 10)
    assert "POST" in response["Allow"]


def test_a_turn_takes_the_same_queries_with_any_deck(api_for, opponent):
    opponent(strength=0)
    counts = set()
    for size in (2, 300):
        api = api_for(deck_with(PlayerFactory(), size).player)
        with CaptureQueriesContext(connection) as queries:
            api.post("/battle", {"field": "strength"})
        counts.add(len(queries))
    assert len(counts) == 1
