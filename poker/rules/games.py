"""The games: each one's deck, hole cards and rankings."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import ClassVar

from cardsite.cards import FULL_DECK, Card
from cardsite.refusals import Refusal, blamed_on, quoted
from poker.rules import deal_sizes
from poker.rules.deal_sizes import (
    BOARD_SIZE,
    HOLE_SIZE,
    MOST_PLAYERS,
    CardsOrText,
    Held,
)
from poker.rules.errors import NotInDeck, TooFewCards, wrong_count
from poker.rules.hand import HAND_SIZE, MOST_CARDS, PokerHand
from poker.rules.low import Low, low_of
from poker.rules.strength import SHORT, SHORT_TRIPS_HIGH, STANDARD, Ranking
from poker.rules.wording import for_count


@dataclass(frozen=True, eq=False)
class Game:
    """A game like Hold'em: two hole cards, and any five cards play."""

    hole_sizes: ClassVar[tuple[int, ...]] = (HOLE_SIZE,)
    hole_cards_played: ClassVar[tuple[int, ...]] = (0, 1, 2)
    notation: ClassVar[str] = "ranges"  # How unknown hole cards are written.

    code: str
    name: str
    summary: str
    deck: tuple[Card, ...] = FULL_DECK
    ranking: Ranking = STANDARD
    has_low: bool = False  # Whether the best low takes half of each pot.

    def __repr__(self) -> str:
        return f"<Game {self.code}>"

    @property
    def removed_cards(self) -> tuple[Card, ...]:
        """The cards that this deck lacks, which are always the lowest."""
        return FULL_DECK[: self.deck[0].index]

    @property
    def most_players(self) -> dict[int, int]:
        """How many can be dealt in, for each number of hole cards."""
        spare = len(self.deck) - BOARD_SIZE
        return {n: min(MOST_PLAYERS, spare // n) for n in self.hole_sizes}

    def fives(self, held: Held, board: Held) -> Iterator[tuple[Card, ...]]:
        """The hands that a player may make. The board comes first, so that
        it plays where hole cards only equal it."""
        if len(board) == BOARD_SIZE:
            yield tuple(board)
        yield from combinations(sorted([*held, *board])[::-1], HAND_SIZE)

    def best_hand(self, held: Held, board: Held) -> PokerHand:
        hands = (PokerHand(f, self.ranking) for f in self.fives(held, board))
        return max(hands, key=lambda hand: hand.strength)

    def hand_shown(self, held: Held, board: Held) -> PokerHand | None:
        """The best hand, if there are hole cards and enough others."""
        can_show = held and any(self.fives(held, board))
        return self.best_hand(held, board) if can_show else None

    def best_low(self, held: Held, board: Held) -> Low | None:
        fives = self.fives(held, board) if self.has_low else ()
        return min(filter(None, map(low_of, fives)), default=None)

    def read_cards(self, cards: CardsOrText) -> tuple[Card, ...]:
        """These cards, provided that they are all in the deck."""
        read = deal_sizes.read_cards(cards)
        if missing := [card for card in read if card < self.deck[0]]:
            raise NotInDeck(
                f"The {missing[0]} ({missing[0].code}) is not in this game’s "
                f"deck, whose lowest rank is {self.deck[0].rank}."
            )
        return read

    def read_board(self, cards: CardsOrText) -> tuple[Card, ...]:
        with blamed_on("board"):
            return self.read_cards(deal_sizes.read_board(cards))

    def check_board(self, board: Held) -> None:
        """Refuse a board that no hand can be shown on. Here any will do."""

    def check_held(self, held: Held, board: Held) -> None:
        """Refuse a player's cards if they are too few or too many."""
        given = len(held)
        if board and len(held) != HOLE_SIZE:
            message = for_count(
                given,
                "That is 1 card: with a board, give 2 each.",
                f"That is {given} cards: with a board, give 2 each.",
            )
            raise wrong_count(message, len(held), HOLE_SIZE)
        if not board and not HAND_SIZE <= len(held) <= MOST_CARDS:
            message = for_count(
                given,
                "That is 1 card: give 5 to 7 each, or 2 each and a board.",
                f"That is {given} cards: give 5 to 7 each, or 2 each and a "
                "board.",
            )
            raise wrong_count(message, given, HAND_SIZE)


class Omaha(Game):
    """A game in which exactly two hole cards play, with three of the board."""

    hole_sizes = (4, 5, 6)
    hole_cards_played = (2,)
    notation = "patterns"

    def fives(self, held: Held, board: Held) -> Iterator[tuple[Card, ...]]:
        parts = product(combinations(held, 2), combinations(board, 3))
        return (two + three for two, three in parts)

    def check_held(self, held: Held, board: Held) -> None:
        if len(held) not in self.hole_sizes:
            message = for_count(
                len(held),
                "That is 1 card: an Omaha hand is 4, 5 or 6.",
                f"That is {len(held)} cards: an Omaha hand is 4, 5 or 6.",
            )
            raise wrong_count(message, len(held), self.hole_sizes[0])

    def check_board(self, board: Held) -> None:
        if not board:
            raise TooFewCards(
                "Omaha needs a board, since three of its cards play.", "board"
            )


HOLDEM = Game("holdem", "Hold’em", "Two hole cards, and any five cards play.")
OMAHA = Omaha(
    "omaha",
    "Omaha",
    "Four, five or six hole cards, of which exactly two play.",
)
OMAHA_HILO = Omaha(
    "omaha_hilo",
    "Omaha hi-lo",
    "Omaha in which the best low, eight or better, takes half the pot.",
    has_low=True,
)
SHORT_DECK = Game(
    "short_deck",
    "Short deck",
    "Sixes and up. A flush beats a full house, and A-6-7-8-9 is a straight.",
    deck=tuple(card for card in FULL_DECK if card.rank.number >= 6),
    ranking=SHORT,
)
SHORT_DECK_TRIPS = replace(
    SHORT_DECK,
    code="short_deck_trips",
    name="Short deck, trips high",
    summary="Short deck in which three of a kind also beats a straight.",
    ranking=SHORT_TRIPS_HIGH,
)
GAMES = {
    game.code: game
    for game in (HOLDEM, OMAHA, OMAHA_HILO, SHORT_DECK, SHORT_DECK_TRIPS)
}


def find_game(game: Game | str) -> Game:
    """The game with this code. A game stands for itself."""
    if isinstance(game, Game):
        return game
    if game not in GAMES:
        codes = ", ".join(GAMES)
        raise Refusal(f"{quoted(game)} is not one of {codes}.", "game")
    return GAMES[game]
