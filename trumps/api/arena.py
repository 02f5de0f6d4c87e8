"""The arena under /api/v1."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.schema import documented
from cardsite.api.views import PlayerView, takes
from trumps.api.matches.serializers import BotField
from trumps.api.matches.views import TAGS
from trumps.api.packs.serializers import Serializer
from trumps.rules import Outcome
from trumps.rules.match import DEFAULT_ROUND_LIMIT, Reveal
from trumps.rules.shipped import shipped_id
from trumps.services.arena import MOST_GAMES, MOST_ROUNDS, play_arena

SERIES = {"pack": str(shipped_id("heroes")), "against": "hard", "deals": [0]}
ROUND = {"number": 1, "picker": 0, "stat": 2, "cards": [7, 21], "winner": 1}
GAME = {
    "deal": 0,
    "seat": 1,
    "round": 2,
    "your_card": 12,
    "piles": [15, 17],
    "pot": 0,
    "new_rounds": [ROUND | {"pot": 0}],
    "outcome": None,
    "ticket": ".eJw1jkEOgzAMBP…",
}


class ArenaMoveSerializer(Serializer):
    ticket = serializers.CharField(help_text="From the game's last answer.")
    stat = serializers.CharField(help_text="Its name, in any letter case.")


class ArenaSerializer(Serializer):
    pack = serializers.UUIDField(help_text="A shipped, own or shared pack.")
    against = BotField()
    seed = serializers.CharField(
        max_length=64, default="0", help_text="The same gives the same deals."
    )
    round_limit = serializers.IntegerField(
        min_value=1, max_value=MOST_ROUNDS, default=DEFAULT_ROUND_LIMIT
    )
    deals = serializers.ListField(
        child=serializers.IntegerField(min_value=0, max_value=10**9),
        max_length=MOST_GAMES // 2,
        default=list,
        help_text="The numbers of deals to begin, each from both seats.",
    )
    moves = serializers.ListField(
        child=ArenaMoveSerializer(), max_length=MOST_GAMES, default=list
    )


class ArenaRoundSerializer(Serializer):
    number = serializers.IntegerField()
    picker = serializers.IntegerField()
    stat = serializers.IntegerField(help_text="An index into the `stats`.")
    cards = serializers.SerializerMethodField(help_text="By seat.")
    winner = serializers.IntegerField(allow_null=True)
    pot = serializers.IntegerField()

    def get_cards(self, reveal: Reveal) -> list[int]:
        return list(reveal.cards.values())


class ArenaGameSerializer(Serializer):
    deal = serializers.IntegerField(source="game.deal")
    seat = serializers.IntegerField(
        source="game.seat", help_text="Yours. Seat 0 picks first."
    )
    round = serializers.IntegerField(source="game.state.round")
    your_card = serializers.IntegerField(
        allow_null=True, help_text="An index into the pack's `cards`."
    )
    piles = serializers.ListField(
        child=serializers.IntegerField(), help_text="Their sizes, by seat."
    )
    pot = serializers.IntegerField()
    new_rounds = ArenaRoundSerializer(source="game.reveals", many=True)
    outcome = serializers.ChoiceField(list(Outcome), allow_null=True)
    ticket = serializers.CharField(
        allow_null=True, help_text="Send it with your pick. Null at the end."
    )


class ArenaGamesSerializer(Serializer):
    games = ArenaGameSerializer(
        many=True, help_text="Two for each deal, then one for each move."
    )


class ArenaRoute(PlayerView):
    serializer_class = ArenaGamesSerializer

    @documented(
        "Play seeded games against a bot", SERIES, {"games": [GAME]}, tags=TAGS
    )
    @takes(ArenaSerializer)
    def post(self, request: Request, body: dict[str, Any]) -> Response:
        """Each game comes back at your turn, or over.

        Nothing is stored or rated, so a request can safely be sent again.
        """
        return self.respond({"games": play_arena(self.player, **body)})
