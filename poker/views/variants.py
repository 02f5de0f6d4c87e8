"""The game that a page is showing, as its address names it."""

from typing import NamedTuple
from urllib.parse import urlencode

from django.http import QueryDict

from poker.rules import GAMES, Game, find_game
from poker.rules.errors import wrong_count
from poker.rules.games import HOLDEM
from poker.rules.ranges.reader import legible_cards


class Variant(NamedTuple):
    """A game, with the number of hole cards that each player is dealt."""

    game: Game
    hole_size: int

    @property
    def key(self) -> str:
        return f"{self.game.code}-{self.hole_size}"

    @property
    def is_usual_size(self) -> bool:
        return self.hole_size == self.game.hole_sizes[0]

    @property
    def name(self) -> str:
        if self.is_usual_size:
            return self.game.name
        return f"{self.game.name}, {self.hole_size} cards"

    @property
    def most_players(self) -> int:
        return self.game.most_players[self.hole_size]

    @property
    def needs_board(self) -> bool:
        """Whether it matters which of a hand's cards are hole cards."""
        return 0 not in self.game.hole_cards_played

    @property
    def query(self) -> dict[str, str]:
        """What an address says of it, which is nothing for a default."""
        game = {} if self.game is HOLDEM else {"game": self.game.code}
        hole = {} if self.is_usual_size else {"hole": str(self.hole_size)}
        return game | hole

    @property
    def search(self) -> str:
        """The ending for a link that keeps it chosen."""
        return f"?{urlencode(self.query)}" if self.query else ""

    def check_hand(self, text: str) -> None:
        """Refuse a hand that is only sound in another size of this game."""
        count = len(legible_cards(text))
        if count != self.hole_size and count in self.game.hole_sizes:
            message = (
                f"That is {count} cards, and this game deals {self.hole_size}."
            )
            raise wrong_count(message, count, self.hole_size)


VARIANTS = {
    variant.key: variant
    for game in GAMES.values()
    for variant in (Variant(game, size) for size in game.hole_sizes)
}


def variant_in(query: QueryDict, first_hand: str = "") -> Variant:
    """The variant of an address. Without `hole`, a hand shows the size."""
    game = find_game(query.get("game") or HOLDEM.code)
    size = query.get("hole") or len(legible_cards(first_hand))
    return VARIANTS.get(f"{game.code}-{size}", usual_variant(game))


def usual_variant(game: Game) -> Variant:
    return Variant(game, game.hole_sizes[0])
