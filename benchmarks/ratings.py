"""Whether ratings put the built-in bots' strategies in their true order.

python -m benchmarks.ratings [trials] [games]

In each trial a newcomer plays each strategy in rated games, against either
rated bot on any shipped pack. The run fails unless the lists' order is the
true one in nine trials of ten.
"""

import sys
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from statistics import fmean, stdev

from trumps.rules import Outcome
from trumps.rules.bots import BOTS, pick
from trumps.rules.match import DEFAULT_ROUND_LIMIT, MatchState
from trumps.rules.packs.pack import Pack
from trumps.rules.ratings import RATED_BOTS, Skill
from trumps.rules.shipped import SHIPPED, shipped_pack


def play(pack: Pack, bots: list[str], rng: Random) -> Outcome:
    state = MatchState.deal(pack, 2, DEFAULT_ROUND_LIMIT, rng, by_lot=True)
    while not (outcome := state.outcome(0)):
        state, _ = state.play_round(pick(bots[state.picker], state, rng))
    return outcome


def rated(bot: str, packs: Sequence[str], games: int, rng: Random) -> Skill:
    skill = Skill()
    for _ in range(games):
        pack = shipped_pack(rng.choice(packs))
        rival = rng.choice(sorted(RATED_BOTS))
        outcome = play(pack, [bot, rival], rng)
        skill = skill.after(outcome, Skill.of_bot(rival, pack.name))
    return skill


def describe(bot: str, skills: Sequence[Skill]) -> str:
    values = [skill.value for skill in skills]
    claimed = fmean(skill.deviation for skill in skills)
    return (
        f"{bot:6} {fmean(values):5.0f}  spread {stdev(values):3.0f}  "
        f"stated deviation {claimed:3.0f}"
    )


def main(trials: int = 40, games: int = 200) -> None:
    runs = [
        [rated(bot, list(SHIPPED), games, rng) for bot in BOTS]
        for rng in map(Random, range(trials))
    ]
    print(*map(describe, BOTS, zip(*runs, strict=True)), sep="\n")
    right = sum(all(a.floor < b.floor for a, b in pairwise(r)) for r in runs)
    print(f"In their true order in {right} of {trials} trials.")
    if right < 0.9 * trials:
        sys.exit("That is too seldom.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
