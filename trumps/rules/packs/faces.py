"""A pack's cards as trading cards."""

from trumps.rules.faces import Face, StatRow
from trumps.rules.packs.balance import Ranking
from trumps.rules.packs.pack import Pack, PackCard, Value
from trumps.rules.packs.text import show_number


class PackFaces:
    """Bars show rank in the pack, as values may differ a billionfold."""

    def __init__(self, pack: Pack) -> None:
        self.rankings = [Ranking(pack, n) for n in range(len(pack.stats))]

    def face(self, card: PackCard) -> Face:
        """Each row's key is its stat's name."""
        return Face(card.name, list(map(_row, self.rankings, card.values)))


def _row(ranking: Ranking, value: Value) -> StatRow:
    stat = ranking.stat
    return StatRow(
        key=stat.name,
        label=stat.label,
        text=None if value is None else show_number(value),
        share=0 if value is None else ranking.odds(value).chance,
        unit=stat.unit,
        lower_wins=stat.lower_wins,
    )
