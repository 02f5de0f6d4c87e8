"""A range, read or set against a board."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.fields import CardsField
from cardsite.api.schema import documented
from cardsite.api.views import PublicView, takes
from cardsite.refusals import blamed_on
from poker.api.fields import game_field, notes_field, shares_field
from poker.rules import GAMES, Range, break_down, read_range
from poker.rules.games import HOLDEM
from poker.rules.ranges import BoardBreakdown, write_range
from poker.rules.ranges.lines import DRAWS, LINES, MADE
from poker.rules.ranges.writer import write_brackets, write_pio

TAGS = ["Poker: ranges"]


class RangeTextSerializer(serializers.Serializer[Any]):
    range = serializers.CharField(allow_blank=True)


class RangeInGameSerializer(RangeTextSerializer):
    game = game_field()


class RangeSerializer(serializers.Serializer[Any]):
    range = serializers.SerializerMethodField(help_text="In its short form.")
    pio = serializers.SerializerMethodField(help_text="For PioSolver.")
    brackets = serializers.SerializerMethodField(
        help_text="For Flopzilla and GTO+."
    )
    combinations = serializers.IntegerField(source="__len__")
    percent = serializers.SerializerMethodField(
        help_text="Of all the hands that the game deals, by weight."
    )
    starting_hands = shares_field("How much of each it holds.", source="grid")
    uneven = shares_field(
        "The weight of each combination whose other suits differ from it."
    )
    notes = notes_field()

    def get_range(self, hands: Range) -> str:
        return write_range(hands)

    def get_percent(self, hands: Range) -> float:
        return hands.percent_in(self.context["game"])

    def get_pio(self, hands: Range) -> str:
        return write_pio(hands)

    def get_brackets(self, hands: Range) -> str:
        return write_brackets(hands)


class RangeOnBoardSerializer(serializers.Serializer[Any]):
    range = serializers.CharField(allow_blank=True)
    game = serializers.ChoiceField(
        [HOLDEM.code],
        default=HOLDEM.code,
        error_messages={"invalid_choice": "The breakdown is for holdem only."},
    )
    board = CardsField(help_text="Three to five cards.")
    dead = CardsField(default=list, help_text="Cards out of the deck.")
    keep = serializers.ListField(
        child=serializers.ChoiceField(list(LINES)),
        max_length=len(LINES),
        default=list,
        help_text="Lines of `made` and `draws` to narrow the range to.",
    )


class BoardBreakdownSerializer(serializers.Serializer[Any]):
    combinations = serializers.FloatField(
        help_text="By weight, less those that need a board or dead card."
    )
    made = shares_field("Weighted combinations by best hand. Each is in one.")
    draws = shares_field("By draw. A combination may be in several, or none.")
    starting_hands = serializers.SerializerMethodField(
        help_text="For each line that has hands, how much of each it holds."
    )
    kept = serializers.SerializerMethodField(
        help_text="The range on the lines in `keep`, or null with none."
    )
    notes = notes_field(source="hands.notes")

    def get_starting_hands(
        self, found: BoardBreakdown
    ) -> dict[str, dict[str, float]]:
        return {line: each.grid for line, each in found.lines.items() if each}

    def get_kept(self, found: BoardBreakdown) -> str | None:
        keep = self.context["keep"]
        return write_range(found.narrowed(keep)) if keep else None


class RangeView(PublicView):
    serializer_class = RangeSerializer

    @documented(
        "Read a range",
        {"range": "QQ+, AKs:0.5, QQ:0"},
        {
            "range": "KK+, AKs:0.5",
            "pio": "AA,KK,AKs:0.5",
            "brackets": "AA-KK,[50]AKs[/50]",
            "combinations": 16,
            "percent": 1.0558069382,
            "starting_hands": {"AA": 1.0, "AKs": 0.5, "KK": 1.0},
            "uneven": {},
            "notes": [],
        },
        tags=TAGS,
    )
    @takes(RangeInGameSerializer)
    def post(self, request: Request, body: dict[str, Any]) -> Response:
        """The last weight counts, so `QQ:0` at the end takes queens out.

        Hands that the deck of `game` cannot deal are left out.
        """
        game = GAMES[body["game"]]
        with blamed_on("range"):
            # Omaha's hands have no order here, so it borrows Hold'em's.
            ranked = game if game.notation == "ranges" else HOLDEM
            hands = read_range(body["range"], ranked)
        return self.respond(hands.without(game.removed_cards), game=game)


class RangeOnBoardView(PublicView):
    serializer_class = BoardBreakdownSerializer

    @documented(
        "Break a range down on a board",
        {"range": "AA, 77", "board": "Kh7h2d", "keep": ["set"]},
        {
            "combinations": 9.0,
            "made": dict.fromkeys(MADE, 0.0) | {"set": 3.0, "overpair": 6.0},
            "draws": dict.fromkeys(DRAWS, 0.0) | {"backdoor_flush_draw": 3.0},
            "starting_hands": {
                "set": {"77": 0.5},
                "overpair": {"AA": 1.0},
                "backdoor_flush_draw": {"AA": 0.5},
            },
            "kept": "7d7c, 7s7c, 7s7d",
            "notes": [],
        },
        tags=TAGS,
    )
    @takes(RangeOnBoardSerializer)
    def post(self, request: Request, body: dict[str, Any]) -> Response:
        """For Hold'em. Send `kept` back as the range for the next street."""
        found = break_down(body["range"], body["board"], body["dead"])
        return self.respond(found, keep=body["keep"])
