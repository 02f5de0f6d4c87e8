"""The sizes of a match's piles at an earlier round, from what was shown."""

from collections.abc import Iterable

from trumps.rules.match import Reveal


def pile_sizes(dealt: Iterable[int], reveals: Iterable[Reveal]) -> list[int]:
    """The sizes after these rounds, which are the match's first."""
    sizes = list(dealt)
    for reveal in reveals:
        # A seat that shows no card is out, or has resigned.
        sizes = [
            size - 1 if seat in reveal.cards else 0
            for seat, size in enumerate(sizes)
        ]
        if reveal.winner is not None:
            sizes[reveal.winner] += len(reveal.cards) + reveal.pot
    return sizes


def dealt_sizes(cards: int, seats: int, first: int) -> list[int]:
    """The sizes of a deal that began at the seat `first`."""
    starts = ((seat - first) % seats for seat in range(seats))
    return [len(range(start, cards, seats)) for start in starts]
