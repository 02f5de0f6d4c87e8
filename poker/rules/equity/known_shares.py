"""Exact shares for known hands, with no reading, planning or report."""

from collections.abc import Sequence

import numpy as np

from cardsite.cards import Card
from poker.rules.equity.holdings import Holdings, indexes
from poker.rules.equity.known_hands import board_classes, distinct_outcomes
from poker.rules.equity.run_outs import run_outs_of
from poker.rules.equity.tally import share_pots
from poker.rules.games import Game


def count_shares(
    hands: Sequence[Sequence[Card]],
    board: Sequence[Card],
    dead: Sequence[Card],
    game: Game,
) -> list[float]:
    cards = np.array([indexes(hand) for hand in hands])
    gone = indexes([*dead, *game.removed_cards])
    if board:
        boards = run_outs_of(indexes(board), np.append(cards, gone), game)
        values = boards.values_of_all(Holdings.of_cards(cards))
        chips = share_pots(values).sum(axis=(0, 2))
    else:
        values, counts = distinct_outcomes(*board_classes(cards, gone, game))
        chips = share_pots(values).sum(axis=0) @ counts
    return list((chips / chips.sum()).tolist())
