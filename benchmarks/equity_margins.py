"""How often an estimate is within its margin of the exact equity.

    python -m benchmarks.equity_margins [--runs 200] [--batch 500]

Each job is counted, and then sampled again and again. An honest margin
covers the count about 95 times in 100. Small batches keep this quick.
"""

import argparse
from random import Random
from unittest.mock import patch

from poker.rules import calculate_equity, plan_equity
from poker.rules.equity import pattern_sampling, planning, sampling

JOBS = [
    ("omaha", ["AA**", "AKQJds"], "Kh7h2d3c"),
    ("omaha_hilo", ["Ah2h3dKc", "random"], "4h7h9dQs"),
    ("short_deck", ["TT+", "AK,AQs", "JTs,99"], "Kh7h6d"),
]


def coverage(game: str, players: list[str], board: str, runs: int) -> float:
    exact = calculate_equity(players, board, game=game)
    if not exact.exact:
        raise SystemExit(f"{players} cannot be counted.")
    with patch.object(planning, "LONGEST_EXACT", 0):
        plan = plan_equity(players, board, game=game)
    estimates = (plan.run(Random(seed)).players[0] for seed in range(runs))
    truth = exact.players[0].equity
    return sum(abs(e.equity - truth) <= e.margin for e in estimates) / runs


def main() -> None:
    parser = argparse.ArgumentParser(description="The coverage of margins.")
    parser.add_argument("--runs", type=int, default=200, help="of each job")
    parser.add_argument("--batch", type=int, default=500, help="deals")
    options = parser.parse_args()
    sampling.BATCH_SIZE = pattern_sampling.BATCH_SIZE = options.batch
    for job in JOBS:
        print(f"{coverage(*job, options.runs):6.1%}", *job)


if __name__ == "__main__":
    main()
