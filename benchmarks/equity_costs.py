"""The time foreseen for equity jobs of each kind, beside the time taken.

python -m benchmarks.equity_costs [GAME ...]
"""

import os
import sys
import time

from poker.rules import plan_equity

SIX_KNOWN = ["2c2d", "3c3d", "4c4d", "5c5d", "6c6d", "7c7d"]
HOLDEM_JOBS = [
    (["AhKh", "random"], "", ""),
    (["20%", "10%"], "", ""),
    (["random", "random"], "", ""),
    (["AhKh", "random"], "", "As7d2c"),
    (["20%", "10%"], "", "As7d"),
    (["random", "random"], "", "As"),
    (["random", "30%"], "", "As7d2c"),
    (["random", "random"], "", "As7d2c9h"),
    (["random", "50%"], "", "As7d2c9h"),
    (["20%", "10%"], "Kh7h2d", ""),
    (["random", "random"], "Kh7h2h", ""),
    (["random", "random"], "Kh7h2d3c", ""),
    (["TT+", "AK", "AQs+"], "", ""),
    ([*SIX_KNOWN, "TT+", "AKs", "QJs"], "", ""),
    (["TT+,AK", "5%", "AJs+,KQs"], "Kh7h2d", ""),
    ([*SIX_KNOWN, "88+", "AJ+", "QJs,JTs,T9s"], "Kh7h2h", ""),
    (["20%", "12%", "5%"], "Kh7h2d", ""),
    (["25%", "20%", "9%"], "KhKd2d", ""),
    (["25%", "18%", "8%"], "9h8d7c", ""),
    (["random", "random", "AcAd"], "Kh7h2d", ""),
    (["30%", "25%", "20%"], "9h8d7c6s", ""),
    (["30%", "25%", "20%"], "9h8d7c6s5s", ""),
    (["10%", "10%", "5%"], "Kh7h2d3c", ""),
    (["10%", "10%", "10%"], "Kh7h2d3c9s", ""),
    (["20%"] * 3, "", ""),
    (["20%"] * 9, "", ""),
]
GAME_JOBS = {
    "holdem": HOLDEM_JOBS,
    "omaha": [
        (["AKQJds", "9876ds"], "", ""),
        (["AA**", "AKQJds"], "Kh7h2d", ""),
        (["AA**", "QsJsTh9h"], "Kh7h2d", ""),
        (["AA**", "random"], "", ""),
        (["AA****", "******ds", *["random"] * 5], "", ""),
        (["****ds"] * 9, "", ""),
    ],
    "omaha_hilo": [
        (["A23Kds", "QsQcJsTc"], "", ""),
        (["AcAdKsQs", "random"], "Kh7h2d3c", ""),
        (["random"] * 9, "", ""),
    ],
    "short_deck": [
        (["AhKh", "random"], "", ""),
        (["TT+,AJ+", "random"], "", ""),
        (["random", "random"], "", "As7d9c"),
        (["TT+,AK", "AQ,KQ", "JTs,99"], "", ""),
        (["random", "random"], "Kh7h6d", ""),
    ],
}


def measure(game: str, job: tuple[list[str], str, str], more: bool) -> str:
    plan = plan_equity(*job, game=game, breakdown=more)
    start = time.process_time()
    plan.run()
    taken = time.process_time() - start
    return f"{plan.seconds:6.2f}{taken:6.2f} {'exact' if plan.exact else '':6}"


def main() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Before NumPy is loaded.
    print("Seconds foreseen and taken, without and with the breakdown")
    for game in sys.argv[1:] or GAME_JOBS:
        for job in GAME_JOBS[game]:
            players, *cards = job
            times = (measure(game, job, more) for more in (False, True))
            seats = " v ".join(players[-3:]), f"({len(players)})"
            print(*times, game, *seats, *cards)


if __name__ == "__main__":
    main()
