"""Pass and play under /api/v1."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.idempotency import idempotent
from cardsite.api.paging import HighestNumberFirst
from cardsite.api.schema import documented
from cardsite.api.views import PlayerView, PlayerViewSet, Serializer, takes
from trumps.api.matches.examples import ROUND
from trumps.api.matches.serializers import MatchRoundSerializer
from trumps.api.matches.views import TAGS
from trumps.api.passing import examples, serializers
from trumps.models.matches import Match
from trumps.services.matches import passing
from trumps.services.packs import library

Body = dict[str, Any]


@extend_schema(tags=TAGS)
@extend_schema_view(
    list=documented(
        "List your pass-and-play games",
        answer=examples.SUMMARY,
        description="Newest first.",
    )
)
class PassedGameViewSet(ListModelMixin, PlayerViewSet):
    serializer_class = serializers.PassedGameSerializer
    lookup_url_kwarg = "game_id"

    def get_queryset(self) -> QuerySet[Match]:
        return passing.games_of(self.player)

    def get_serializer_class(self) -> Serializer:
        if self.action == "list":
            return serializers.PassedGameSummarySerializer
        return self.serializer_class

    @documented("Start pass and play", examples.NEW_GAME, examples.DEALT)
    @idempotent
    @takes(serializers.NewPassedGameSerializer)
    def create(self, request: Request, body: Body) -> Response:
        """For 2 to 6 people at one device. It counts in no record."""
        pack = library.usable_pack(self.player, body.pop("pack")).pack
        return self._show(passing.create(self.player, pack, **body))

    @documented("See a pass-and-play game", answer=examples.PLAYED)
    def retrieve(self, request: Request, game_id: UUID) -> Response:
        """What everybody may see, so `card` is null."""
        return self._show(game_id)

    @documented("Delete a pass-and-play game", responses={204: None})
    @idempotent
    def destroy(self, request: Request, game_id: UUID) -> Response:
        """Its names and rounds go with it."""
        passing.delete(self.player, game_id)
        return Response(status=204)

    @documented("Lift the cover", {"version": 1}, examples.LIFTED)
    @action(["POST"], detail=True)
    @idempotent
    @takes(serializers.CoverSerializer)
    def card(self, request: Request, body: Body, game_id: UUID) -> Response:
        """Shows the picker's card and starts any clock. 409 `stale_cover`."""
        return self.respond(passing.lift_cover(self.player, game_id, **body))

    @documented("Pick for a person", examples.MOVE, examples.PLAYED)
    @action(["POST"], detail=True, url_path="moves")
    @idempotent
    @takes(serializers.PassedMoveSerializer)
    def move(self, request: Request, body: Body, game_id: UUID) -> Response:
        """409 `out_of_turn`, `stale_round` or `match_over`."""
        passing.play_move(self.player, game_id, **body)
        return self._show(game_id)

    @documented("Let a person drop out", {"seat": 1}, examples.LEFT)
    @action(["POST"], detail=True, url_path="drop-out")
    @idempotent
    @takes(serializers.PassedSeatSerializer)
    def leave(self, request: Request, body: Body, game_id: UUID) -> Response:
        """Their pile goes to the pot, and the others play on."""
        passing.drop_out(self.player, game_id, **body)
        return self._show(game_id)

    @documented("Play a pass-and-play game again", answer=examples.DEALT)
    @action(["POST"], detail=True, creates=True)
    @idempotent
    def rematch(self, request: Request, game_id: UUID) -> Response:
        """Answers with the new game, in which the next person picks first."""
        return self._show(passing.rematch(self.player, game_id))

    def _show(self, game_id: UUID) -> Response:
        return self.respond(passing.covered_view(self.player, game_id))


class PassedRoundList(PlayerView):
    serializer_class = MatchRoundSerializer
    pagination_class = HighestNumberFirst

    @documented(
        "List a pass-and-play game's rounds",
        answer=ROUND,
        tags=TAGS,
        responses=serializer_class(many=True),
    )
    def get(self, request: Request, game_id: UUID) -> Response:
        """Newest first."""
        view = passing.covered_view(self.player, game_id)
        return self.respond_with_page(view.rounds, view.show)
