from contextlib import suppress
from itertools import count

import httpx
import pytest

from tests.live import databases
from tests.live.ledger import history, replay, stock_up
from tests.live.nodes import at_once
from trumps.rules.shipped import shipped_id

pytestmark = pytest.mark.sweep

MOVE = {"field": "size"}


def test_after_sigkill_under_load_every_answered_battle_is_whole(node):
    player = node.register()
    deck = stock_up(node, player, 5)
    answered, tally = [], count(1)

    def fight_until_killed(_):
        with suppress(httpx.TransportError):
            for _ in range(200):
                battle = node.http.post("/battle", json=MOVE, headers=player)
                answered.append(battle.json()["opponentCard"]["id"])
                if next(tally) == 60:
                    node.kill()

    at_once(fight_until_killed, 8)
    battles = history(node.start().wait(), player)
    assert len(answered) >= 60
    assert set(answered) <= {b["opponent_card"]["id"] for b in battles}
    assert node.http.get("/cards", headers=player).json() == replay(
        deck, battles
    )


def test_a_match_goes_on_after_a_restart(node):
    player = node.register()
    setup = {"pack": str(shipped_id("heroes")), "bots": ["easy"]}
    path = "/api/v1/trumps/matches"
    setup["turn_seconds"] = 3600
    match = node.http.post(path, json=setup, headers=player).json()
    node.kill()
    node.start().wait()
    move = {"stat": "Skill", "round": 1}
    moved = node.http.post(
        f"{path}/{match['id']}/moves", json=move, headers=player
    )
    assert match["your_card"]["name"] in str(moved.json()["recent_rounds"])


@pytest.mark.parametrize("trouble", [databases.gone, databases.full])
def test_database_trouble_is_a_503_and_needs_no_restart(node, trouble):
    player = node.register()
    deck = node.http.get("/cards", headers=player).json()
    with trouble(node):
        refused = node.http.post("/battle", json=MOVE, headers=player)
        ready = node.http.get("/ready").status_code
    assert (refused.status_code, refused.json()["errorCode"]) == (503, 13)
    assert refused.headers["Retry-After"]
    assert ready == (503 if trouble is databases.gone else 200)
    assert node.http.get("/cards", headers=player).json() == deck
    assert node.http.post("/battle", json=MOVE, headers=player).is_success
    assert player["playerid"] not in node.log.read_text()
