"""A drill's cost in CPU time as its history grows a hundredfold.

python -m benchmarks.drills
"""

import time
from collections.abc import Callable
from statistics import median

from benchmarks.scratch import scratch_site

HISTORIES = [1_000, 100_000]
STACK = "/api/v1/stacks/mnemonica"
MISS = {"question": "position_to_card:1", "response": "AS"}

Job = Callable[[], object]


def jobs_after(history: int) -> dict[str, Job]:
    """For a new player with all 208 questions due and this many answers."""
    from rest_framework.test import APIClient

    from cardsite.players.services import issue_player_id
    from game.models.drills import DrillAnswer
    from tests.factories.players import PlayerFactory

    player = PlayerFactory()
    headers = {"playerid": issue_player_id(player), "host": "localhost"}
    api = APIClient(headers=headers)
    api.post(f"{STACK}/lessons", {"count": 52})
    api.post(f"{STACK}/answers", MISS)
    row = DrillAnswer.objects.values().get(player=player) | {"id": None}
    DrillAnswer.objects.bulk_create(DrillAnswer(**row) for _ in range(history))
    return {
        "An answer": lambda: api.post(f"{STACK}/answers", MISS).data["drill"],
        "What is due": lambda: api.get("/api/v1/drills").data["due"],
        "Progress": lambda: api.get(f"{STACK}/progress").data["cards"],
    }


def milliseconds(job: Job) -> float:
    start = time.process_time()
    job()
    return 1000 * (time.process_time() - start)


def compare() -> None:
    short, long = map(jobs_after, HISTORIES)
    for name in short:
        runs = [
            (milliseconds(short[name]), milliseconds(long[name]))
            for _ in range(31)
        ]
        few, many = map(median, zip(*runs, strict=True))
        print(f"{name}: {few:.1f} ms, {many:.1f} ms, {many / few:.2f} times")


if __name__ == "__main__":
    with scratch_site():
        compare()
