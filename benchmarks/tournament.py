"""What a round robin of 64 bots costs the other players of a site.

python -m benchmarks.tournament

One player fights battles on a real server: alone, and then while the
schedule plays the tournament. Then its first rounds are played in this
process, to time each transaction.
"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from benchmarks.scratch import scratch_site
from tests.live.nodes import Node
from trumps.rules.shipped import shipped_id, shipped_pack

BOTS = ["hard"] * 64
BATTLES = 300
STEPS = 520  # Eight of its 63 rounds.


def timed(work: Callable[[], object], clock=time.perf_counter) -> float:
    start = clock()
    work()
    return 1000 * (clock() - start)


def report(label: str, times: list[float]) -> float:
    cuts = quantiles(times, n=100)
    print(
        f"{label}: median {cuts[49]:.1f} ms, p95 {cuts[94]:.1f}, "
        f"longest {max(times):.0f}, of {len(times):,}"
    )
    return cuts[94]


def battles(node: Node, player: dict[str, str]) -> list[float]:
    def fight() -> None:
        node.http.post(
            "/battle", json={"field": "size"}, headers=player
        ).raise_for_status()

    times = []
    for _ in range(BATTLES):
        node.http.post("/buy-card", headers=player)
        times.append(timed(fight))
        time.sleep(0.02)
    return times


def beside_a_player(node: Node) -> None:
    player, url = node.register(), "/api/v1/trumps/tournaments"
    alone = report("A battle alone", battles(node, player))
    pack = str(shipped_id("heroes"))
    new = {"name": "64", "pack": pack, "format": "round_robin", "bots": BOTS}
    made = node.http.post(url, json=new, headers=player).json()
    node.http.post(f"{url}/{made['id']}/start", headers=player)
    beside = report("A battle beside it", battles(node, player))
    seen = node.http.get(f"{url}/{made['id']}", headers=player).json()
    print(f"p95 {beside / alone:.1f} times; it reached round {seen['round']}")


def each_transaction() -> None:
    from tests.factories.players import PlayerFactory
    from trumps.services.tournaments import access, organising, progress

    organiser = PlayerFactory()
    id = organising.create(
        organiser,
        shipped_pack("heroes"),
        BOTS,
        format="round_robin",
        return_game="same_order",
        deals=1,
        round_limit=30,
        turn_seconds=60,
    )
    organising.start(access.organised_tournament(organiser, id))
    step = partial(progress.take_step, id)
    times = [timed(step, time.process_time) for _ in range(STEPS)]
    report("CPU in a transaction", times)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        server = Node(Path(folder), workers=2).start()
        try:
            beside_a_player(server.wait())
        finally:
            server.kill()
    with scratch_site():
        each_transaction()
