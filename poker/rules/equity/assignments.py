"""The legal ways to give every player hole cards from their range."""

from collections.abc import Sequence

import numpy as np

from cardsite.refusals import quoted
from poker.rules.equity.holdings import Holdings
from poker.rules.equity.values import Array
from poker.rules.errors import ImpossibleDeal
from poker.rules.wording import list_words, name_players

MOST_CANDIDATES = 1_500_000  # Bounds the memory of listing them.


class Assignments:
    """Partial assignments, grown a player at a time."""

    def __init__(self, players: Sequence[Holdings]) -> None:
        self.players = players
        self.used = np.zeros(1, dtype=np.int64)  # [assignment] card masks.
        longest = max(map(len, players), default=0)
        self.place_type = np.min_scalar_type(longest)  # It saves memory.
        self.rows: dict[int, Array] = {}

    def __len__(self) -> int:
        return len(self.used)

    @property
    def picks(self) -> Array:
        """[player, assignment]: places in each player's range."""
        return np.array([self.rows[seat] for seat in sorted(self.rows)])

    def extend(self, seat: int, parents: Array, picks: Array) -> None:
        """Keep `parents`, each followed by its pick for this seat."""
        self.used = self.used[parents]
        self.used |= self.players[seat].masks[picks]
        self.rows = {each: row[parents] for each, row in self.rows.items()}
        self.rows[seat] = picks.astype(self.place_type)


def narrowest_first(players: Sequence[Holdings]) -> list[int]:
    """An order in which a clash tends to show early."""
    return sorted(range(len(players)), key=lambda seat: len(players[seat]))


def list_assignments(
    players: Sequence[Holdings], names: Sequence[str], order: Sequence[int]
) -> Array | None:
    """Every one, as [player, assignment], or None if there are too many."""
    assignments = Assignments(players)
    for seat in order:
        if len(assignments) * len(players[seat]) > MOST_CANDIDATES:
            return None
        fits = players[seat].fits_with(assignments.used)
        # Half the memory of `nonzero`, whose indexes have 64 bits.
        places = np.indices(fits.shape, np.int32, sparse=True)
        picks, parents = (each[fits] for each in np.broadcast_arrays(*places))
        assignments.extend(seat, parents, picks)
        if not assignments:
            raise no_legal_deal(names, sorted(assignments.rows))
    return assignments.picks


def no_legal_deal(
    names: Sequence[str], seats: Sequence[int]
) -> ImpossibleDeal:
    ranges = dict.fromkeys(quoted(names[seat]) for seat in seats)
    return ImpossibleDeal(
        f"{name_players(seats)} need the same cards: there is no legal deal "
        f"for {list_words(list(ranges))}.",
        "players",
    )


def weights_of(players: Sequence[Holdings], picks: Array) -> Array:
    weights = np.ones(picks.shape[1])
    for hands, row in zip(players, picks, strict=True):
        weights *= hands.weights[row]
    return weights
