"""Rebuild the generated files: `python -m poker.rules.equity.generated`."""

import textwrap

import numpy as np

from poker.rules.equity import calculate_equity
from poker.rules.equity.board_classes import suit_states
from poker.rules.equity.holdings import indexes
from poker.rules.equity.pair_wins import (
    TABLE_FILE,
    Ids,
    flush_wins,
    plain_wins,
)
from poker.rules.equity.result import Breakdown
from poker.rules.equity.suit_types import TYPE_KEYS
from poker.rules.equity.values import RANK_SETS, Array
from poker.rules.games import GAMES, HOLDEM, Game
from poker.rules.ranges.starting_hands import ranking_file

NO_CARDS = indexes([])
EVERY_RANK_SET = tuple(range(len(RANK_SETS[2])))
EVERY_TYPE = tuple(range(len(TYPE_KEYS)))
RANKED_GAMES = [each for each in GAMES.values() if each.notation == "ranges"]


def plain_rows(rank_sets: Ids) -> Array:
    return plain_wins(NO_CARDS, NO_CARDS, rank_sets, EVERY_RANK_SET)


def flush_rows(types: Ids) -> Array:
    return flush_wins(suit_states(NO_CARDS, NO_CARDS)[0], types, EVERY_TYPE)


def random_hand(game: Game = HOLDEM) -> Breakdown:
    result = calculate_equity(["random", "random"], game=game, breakdown=True)
    assert result.players[0].breakdown
    return result.players[0].breakdown


def ranking(against_random: Breakdown) -> list[str]:
    """The starting hands, by falling equity."""
    equities = against_random.starting_hands
    return sorted(equities, key=equities.__getitem__, reverse=True)


def rebuild() -> None:
    plain, flush = plain_rows(EVERY_RANK_SET), flush_rows(EVERY_TYPE)
    np.savez_compressed(TABLE_FILE, plain=plain, flush=flush)
    for game in RANKED_GAMES:
        names = " ".join(ranking(random_hand(game)))
        ranking_file(game).write_text(textwrap.fill(names, 79) + "\n")


if __name__ == "__main__":
    rebuild()
