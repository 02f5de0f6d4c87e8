"""How long 500 rounds among five bots hold the database's write lock.

python -m benchmarks.bot_run

The one person resigns from a match on the largest pack, and the bots finish
it in that transaction. Bots that pick at random show what is not thinking.
"""

import time
from random import Random
from statistics import median

from benchmarks.scratch import scratch_site
from trumps.rules.packs.pack import MAX_CARDS, MAX_STATS, Pack, PackCard, Stat


def largest_pack() -> Pack:
    rng = Random(1)
    stats = (Stat(f"Stat {n}") for n in range(MAX_STATS))
    cards = (
        PackCard(f"Card {n}", tuple(rng.sample(range(10**6), MAX_STATS)))
        for n in range(MAX_CARDS)
    )
    return Pack("Largest", tuple(stats), tuple(cards))


def milliseconds(pack: Pack, bot: str) -> float:
    from tests.factories.players import PlayerFactory
    from trumps.services.matches import lobby, moves

    player = PlayerFactory()
    match_id = lobby.create(player, pack, [bot] * 5, round_limit=500)
    start = time.process_time()
    moves.resign(player, match_id)
    return 1000 * (time.process_time() - start)


def compare() -> None:
    pack, bots = largest_pack(), ["easy", "normal", "hard"]
    runs = [[milliseconds(pack, bot) for bot in bots] for _ in range(7)]
    times = [median(column) for column in zip(*runs, strict=True)]
    for bot, taken in zip(bots, times, strict=True):
        print(f"{bot}: {taken:.0f} ms of CPU, {taken / times[0]:.1f} times")


if __name__ == "__main__":
    with scratch_site():
        compare()
