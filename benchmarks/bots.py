"""Each bot against the one below it, on every shipped pack.

python -m benchmarks.bots [deals] [round limit]

Each seeded deal is played twice with the seats swapped, so that neither the
cards nor the first pick favour a bot. A draw scores a half. The run fails
unless every score is above 50% by more than its 95% margin.
"""

import sys
from itertools import pairwise
from random import Random
from statistics import fmean, stdev

from trumps.rules import Outcome
from trumps.rules.bots import BOTS, pick
from trumps.rules.match import DEFAULT_ROUND_LIMIT, MatchState
from trumps.rules.packs.pack import Pack
from trumps.rules.shipped import SHIPPED, shipped_pack

DEALS = 2000
POINTS = {Outcome.WIN: 1.0, Outcome.DRAW: 0.5}


def play(pack: Pack, bots: list[str], seed: int, rounds: int) -> MatchState:
    rng = Random(seed)
    state = MatchState.deal(pack, len(bots), rounds, rng)
    while not state.finished:
        state, _ = state.play_round(pick(bots[state.picker], state, rng))
    return state


def score(pack: Pack, bot: str, below: str, seed: int, rounds: int) -> float:
    first = play(pack, [bot, below], seed, rounds).outcome(0)
    second = play(pack, [below, bot], seed, rounds).outcome(1)
    return fmean(POINTS.get(o, 0) for o in (first, second) if o)


def beats(pack: Pack, bot: str, below: str, deals: int, rounds: int) -> bool:
    scores = [score(pack, bot, below, n, rounds) for n in range(deals)]
    mean, margin = fmean(scores), 1.96 * stdev(scores) / deals**0.5
    print(
        f"{pack.name:18} {len(pack.cards):3} cards  {bot:>6} v {below:6} "
        f"{mean:6.1%} ± {margin:.1%} of {2 * deals:,} matches"
    )
    return mean - margin > 0.5


def main(deals: int = DEALS, rounds: int = DEFAULT_ROUND_LIMIT) -> None:
    results = [
        beats(pack, bot, below, deals, rounds)
        for pack in map(shipped_pack, SHIPPED)
        for below, bot in pairwise(BOTS)
    ]
    if not all(results):
        sys.exit("A bot does not clearly beat the one below it.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
