from collections.abc import Mapping

from cardsite.cards import Card, CardError
from cardsite.refusals import quoted

Response = Card | str | Mapping[str, str | int]


class Guess:
    """A response, in any spelling, set against the card that was there."""

    def __init__(self, response: Response, card: Card) -> None:
        self.named = named_card(response)
        self.response = str(
            response if isinstance(response, str) else self.named
        )
        self.card = card

    @property
    def correct(self) -> bool:
        return self.named == self.card

    @property
    def feedback(self) -> str:
        return feedback_for(self.correct)


def feedback_for(correct: bool) -> str:
    return "Correct!" if correct else "Incorrect."


def named_card(response: object) -> Card:
    """The card meant by text, or by a mapping of its value and suit."""
    match response:
        case Card():
            return response
        case str():
            return Card.parse(response)
        case {"value": value, "suit": suit}:
            return Card(value, suit)
    raise CardError(f"{quoted(response)} needs a value and a suit.")
