from cardsite.refusals import Refusal


class CardError(Refusal):
    """Text that names no card."""

    code = "invalid_card"


class RepeatedCard(CardError):
    """One card twice, where there is only one deck."""

    code = "repeated_card"


class TooManyCards(CardError):
    code = "too_many_cards"
