import pytest

from tests.factories.battles import deck_with


def test_a_purchase_puts_several_cards_on_top(api):
    deck = api.get("/cards").json()
    response = api.post("/api/v1/trumps/purchases", {"count": 3})
    assert response.status_code == 201
    assert api.get("/cards").json() == response.json()["cards"] + deck


@pytest.mark.parametrize("count", [0, 21, "many", 10**30])
def test_a_purchase_is_of_1_to_20(api, count):
    response = api.post("/api/v1/trumps/purchases", {"count": count})
    assert response.status_code == 400
    assert list(response.json()["errors"]) == ["count"]


def test_battles_are_paged_newest_first(api, player, opponent, stranger):
    deck_with(player, 3)
    opponent(strength=0)
    for _ in range(3):
        api.post("/battle", {"field": "strength"})
    first = api.get("/api/v1/trumps/battles?page_size=2").json()
    battles = first["results"] + api.get(first["next"]).json()["results"]
    assert [battle["number"] for battle in battles] == [3, 2, 1]
    assert stranger.get("/api/v1/trumps/battles").json()["results"] == []


def test_the_hint_gives_each_stats_chances(api, player):
    deck_with(player, 1)
    strength, skill, *_ = api.get("/api/v1/trumps/hint").json()["chances"]
    assert (strength["win"], strength["draw"]) == (0.98, 0.02)
    assert (skill["win"], skill["loss"]) == (0, 29 / 30)


def test_a_record_counts_outcomes_and_streaks(api, player, opponent):
    deck = deck_with(player, 9, strength=20)
    for strength in (0, 0, 20, 49, 0):
        opponent(strength=strength)
        api.post("/battle", {"field": "strength"})
    deck.refresh_from_db()
    assert (deck.wins, deck.draws, deck.losses) == (3, 1, 1)
    assert (deck.streak, deck.best_streak) == (1, 2)
