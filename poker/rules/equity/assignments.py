"""The legal ways to give every player hole cards from their range."""

from collections.abc import Sequence

import numpy as np

from cardsite.refusals import quoted
from poker.rules.equity.holdings import Holdings
from poker.rules.equity.tables import Array
from poker.rules.errors import ImpossibleDeal
from poker.rules.wording import listed, players_named

MOST_CANDIDATES = 1_500_000  # Bounds the memory of listing them.


class Seating:
    """Partial assignments, grown a player at a time, narrowest range first
    so that a clash shows early."""

    def __init__(self, players: Sequence[Holdings], names: Sequence[str]):
        self.players, self.names = players, names
        self.order = sorted(range(len(players)), key=lambda s: len(players[s]))
        self.used = np.zeros(1, dtype=np.int64)  # [assignment] card masks.
        self.rows: dict[int, Array] = {}

    @property
    def picks(self) -> Array:
        """[player, assignment]: places in each player's range."""
        return np.array([self.rows[seat] for seat in sorted(self.rows)])

    def extend(self, seat: int, parents: Array, picks: Array) -> None:
        """Keep `parents`, each followed by its pick for this seat."""
        if not len(parents):
            raise self._clash(sorted([*self.rows, seat]))
        self.used = self.used[parents]
        self.used |= self.players[seat].masks[picks]
        self.rows = {each: row[parents] for each, row in self.rows.items()}
        self.rows[seat] = picks.astype(np.int16)

    def _clash(self, seats: Sequence[int]) -> ImpossibleDeal:
        ranges = dict.fromkeys(quoted(self.names[seat]) for seat in seats)
        return ImpossibleDeal(
            f"{players_named(seats)} need the same cards: no legal deal "
            f"was found for {listed(list(ranges))}.",
            "players",
        )


def list_assignments(
    players: Sequence[Holdings], names: Sequence[str]
) -> Array | None:
    """Every one, as [player, assignment], or None if there are too many."""
    seating = Seating(players, names)
    for seat in seating.order:
        if len(seating.used) * len(players[seat]) > MOST_CANDIDATES:
            return None
        fits = players[seat].fits_with(seating.used)
        # Half the memory of `nonzero`, whose indexes have 64 bits.
        places: Array = np.indices(fits.shape, np.int32)
        seating.extend(seat, places[1][fits], places[0][fits])
    return seating.picks


def draw_assignments(
    players: Sequence[Holdings],
    names: Sequence[str],
    tries: int,
    rng: np.random.Generator,
) -> Seating:
    """A clash ends the whole deal, because redrawing one player would
    favour the others. The survivors are copied to fill the gaps."""
    seating = Seating(players, names)
    for seat in seating.order:
        parents = np.resize(rng.permutation(len(seating.used)), tries)
        hands = players[seat]
        picks = rng.choice(len(hands), tries, p=hands.chances)
        legal = seating.used[parents] & hands.masks[picks] == 0
        seating.extend(seat, parents[legal], picks[legal])
    return seating


def weights_of(players: Sequence[Holdings], picks: Array) -> Array:
    weights = np.ones(picks.shape[1])
    for hands, row in zip(players, picks, strict=True):
        weights *= hands.weights[row]
    return weights
