"""The time and memory of a player's downloads as their history grows.

python -m benchmarks.export [size ...]

A size is that many matches of 30 rounds on a pack of 200 cards, finished
rounds of 52 guesses, and drill answers. Each download runs in a new process.
"""

import subprocess
import sys
import time
from pathlib import Path
from typing import Any
from uuid import uuid4

from benchmarks.scratch import scratch_site

SIZES = [500, 5000]
DOWNLOADS = ["/api/v1/me/export", "/api/v1/drills/answers/export"]


def client_for(player_id: str) -> Any:
    from rest_framework.test import APIClient

    return APIClient(headers={"playerid": player_id, "host": "localhost"})


def player_with_history(size: int) -> str:
    from cardsite.players.services import issue_player_id
    from game.models.drills import DrillAnswer
    from tests.factories.guess import DrillAnswerFactory
    from tests.factories.players import PlayerFactory

    player = PlayerFactory()
    api = client_for(player_id := issue_player_id(player))
    repeat(play_match(api, player), size, "seats", "rounds")
    repeat(play_round(api), size, "guesses")
    answer = DrillAnswerFactory(player=player)
    row = DrillAnswer.objects.values().get(pk=answer.pk) | {"id": None}
    DrillAnswer.objects.bulk_create(DrillAnswer(**row) for _ in range(1, size))
    return player_id


def play_match(api: Any, player: Any) -> Any:
    from trumps.models.matches import Match
    from trumps.rules.packs.pack import Pack
    from trumps.services.packs.library import create_pack

    stats = [{"name": f"Stat {n}"} for n in range(6)]
    cards = [{"name": f"Card {n}", "values": [n] * 6} for n in range(200)]
    body = {"name": "Timed", "stats": stats, "cards": cards}
    pack = create_pack(player, Pack.from_data(body)).pk
    body = {"pack": pack, "bots": ["easy"]}
    match = api.post("/api/v1/trumps/matches", body).data
    while match["status"] == "playing":
        move = {"stat": "Stat 0", "round": match["round"]}
        url = f"/api/v1/trumps/matches/{match['id']}/moves"
        match = api.post(url, move).data
    return Match.objects.get(pk=match["id"])


def play_round(api: Any) -> Any:
    from game.models.rounds import StoredRound

    round_id = api.post("/api/v1/rounds", {}).data["id"]
    for _ in range(52):
        api.post(f"/api/v1/rounds/{round_id}/guesses", {"guess": "AS"})
    return StoredRound.objects.get(pk=round_id)


def repeat(row: Any, times: int, *relations: str) -> None:
    """Copy a row, with the rows of these relations, until there are enough."""
    from django.db import transaction

    children = [list(getattr(row, name).all()) for name in relations]
    with transaction.atomic():
        for _ in range(1, times):
            row.pk = uuid4()
            row.save(force_insert=True)
            for name, rows in zip(relations, children, strict=True):
                for child in rows:
                    child.pk = None
                    setattr(child, getattr(row, name).field.name, row)
                type(rows[0]).objects.bulk_create(rows)


def measure(player_id: str, path: str) -> None:
    api = client_for(player_id)
    api.get("/api/v1/me")
    idle, start = peak_megabytes(), time.process_time()
    response = api.get(path)
    assert response.status_code == 200
    size = sum(map(len, response))
    print(
        f"{path:22} {size / 2**20:5.1f} MB in "
        f"{time.process_time() - start:5.2f} s of CPU; "
        f"peak {peak_megabytes()} MB, from {idle}"
    )


def peak_megabytes() -> int:
    """Linux's high-water mark, which unlike getrusage is not inherited."""
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) // 1024


def compare(sizes: list[int]) -> None:
    for size in sizes:
        print(f"{size:,} of each", flush=True)
        player_id = player_with_history(size)
        for path in DOWNLOADS:
            code = (
                "import django; django.setup(); import benchmarks.export as b;"
                f"b.measure({player_id!r}, {path!r})"
            )
            subprocess.run([sys.executable, "-c", code], check=True)


if __name__ == "__main__":
    with scratch_site():
        compare([*map(int, sys.argv[1:])] or SIZES)
