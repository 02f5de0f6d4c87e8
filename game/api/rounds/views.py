"""The routes for rounds."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin, RetrieveModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.idempotency import idempotent
from cardsite.api.schema import documented
from cardsite.api.views import PlayerViewSet, takes
from cardsite.refusals import blamed_on
from game.api.examples import BEST, GUESS, NEW_ROUND, RECALL, ROUND
from game.api.rounds import serializers
from game.models.rounds import StoredRound
from game.services import rounds


@extend_schema(tags=["Guess: rounds"])
@extend_schema_view(
    list=documented(
        "List your rounds", answer=ROUND, description="Newest first."
    ),
    retrieve=documented(
        "Get a round", answer=ROUND, description="With its guesses so far."
    ),
)
class RoundViewSet(ListModelMixin, RetrieveModelMixin, PlayerViewSet):
    serializer_class = serializers.RoundSerializer
    lookup_url_kwarg = "round_id"

    def get_queryset(self) -> QuerySet[StoredRound]:
        return rounds.rounds_of(self.player).prefetch_related("guesses")

    def get_object(self) -> StoredRound:
        return rounds.find_round(self.player, self.kwargs["round_id"])

    @documented("Start a round", {"cards": "3H 4C"}, NEW_ROUND)
    @idempotent
    @takes(serializers.NewRoundSerializer)
    def create(self, request: Request, body: dict[str, Any]) -> Response:
        """From one of `size`, `cards` and `stack`; by default, 52 cards."""
        return self.respond(rounds.start_round(self.player, **body))

    @documented(
        "Guess the next card",
        {"guess": "3 of Hearts", "position": 1},
        GUESS | {"round": ROUND},
    )
    @action(
        ["POST"],
        detail=True,
        creates=True,
        serializer_class=serializers.GuessResultSerializer,
    )
    @idempotent
    @takes(serializers.NewGuessSerializer)
    def guesses(
        self, request: Request, body: dict[str, Any], round_id: UUID
    ) -> Response:
        """Text that is no card costs no turn. 409 is `round_over`,
        `stale_position` or `still_studying`."""
        milliseconds = body.pop("milliseconds", None)
        named, position = body.get("guess", body), body.get("position")
        with blamed_on("guess"):
            guess = rounds.record_guess(
                self.player, round_id, named, position, milliseconds
            )
        return self.respond(guess)

    @documented("Stop studying", {"milliseconds": 3410}, RECALL)
    @action(["POST"], detail=True)
    @idempotent
    @takes(serializers.RecallSerializer)
    def recall(
        self, request: Request, body: dict[str, Any], round_id: UUID
    ) -> Response:
        """Stops a memorise round's clock and turns its cards face down."""
        return self.respond(rounds.begin_recall(self.player, round_id, **body))

    @documented("Get your personal bests", answer={"bests": [BEST]})
    @action(detail=False, serializer_class=serializers.PersonalBestsSerializer)
    def bests(self, request: Request) -> Response:
        """For each size memorised: most recalled, then shortest study."""
        return self.respond({"bests": rounds.personal_bests(self.player)})
