"""Equity jobs."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.fields import CardsField
from cardsite.api.schema import documented
from cardsite.api.views import PublicView, takes
from cardsite.players.rate_limits import EQUITY_JOBS
from poker.api.fields import game_field, notes_field, seats_field, shares_field
from poker.rules.equity.result import Breakdown, EquityResult, PlayerEquity
from poker.rules.pot_odds import read_pot_odds
from poker.services.equity import plan_job, run_equity

TAGS = ["Poker: equity"]
EXACT: dict[str, Any] = {
    "ties": 6732,
    "margin": 0.0,
    "combinations": 1,
    "breakdown": None,
    "tie_rate": 0.0039315449,
    "notes": [],
}


class EquityJobSerializer(serializers.Serializer[Any]):
    players = seats_field(
        "Each a hand (AhKh) or a range (TT+, AKs:0.5); in Omaha, a hand or "
        "patterns (AA**, AKQJds, random)."
    )
    game = game_field()
    board = CardsField(default=list, help_text="Three to five cards, or none.")
    dead = CardsField(default=list, help_text="Cards out of the deck.")
    breakdown = serializers.BooleanField(
        default=False,
        help_text="Also starting hands, categories, next cards and outs.",
    )
    pot = serializers.FloatField(
        default=None, help_text="With `bet`, for pot odds: the pot before it."
    )
    bet = serializers.FloatField(default=None, help_text="The bet to call.")


class HandEquitySerializer(serializers.Serializer[Any]):
    hand = serializers.CharField()
    equity = serializers.FloatField()
    share = serializers.FloatField(help_text="Of the deals, by weight.")


class PotOddsSerializer(serializers.Serializer[Any]):
    equity_needed = serializers.FloatField()
    call_values = serializers.ListField(
        child=serializers.FloatField(),
        help_text="By player: what a call gains over a fold, on average.",
    )


class EquityBreakdownSerializer(serializers.Serializer[Any]):
    starting_hands = shares_field("Equity when holding each, such as AKs.")
    categories = shares_field("How often the player ends with each.")
    next_cards = serializers.SerializerMethodField(
        help_text="Equity after each next card, on the flop and the turn."
    )
    outs = CardsField(help_text="Next cards that give this player the lead.")
    split_outs = CardsField(help_text="Next cards that bring them level.")
    leads = serializers.BooleanField(help_text="Already, alone or level.")
    exact = serializers.BooleanField(
        help_text="False if categories and next cards come from a sample."
    )
    distribution = HandEquitySerializer(
        many=True,
        help_text="With two players of two cards: each hand, best first.",
    )

    def get_next_cards(self, breakdown: Breakdown) -> dict[str, float]:
        return {card.code: e for card, e in breakdown.next_cards.items()}


class PlayerEquitySerializer(serializers.Serializer[Any]):
    equity = serializers.FloatField(help_text="Share of the pot, 0 to 1.")
    wins = serializers.IntegerField(help_text="Deals won alone, unweighted.")
    ties = serializers.IntegerField(help_text="Deals shared, unweighted.")
    win_rate = serializers.FloatField(help_text="Won alone, 0 to 1, weighted.")
    tie_rate = serializers.FloatField(help_text="Shared, 0 to 1, weighted.")
    margin = serializers.FloatField(help_text="At 95%; 0 when exact.")
    combinations = serializers.IntegerField(
        help_text="Hands in the range that the known cards leave possible."
    )
    breakdown = EquityBreakdownSerializer(allow_null=True)
    notes = notes_field()
    scoops = serializers.IntegerField(
        required=False, help_text="In hi-lo: deals that win the whole pot."
    )
    high = serializers.FloatField(
        required=False, help_text="In hi-lo: share of the high half, 0 to 1."
    )
    low = serializers.FloatField(
        required=False,
        help_text="In hi-lo: share of the low half, which is 0 with no low.",
    )

    def to_representation(self, instance: PlayerEquity) -> dict[str, Any]:
        figures = super().to_representation(instance)
        return {
            key: figure
            for key, figure in figures.items()
            if figure is not None or self.fields[key].required
        }


class EquitySerializer(serializers.Serializer[Any]):
    exact = serializers.BooleanField()
    total = serializers.IntegerField(help_text="Legal deals, or samples.")
    players = PlayerEquitySerializer(many=True)
    pot_odds = serializers.SerializerMethodField(
        help_text="Null without `pot` and `bet`."
    )

    @extend_schema_field(PotOddsSerializer(allow_null=True))
    def get_pot_odds(self, result: EquityResult) -> dict[str, Any] | None:
        if not (odds := self.context["odds"]):
            return None
        values = [odds.call_value(each.equity) for each in result.players]
        return {"equity_needed": odds.equity_needed, "call_values": values}


class EquityView(PublicView):
    serializer_class = EquitySerializer

    @documented(
        "Calculate equity",
        {"players": ["AhKh", "QsQd"]},
        {
            "exact": True,
            "total": 1712304,
            "players": [
                {
                    "equity": 0.4621445725,
                    "wins": 787966,
                    "win_rate": 0.4601788,
                    **EXACT,
                },
                {
                    "equity": 0.5378554275,
                    "wins": 917606,
                    "win_rate": 0.5358896551,
                    **EXACT,
                },
            ],
            "pot_odds": None,
        },
        tags=TAGS,
    )
    @takes(EquityJobSerializer)
    def post(self, request: Request, body: dict[str, Any]) -> Response:
        """Exact, or an estimate where that would take over about 2 s.

        A long job waits its turn, or gets 503 if the server stays busy.
        """
        odds = read_pot_odds(body.pop("pot"), body.pop("bet"))
        plan = plan_job(**body)
        EQUITY_JOBS.enforce(request)  # Only a sound job counts.
        return self.respond(run_equity(plan), odds=odds)
