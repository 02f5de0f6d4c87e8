"""Each bot against the one below it, on every shipped pack.

python -m benchmarks.bots [deals]

Each seeded deal is played twice with the seats swapped, so that neither the
cards nor the first pick favour a bot. A draw scores a half. The run fails
unless every score is above 50% by more than its 95% margin.
"""

import sys
from itertools import pairwise
from random import Random
from statistics import fmean, stdev

from trumps.rules.bots import BOTS, pick
from trumps.rules.outcome import Outcome
from trumps.rules.packs.pack import Pack
from trumps.rules.shipped import SHIPPED, shipped_pack
from trumps.rules.table import DEFAULT_ROUND_LIMIT, Table

DEALS = 2000
POINTS = {Outcome.WIN: 1.0, Outcome.DRAW: 0.5}


def play(pack: Pack, bots: list[str], seed: int) -> Table:
    rng = Random(seed)
    table = Table.deal(pack, len(bots), DEFAULT_ROUND_LIMIT, rng)
    while not table.finished:
        table, _ = table.play(pick(bots[table.picker], table, rng))
    return table


def score(pack: Pack, bot: str, below: str, seed: int) -> float:
    first = play(pack, [bot, below], seed).outcome(0)
    second = play(pack, [below, bot], seed).outcome(1)
    return fmean(POINTS.get(o, 0) for o in (first, second) if o)


def beats(pack: Pack, bot: str, below: str, deals: int) -> bool:
    scores = [score(pack, bot, below, seed) for seed in range(deals)]
    mean, margin = fmean(scores), 1.96 * stdev(scores) / deals**0.5
    print(
        f"{pack.name:18} {len(pack.cards):3} cards  {bot:>6} v {below:6} "
        f"{mean:6.1%} ± {margin:.1%} of {2 * deals:,} matches"
    )
    return mean - margin > 0.5


def main(deals: int = DEALS) -> None:
    results = [
        beats(pack, bot, below, deals)
        for pack in map(shipped_pack, SHIPPED)
        for below, bot in pairwise(BOTS)
    ]
    if not all(results):
        sys.exit("A bot does not clearly beat the one below it.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
