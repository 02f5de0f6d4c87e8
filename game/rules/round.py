"""A round of guesses, and the kinds of round."""

from enum import StrEnum

from cardsite.cards import Card
from cardsite.refusals import Conflict
from game.rules.deck import Deck
from game.rules.guess import Guess, Response

LARGEST_GROUP = 3  # A person, an action and an object.
MOST_CARDS = 520
MOST_MILLISECONDS = 2**31 - 1  # The most that a row can hold: 24 days.
ROUND_OVER = "This round is over. Start another."


class RoundKind(StrEnum):
    BLIND = "blind"
    MEMORISE = "memorise"
    STACK = "stack"


class RoundOver(Conflict):
    code = "round_over"


class StalePosition(Conflict):
    code = "stale_position"


class Round:
    """One guess at each card of a deck, from the top."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.guesses: list[Guess] = []

    @property
    def remaining(self) -> int:
        return self.deck.count - len(self.guesses)

    @property
    def current_card(self) -> Card | None:
        return self.deck.cards[len(self.guesses)] if self.remaining else None

    @property
    def number_correct(self) -> int:
        return sum(guess.correct for guess in self.guesses)

    @property
    def percent_correct(self) -> float:
        return percent(self.number_correct, len(self.guesses))

    def record_guess(self, response: Response) -> Guess:
        if self.current_card is None:
            raise RoundOver(ROUND_OVER)
        self.guesses.append(Guess(response, self.current_card))
        return self.guesses[-1]


def percent(part: int, whole: int) -> float:
    return 100 * part / whole if whole else 0.0
