"""The routes that take a game, and a showdown with chips."""

import pytest

HILO = {"game": "omaha_hilo", "board": "4c7d8hKsQc"}


@pytest.fixture
def post(anonymous):
    def post(route, body, format="json"):
        return anonymous.post(f"/api/v1/poker/{route}", body, format=format)

    return post


def test_the_games_are_offered_as_data(anonymous):
    listed = anonymous.get("/api/v1/poker/games").json()["games"]

    games = {game["code"]: game for game in listed}
    assert games["omaha"]["most_players"] == {"4": 9, "5": 9, "6": 7}
    assert len(games["short_deck"]["deck"]) == 36
    assert games["short_deck"]["categories"][5:7] == ["full_house", "flush"]


def test_a_hand_is_read_by_its_game(post):
    answer = post("hand", HILO | {"cards": "Ah2d5s6s"}).json()

    assert answer["description"] == "Straight, eight high"
    assert answer["low"] == {
        "description": "8-7-4-2-A",
        "best_five": ["8H", "7D", "4C", "2D", "AH"],
    }


def test_a_hand_comes_with_how_it_may_be_misread(post):
    body = {"game": "omaha", "cards": "AhQsJd8c", "board": "Kh9h6h2h3c"}

    assert "makes no flush" in post("hand", body).json()["note"]


@pytest.mark.parametrize("format", ["json", "multipart"])
def test_a_showdown_with_chips_pays_each_pot(post, format):
    table = HILO | {
        "hands": ["Ah2dJs9s", "KcKdQsQd", ""],
        "names": ["Ann", "Bo", "Cy"],
        "chips": [10, 30, 5],
        "folded": [2],
    }

    answer = post("showdown", table, format).json()

    (pot,) = answer["pots"]
    assert (answer["payouts"], answer["returned"]) == ([12, 33, 0], [0, 20, 0])
    assert (answer["high_winners"], answer["low_winners"]) == ([1], [0])
    assert answer["hands"][2] is answer["lows"][1] is None
    assert (pot["amount"], pot["winners"]) == (25, [0, 1])
    assert [share["half"] for share in pot["shares"]] == ["high", "low"]
    assert "Ann has the best low" in pot["explanation"]


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("hand", {"cards": "AhKhQhJhTh", "game": "stud"}, "game"),
        ("hand", {"cards": "AhKhQhJhTh", "game": "omaha"}, "board"),
        ("hand", {"cards": "AhKhQhJh2h", "game": "short_deck"}, "cards"),
        ("showdown", {"hands": ["", ""], "chips": [1, 0.5]}, "chips"),
        ("showdown", {"hands": ["", ""], "folded": [-1]}, "folded"),
    ],
)
def test_bad_input_names_its_field(post, route, body, field):
    answer = post(route, body)

    assert (answer.status_code, list(answer.json()["errors"])) == (
        400,
        [field],
    )


def test_hi_lo_equity_has_scoops_and_both_halves(post):
    job = HILO | {"players": ["Ah2dJs9s", "As2cKcKd"]}

    first, second = post("equity", job).json()["players"]

    assert (first["equity"], first["high"], first["low"]) == (0.25, 0, 0.5)
    assert (second["equity"], second["scoops"]) == (0.75, 0)
