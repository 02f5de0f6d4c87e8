import pytest

from tests.live.nodes import at_once, eventually
from trumps.rules.shipped import shipped_id

pytestmark = pytest.mark.sweep

URL = "/api/v1/trumps/tournaments"
NEW = {"name": "Cup", "pack": str(shipped_id("heroes")), "round_limit": 2}


def tournament(node, player, **settings):
    made = node.http.post(URL, json=NEW | settings, headers=player)
    return f"{URL}/{made.json()['id']}"


def has_finished(node, player):
    """By the list, which moves nothing on as the tournament's route does."""
    [listed] = node.http.get(URL, headers=player).json()["results"]
    return listed["status"] == "finished"


def games_played(node, url, player):
    standings = node.http.get(url, headers=player).json()["standings"]
    return [line["played"] for line in standings]


def test_two_nodes_start_it_once_and_play_each_game_once(nodes):
    player = nodes[0].register()
    url = tournament(nodes[0], player, bots=["normal"] * 8)

    def call(number):
        started = nodes[number % 2].http.post(f"{url}/start", headers=player)
        assert nodes[number % 2].http.get(url, headers=player).is_success
        return started.status_code

    assert sorted(at_once(call)) == [200] + [409] * 31
    eventually(lambda: has_finished(nodes[1], player))
    assert games_played(nodes[1], url, player) == [6] * 8


def test_it_outlives_a_killed_server_and_an_absent_player(node):
    player = node.register()
    url = tournament(node, player, bots=["hard"], turn_seconds=1)
    for step in ("join", "start"):
        node.http.post(f"{url}/{step}", headers=player)
    node.kill()
    node.start().wait()
    eventually(lambda: has_finished(node, player))
    assert games_played(node, url, player) == [2, 2]
