"""The routes that need no player: hand, showdown, equity and range."""

import json

import pytest

from cardsite.players import rate_limits

LONG_JOB = {"players": ["random"] * 3}


@pytest.fixture
def post(anonymous):
    def post(route, body, format="json"):
        return anonymous.post(f"/api/v1/poker/{route}", body, format=format)

    return post


@pytest.mark.parametrize("cards", ["As2h3d4c5s", ["A♠", "2H", "3d 4c", "S5"]])
def test_a_hand_is_read_from_a_string_or_an_array(post, cards):
    assert post("hand", {"cards": cards}).json() == {
        "category": "straight",
        "description": "Straight, five high",
        "best_five": ["5S", "4C", "3D", "2H", "AS"],
        "highest_card": "5S",
    }


@pytest.mark.parametrize("format", ["json", "multipart"])
def test_a_showdown_names_the_winners_and_says_why(post, format):
    table = {"hands": ["Qh4h", "Kd8d"], "board": "9c7s5h5s3c"}

    answer = post("showdown", table, format).json()

    assert answer["winners"] == [1]
    assert answer["hands"][1]["best_five"] == ["5S", "5H", "KD", "9C", "8D"]
    assert answer["explanation"].endswith("king kicker beats the queen.")


def test_equity_is_exact_in_whole_counts(post):
    answer = post("equity", {"players": [["AH", "KH"], "QsQd"]}).json()

    assert (answer["exact"], answer["total"]) == (True, 1712304)
    assert answer["players"][0] == {
        "equity": pytest.approx(0.4621445725),
        "wins": 787966,
        "ties": 6732,
        "win_rate": pytest.approx(787966 / 1712304),
        "tie_rate": pytest.approx(6732 / 1712304),
        "notes": [],
        "margin": 0,
        "combinations": 1,
        "breakdown": None,
    }


def test_a_breakdown_has_what_the_page_draws(post):
    job = {"players": ["3s3d", "Ah9c"], "board": "KcKd8h8s", "breakdown": True}

    found = post("equity", job).json()["players"][0]["breakdown"]

    assert found["outs"] == ["3C", "3H"]
    assert found["next_cards"]["8C"] == 0.5
    assert found["categories"]["full_house"] == pytest.approx(6 / 44)
    assert found["starting_hands"] == {"33": pytest.approx(4 / 44)}


def test_a_range_leaves_out_what_its_games_deck_lacks(post):
    answer = post("range", {"range": "22+", "game": "short_deck"}).json()

    assert (answer["range"], answer["combinations"]) == ("66+", 54)


def test_a_range_comes_back_in_its_short_form(post):
    assert post("range", {"range": "QQ+, AKs:0.5, QQ:0"}).json() == {
        "range": "KK+, AKs:0.5",
        "pio": "AA,KK,AKs:0.5",
        "brackets": "AA-KK,[50]AKs[/50]",
        "uneven": {},
        "notes": [],
        "combinations": 16,
        "percent": pytest.approx(1400 / 1326),
        "starting_hands": {"AA": 1, "AKs": 0.5, "KK": 1},
    }


@pytest.mark.parametrize(
    ("route", "body", "code", "field"),
    [
        ("hand", {"cards": "AsAs3d4c5s"}, "repeated_card", "cards"),
        ("hand", {"cards": "As"}, "invalid_hand", "cards"),
        ("showdown", {"hands": ["AhKh", "Qx"], "board": "2c3c4c"},
         "invalid_card", "hands"),
        ("showdown", {"hands": [["AH", 7], None]}, "invalid", "hands"),
        ("equity", {"players": ["AA", "K\0\ud800"]}, "invalid_range",
         "players"),
        ("equity", {"players": ["AA"] * 3}, "impossible_deal", "players"),
        ("equity", {"players": ["AA"] * 10}, "invalid", "players"),
        ("equity", {"players": ["AA", "KK"], "board": "2c"}, "invalid_hand",
         "board"),
        ("range", {"range": "AKx"}, "invalid_range", "range"),
    ],
)  # fmt: skip
def test_bad_input_names_its_field(anonymous, route, body, code, field):
    answer = anonymous.post(
        f"/api/v1/poker/{route}",
        json.dumps(body),
        content_type="application/json",
    )

    assert (answer.status_code, answer.json()["code"]) == (400, code)
    assert list(answer.json()["errors"]) == [field]


def test_a_busy_server_refuses_long_jobs_and_does_short_ones(
    post, client, busy, settings, monkeypatch
):
    monkeypatch.setattr(rate_limits, "time", lambda: 600)
    settings.EQUITY_JOBS_PER_MINUTE = 1  # Neither refusal spends it.
    long = post("equity", LONG_JOB)
    page = client.get("/poker/equity/?p1=random&p2=random&p3=random")
    short = post("equity", {"players": ["AA", "KK"]})

    assert [r.status_code for r in (long, page, short)] == [503, 503, 200]
    assert long["Retry-After"] == page["Retry-After"] == "2"


def test_a_long_job_is_an_estimate(post, monkeypatch):
    monkeypatch.setattr("poker.rules.equity.sampling.BATCH_SIZE", 500)

    answer = post("equity", LONG_JOB).json()

    assert not answer["exact"]
    assert answer["players"][0]["margin"] > 0


def test_half_typed_input_is_not_counted(post, client, settings):
    settings.EQUITY_JOBS_PER_MINUTE = 0

    assert post("equity", {"players": ["AA", "K"]}).status_code == 400
    assert client.get("/poker/equity/?p1=AA&p2=K").status_code == 200


def test_pages_and_api_are_held_to_the_rate_limit(post, client, settings):
    settings.EQUITY_JOBS_PER_MINUTE = 0

    assert post("equity", {"players": ["AA", "KK"]}).status_code == 429
    assert client.get("/poker/equity/").status_code == 429


def test_long_planning_waits_its_turn(post, busy, monkeypatch):
    monkeypatch.delattr("poker.services.equity.plan_equity")
    job = {"players": ["AA****", "******ds"], "game": "omaha"}

    assert post("equity", job).status_code == 503


def test_pot_odds_stand_beside_equity(post):
    job = {"players": ["AhKh", "QsQd"], "board": "2h7h9c3s"}

    odds = post("equity", job | {"pot": 100, "bet": 60}).json()["pot_odds"]

    assert odds["equity_needed"] == pytest.approx(3 / 11)
    assert odds["call_values"] == pytest.approx([15, 85])


@pytest.mark.parametrize(
    ("amounts", "field"),
    [
        ({"pot": 10}, "bet"),
        ({"bet": 10}, "pot"),
        ({"pot": 10, "bet": 0}, "bet"),
        ({"pot": "nan", "bet": 5}, "pot"),
    ],
)
def test_pot_odds_need_both_amounts(post, amounts, field):
    answer = post("equity", {"players": ["AA", "KK"]} | amounts)

    assert list(answer.json()["errors"]) == [field]


def test_an_equity_job_says_how_a_token_was_read(post):
    answer = post("equity", {"players": ["54s+", "AA"], "board": "5h4h2c"})

    assert [len(p["notes"]) for p in answer.json()["players"]] == [1, 0]
