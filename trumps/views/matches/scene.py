"""Which rounds and cards the match page puts where."""

from functools import cached_property

from django.utils import timezone

from trumps.services.matches.seat_views import SeatView, ShownCard, ShownRound
from trumps.views.trading_cards import Face, PackFaces

EARLIER_ROUNDS = 6


class Scene:
    """The rounds on the page. Its `headline` is the latest that a person
    picked, since the last of a run of bots' rounds is seldom the news.
    """

    def __init__(self, view: SeatView) -> None:
        self._view, rounds = view, view.recent_rounds
        by_people = (n for n, r in enumerate(rounds) if r.picker.player)
        place = max(by_people, default=0)
        self.earlier = rounds[:place][::-1][:EARLIER_ROUNDS]
        self.headline: ShownRound | None = rounds[place] if rounds else None
        self.later = rounds[place + 1 :]

    @property
    def revealed(self) -> list[tuple[ShownCard, Face]]:
        cards = self.headline.cards if self.headline else []
        return [(shown, self._faces.face(shown.card)) for shown in cards]

    @property
    def later_won(self) -> int:
        return sum(round.winner == self._view.you.seat for round in self.later)

    @property
    def your_face(self) -> Face | None:
        card = self._view.your_card
        return self._faces.face(card) if card else None

    @property
    def seconds_left(self) -> float:
        """The time to pick, since the browser's own clock may be wrong."""
        deadline = self._view.match.deadline
        return (deadline - timezone.now()).total_seconds() if deadline else 0

    @cached_property
    def _faces(self) -> PackFaces:
        return PackFaces(self._view.match.pack)
