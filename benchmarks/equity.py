"""Equity beside xiapl, one thread each, on fresh random jobs.

    pip install xiapl==0.1.0
    python -m benchmarks.equity [--jobs 40]

Cardsite's times include reading the ranges; xiapl's do not. Every answer
is checked against xiapl's or, for three ranges, against listing every deal.
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from math import isclose
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from xiapl import simulation as peer
from xiapl.card import Card as PeerCard
from xiapl.range import Range as PeerRange

from cardsite.cards import Card, deal
from poker.rules import GAMES, calculate_equity, plan_equity
from poker.rules.ranges import Range, break_down, write_range
from poker.rules.ranges.starting_hands import HAND_OF
from tests.live.nodes import Node

A = "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,76s,ATo+,KJo+,QJo"
B = "55+,A8s+,KTs+,QTs+,JTs,AJo+,KQo"
C = "99+,AJs+,KQs,AKo"
FIRST_JOBS = {
    "holdem": [A, B],
    "omaha_hilo": ["AhKh2d3d", "QsQcJs9c"],
    "short_deck": ["AhKh", "QsQd"],
}
PEER_GAMES = {"holdem": peer.GameType.Holdem, "omaha": peer.GameType.Plo}
HUNGRIEST_JOBS = [
    {"players": ["random"] * 2},
    {"players": ["random"] * 2, "board": "Kh7h2h"},
    {"players": ["random"] * 2, "board": "Kh7h2h3c"},
    {"players": ["random", "10%"], "dead": "As"},
    {"players": ["random"] * 9, "board": "Kh7h2d"},
    {"players": ["random", "random", "AcAd"], "board": "Kh7h2d3c4s"},
    {
        "players": ["AcAdKsQs", "random"],
        "board": "Kh7h2d3c",
        "game": "omaha_hilo",
    },
    {"players": ["AA**", "AKQJds"], "board": "Kh7h2d", "game": "omaha"},
    {"players": ["AA****", "******ds", "random"], "game": "omaha_hilo"},
    {"players": ["random"] * 2, "board": "Kh7h6d", "game": "short_deck"},
]


@dataclass
class Race:
    """One job, ready for each side to answer with its equities."""

    players: list[str]
    board: list[Card]
    theirs: Callable[[], list[float]]
    tolerance: float = 1e-9
    game: str = "holdem"
    truth: Callable[[], list[float]] | None = None  # If theirs is another job.

    def ours(self) -> list[float]:
        result = calculate_equity(self.players, self.board, game=self.game)
        assert result.exact
        return [player.equity for player in result.players]


def spelled(cards: list[Card]) -> list[str]:
    return [
        c.rank.code.replace("10", "T") + c.suit.code.lower() for c in cards
    ]


def mask(cards: list[Card]) -> int:
    return sum(1 << PeerCard.from_string(text).id for text in spelled(cards))


def one_thread(options: Any) -> Any:
    options.threads = 1
    return options


def known_hands(rng: Random, game: str = "holdem", players: int = 2) -> Race:
    cards = deal(players * GAMES[game].hole_sizes[0], rng)
    hands = [cards[seat::players] for seat in range(players)]
    job = [*map(mask, hands)], 0, one_thread(peer.SimulationOptions.exact())

    def theirs() -> list[float]:
        result = peer.calculate_equity(*job, game=PEER_GAMES[game])
        return [player.equity for player in result.players]

    return Race(["".join(spelled(h)) for h in hands], [], theirs, game=game)


def ranges(texts: list[str], board: list[Card], options: Any) -> Race:
    job = *map(PeerRange.from_string, texts), mask(board), one_thread(options)
    fastest = peer.RangeEquityMode.AggregateOnly

    def theirs() -> list[float]:
        hero = peer.calculate_range_equity(*job, fastest).hero_aggregate_equity
        return [hero, 1 - hero]

    return Race(texts, board, theirs)


def flop_ranges(rng: Random) -> Race:
    return ranges([A, B], deal(3, rng), peer.SimulationOptions.exact())


def three_ranges(rng: Random) -> Race:
    """Timed against xiapl's A v B, since it takes only two ranges."""
    race = flop_ranges(rng)
    race.players = [A, B, C]
    race.truth = partial(deal_by_deal, race.players, race.board)
    return race


def preflop_ranges(rng: Random) -> Race:
    """Each range loses one token, so that jobs seldom repeat."""
    tokens = [text.split(",") for text in (A, B)]
    texts = [",".join(rng.sample(each, len(each) - 1)) for each in tokens]
    race = ranges(texts, [], peer.SimulationOptions.mc_random(1_000_000))
    race.tolerance = 0.005
    return race


def deal_by_deal(texts: list[str], board: list[Card]) -> list[float]:
    """Equities by the slow method that lists every deal, with no limit."""
    # These load NumPy, which must wait until its threads are set.
    from poker.rules.equity.assignments import list_assignments
    from poker.rules.equity.run_outs import count_run_outs

    plan = plan_equity(texts, board)
    with patch("poker.rules.equity.assignments.MOST_CANDIDATES", 10**8):
        picks = list_assignments(plan.players, texts, range(len(texts)))
    assert picks is not None
    pots = count_run_outs(plan.job, plan.players, picks).pots_won
    return list(pots / pots.sum())


def timed(answer: Callable[[], list[float]]) -> tuple[float, list[float]]:
    start = time.process_time()
    equity = answer()
    return time.process_time() - start, equity


def run(race: Race) -> tuple[float, float]:
    (ours, equity), (theirs, expected) = timed(race.ours), timed(race.theirs)
    expected = race.truth() if race.truth else expected
    pairs = zip(equity, expected, strict=True)
    if any(abs(one - other) > race.tolerance for one, other in pairs):
        sys.exit(f"{race.players} {race.board}: {equity} against {expected}")
    return ours, theirs


def compare(name: str, make: Callable[[Random], Race], jobs: int) -> None:
    rng = Random()
    run(make(rng))  # Tables are built once; the first answer is timed apart.
    times = [run(make(rng)) for _ in range(jobs)]
    ours, theirs = (
        1000 * sum(side) / jobs for side in zip(*times, strict=True)
    )
    print(f"{name:26}{ours:9.2f} ms{theirs:9.2f} ms{theirs / ours:8.2f}×")


def board_breakdown(jobs: int) -> None:
    """The dearest range: every combination, at a weight of its own."""
    rng, times = Random(), []
    for _ in range(jobs):
        hands = Range({combo: rng.uniform(0.1, 1) for combo in HAND_OF})
        text, board = write_range(hands), deal(3, rng)
        start = time.process_time()
        found = break_down(text, board)
        counts = found.made, found.draws
        times.append(1000 * (time.process_time() - start))
        assert isclose(sum(counts[0].values()), found.combinations)
    print(f"A board breakdown, with its reading: {sum(times) / jobs:.1f} ms")


def new_process(game: str, players: list[str]) -> None:
    call = f"calculate_equity({players!r}, game={game!r})"
    script = f"from poker.rules import calculate_equity; {call}"
    start, before = time.perf_counter(), os.times()
    subprocess.run([sys.executable, "-c", script], check=True)
    taken, cpu = time.perf_counter() - start, sum(os.times()[2:4])
    cpu -= sum(before[2:4])
    print(f"A new process, {game}: {taken:.2f} s ({cpu:.2f} s of CPU)")


def worker_memory() -> None:
    with TemporaryDirectory() as folder:
        node = Node(Path(folder)).start()
        try:
            _keep_both_threads_busy(node.wait())
            peak = max(_peak_kb(each.pid) for each in node.processes())
        finally:
            node.kill()
    print(f"A worker's peak memory: {peak // 1024} MB")


def _keep_both_threads_busy(node: Node) -> None:
    def ask(job: dict[str, Any]) -> None:
        body = job | {"breakdown": True}
        answer = node.http.post("/api/v1/poker/equity", json=body)
        while answer.status_code == 503:
            time.sleep(0.2)
            answer = node.http.post("/api/v1/poker/equity", json=body)
        answer.raise_for_status()

    with ThreadPoolExecutor(2) as callers:
        list(callers.map(ask, HUNGRIEST_JOBS * 3))


def _peak_kb(pid: int) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0])


def main() -> None:
    parser = argparse.ArgumentParser(description="Equity beside xiapl.")
    parser.add_argument("--jobs", type=int, default=40, help="of each kind")
    jobs = parser.parse_args().jobs
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Before NumPy is loaded.
    print(f"{'Mean CPU time':26}{'Cardsite':>12}{'xiapl':>12}{'Ratio':>9}")
    compare("Two known hands, preflop", known_hands, jobs)
    for count in (2, 6):
        omaha = partial(known_hands, game="omaha", players=count)
        compare(f"{count} Omaha hands, preflop", omaha, jobs)
    compare("A v B on a flop", flop_ranges, jobs)
    compare("A v B v C on a flop", three_ranges, max(1, jobs // 8))
    compare("A v B preflop", preflop_ranges, jobs)
    board_breakdown(jobs)
    for game, players in FIRST_JOBS.items():
        new_process(game, players)
    if sys.platform == "linux":
        worker_memory()


if __name__ == "__main__":
    main()
