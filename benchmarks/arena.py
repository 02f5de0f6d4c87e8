"""Three ways for a program to play many games, and what others feel.

python -m benchmarks.arena [games]

Each plays the hard bot on Heroes, through the client and a real server.
Meanwhile another player battles ten times a second, and notes each wait. The
run fails unless the arena is five times as fast as one match at a time.
"""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, sleep
from uuid import uuid4

from benchmarks.load.sites import Site, running
from trumps_client import Client, Match, Pack, Player

TARGET = 5
Way = Callable[[Player, Pack, int], object]


def choose(match: Match) -> str:
    assert match.your_card
    return max(match.your_card.stats.items(), key=lambda item: item[1])[0]


def one_at_a_time(me: Player, pack: Pack, games: int) -> None:
    """The loop of 1.0's client."""
    for _ in range(games):
        match = me.matches.create(pack, ["hard"])
        while not match.outcome:
            match = me.matches.move(match, choose(match))


def all_turns(me: Player, pack: Pack, games: int) -> None:
    for _ in range(games):
        me.matches.create(pack, ["hard"], turn_seconds=3600)
    me.turns.serve(choose, until=lambda: True)


def arena(me: Player, pack: Pack, games: int) -> None:
    me.arena.play(choose, pack, "hard", games // 2)


WAYS: dict[str, Way] = {
    "Nobody": lambda *_: sleep(5),
    "One match at a time": one_at_a_time,
    "Stored matches, by /turns": all_turns,
    "The arena": arena,
}


def new_player(client: Client) -> Player:
    return client.register(uuid4().hex, "2000-01-01", "bot@example.com")


def battle_until(url: str, stop: Path) -> list[float]:
    """The milliseconds that each battle took."""
    waits: list[float] = []
    with Client(url, retries=0) as client:
        me = new_player(client)
        while len(waits) < 2 or not stop.exists():
            me.buy_card()
            start = perf_counter()
            me.battle("strength")
            waits.append(1000 * (perf_counter() - start))
            sleep(0.1)
    return waits


@contextmanager
def bystander(site: Site) -> Iterator[list[float]]:
    """Another player's waits during the block, in a process of their own."""
    stop = site.folder / uuid4().hex
    waits: list[float] = []
    with ProcessPoolExecutor(1) as pool:
        battles = pool.submit(battle_until, site.url, stop)
        try:
            yield waits
        finally:
            stop.touch()
        waits += battles.result()


def cpu_seconds(site: Site) -> float:
    """The server's and this program's, together."""
    server = sum(sum(each.cpu_times()[:2]) for each in site.processes())
    return float(server + process_time())


def measure(site: Site, name: str, games: int) -> float:
    with Client(site.url) as client, bystander(site) as waits:
        me = new_player(client)
        pack = me.packs.named("Heroes")
        start, used = perf_counter(), cpu_seconds(site)
        WAYS[name](me, pack, games)
        seconds, cpu = perf_counter() - start, cpu_seconds(site) - used
    p99 = quantiles(waits, n=100, method="inclusive")[-1]
    print(
        f"| {name} | {seconds:.1f} | {cpu:.1f} "
        f"| {median(waits):.0f}, {p99:.0f}, {max(waits):.0f} |",
        flush=True,
    )
    return seconds


def main(games: int = 1000) -> None:
    print(f"| {games:,} games | Seconds | Of CPU | Median, 99%, worst ms |")
    with TemporaryDirectory() as folder:
        site = Site(Path(folder, "site"))
        with running(site):
            _, slow, stored, fast = (measure(site, n, games) for n in WAYS)
    print(f"Speed: /turns {slow / stored:.1f}x, the arena {slow / fast:.1f}x.")
    if slow / fast < TARGET:
        sys.exit(f"The arena is under {TARGET} times as fast.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
