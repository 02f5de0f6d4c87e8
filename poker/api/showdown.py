"""Settling a pot."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.fields import CardsField
from cardsite.api.schema import documented
from cardsite.api.views import PublicView, takes
from poker.api.fields import game_field, numbers_field, seats_field
from poker.api.hands import TAGS, WHEEL, LowSerializer, PokerHandSerializer
from poker.rules import Showdown, settle
from poker.rules.deal_sizes import MOST_PLAYERS
from poker.rules.settling import LONGEST_NAME, MOST_CHIPS

KINGS = {
    "category": "three_of_a_kind",
    "description": "Three of a kind, kings",
    "best_five": ["KS", "KD", "KC", "9D", "5H"],
    "highest_card": "KS",
}
BY_PLAYER: dict[str, Any] = {"default": list, "max_length": MOST_PLAYERS}


class ShowdownTableSerializer(serializers.Serializer[Any]):
    hands = seats_field(
        "Hole cards with a board; else five to seven each. Empty text will "
        "do for a player who folded."
    )
    board = CardsField(default=list, help_text="Three to five cards, or none.")
    game = game_field()
    names = serializers.ListField(
        child=serializers.CharField(allow_blank=True, max_length=LONGEST_NAME),
        help_text="For the explanations.",
        **BY_PLAYER,
    )
    chips = serializers.ListField(
        child=serializers.IntegerField(min_value=0, max_value=MOST_CHIPS),
        help_text="What each player put in, in whole chips or cents.",
        **BY_PLAYER,
    )
    folded = numbers_field("Indexes, from 0.", **BY_PLAYER)


class PotShareSerializer(serializers.Serializer[Any]):
    player = serializers.IntegerField(source="seat")
    amount = serializers.IntegerField()
    half = serializers.CharField(help_text="Won by the `high` or the `low`.")
    odd_chip = serializers.BooleanField(help_text="Whether it includes one.")


class PotSerializer(serializers.Serializer[Any]):
    amount = serializers.IntegerField()
    contenders = numbers_field("The players who could win it.")
    winners = numbers_field("Those who do.")
    shares = PotShareSerializer(many=True)
    explanation = serializers.CharField()


class ShowdownSerializer(serializers.Serializer[Any]):
    winners = numbers_field("Indexes, from 0: all who share the main pot.")
    hands = serializers.ListField(
        child=PokerHandSerializer(allow_null=True),
        help_text="Null for a player who shows none.",
    )
    explanation = serializers.CharField(help_text="It counts players from 1.")
    reasons = serializers.ListField(
        child=serializers.CharField(allow_blank=True),
        help_text="For each player: why they lose, and what they may misread.",
    )
    high_winners = numbers_field("In hi-lo.", required=False)
    low_winners = numbers_field("In hi-lo; none if no low.", required=False)
    lows = serializers.ListField(
        child=LowSerializer(allow_null=True),
        required=False,
        help_text="In hi-lo: each player's low, or null.",
    )
    pots = PotSerializer(
        many=True, required=False, help_text="With `chips`; main pot first."
    )
    returned = numbers_field("With `chips`: uncalled bets.", required=False)
    payouts = numbers_field(
        "With `chips`: all that each player takes.", required=False
    )


def _answer(table: Showdown) -> dict[str, Any]:
    return {
        "winners": table.winners,
        "hands": table.hands,
        "explanation": table.explanation,
        "reasons": table.reasons,
        **(_halves(table) if table.game.has_low else {}),
        **(_payments(table) if table.chips else {}),
    }


def _halves(table: Showdown) -> dict[str, Any]:
    high, low = table.best
    return {"high_winners": high, "low_winners": low, "lows": table.lows}


def _payments(table: Showdown) -> dict[str, Any]:
    pots = [
        vars(pot) | {"winners": pot.winners, "explanation": table.explain(pot)}
        for pot in table.pots
    ]
    returned = table.payout.returned
    return {"pots": pots, "returned": returned, "payouts": table.payouts}


class ShowdownView(PublicView):
    serializer_class = ShowdownSerializer

    @documented(
        "Settle a pot",
        {"hands": ["Ah 2d", "Kd Kc"], "board": "3c 4d 5h Ks 9d"},
        {
            "winners": [0],
            "hands": [WHEEL, KINGS],
            "explanation": (
                "A straight, five high, beats three of a kind, kings."
            ),
            "reasons": ["", "Loses to a straight, five high."],
        },
        tags=TAGS,
    )
    @takes(ShowdownTableSerializer)
    def post(self, request: Request, body: dict[str, Any]) -> Response:
        """Who wins among 2 to 9 players, with which five cards, and why.

        An odd chip goes to the high half, and then to the earliest seat.
        """
        return self.respond(_answer(settle(**body)))
