"""1,000 answers sent as one log, against the same answers one by one.

python -m benchmarks.sync
"""

import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import median
from typing import Any
from uuid import uuid4

from benchmarks.scratch import scratch_site

ANSWERS = 1000
RUNS = 3
STACK = "/api/v1/stacks/mnemonica"

Log = list[dict[str, Any]]


def learner() -> Any:
    """The API as a new player who has all 208 questions due."""
    from rest_framework.test import APIClient

    from cardsite.players.services import issue_player_id
    from tests.factories.players import PlayerFactory

    headers = {"playerid": issue_player_id(PlayerFactory())}
    api = APIClient(headers=headers | {"host": "localhost"})
    api.post(f"{STACK}/lessons", {"count": 52})
    return api


def week_of_answers(api: Any, rng: Random) -> Log:
    """One in seven is a miss."""
    kit, now = api.get(f"{STACK}/kit").json(), datetime.now(UTC)
    questions = [one for one in kit["questions"] if one["scheduled"]]
    return [
        {
            "id": str(uuid4()),
            "question": question["id"],
            "response": question["answer"] if rng.randrange(7) else "",
            "milliseconds": rng.randrange(600, 6000),
            "answered_at": now - timedelta(weeks=1 - number / ANSWERS),
        }
        for number, question in enumerate(rng.choices(questions, k=ANSWERS))
    ]


def one_by_one(api: Any, log: Log) -> None:
    for answer in log:
        assert api.post(f"{STACK}/answers", answer).status_code == 201


def in_batches(api: Any, log: Log, size: int) -> None:
    for at in range(0, len(log), size):
        body = {"answers": log[at : at + size]}
        receipts = api.post(f"{STACK}/answers/batch", body).json()["answers"]
        assert {receipt["status"] for receipt in receipts} == {"stored"}


WAYS: dict[str, Callable[[Any, Log], None]] = {
    "One by one": one_by_one,
    "One batch": lambda api, log: in_batches(api, log, ANSWERS),
    "Batches of 500, as a page sends them": (
        lambda api, log: in_batches(api, log, 500)
    ),
    "The later 500 first, as from two devices": (
        lambda api, log: in_batches(api, log[::-1], 500)
    ),
}


def cpu_seconds(send: Callable[[Any, Log], None], seed: int) -> float:
    api = learner()
    log = week_of_answers(api, Random(seed))
    start = time.process_time()
    send(api, log)
    return time.process_time() - start


def compare() -> None:
    runs = [
        [cpu_seconds(send, seed) for send in WAYS.values()]
        for seed in range(RUNS)
    ]
    medians = [median(times) for times in zip(*runs, strict=True)]
    for name, seconds in zip(WAYS, medians, strict=True):
        print(f"{name}: {seconds:.2f} s, {seconds / medians[0]:.3f} times")


if __name__ == "__main__":
    with scratch_site():
        compare()
