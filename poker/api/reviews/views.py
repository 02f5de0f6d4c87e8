"""The routes for hand reviews."""

from functools import wraps
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin, RetrieveModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.admission import heavy
from cardsite.api.downloads import CSV_RESPONSE, csv_download, text_download
from cardsite.api.idempotency import idempotent
from cardsite.api.paging import NewestFirst
from cardsite.api.schema import documented
from cardsite.api.views import Handler, PlayerViewSet, Serializer, takes
from cardsite.players.rate_limits import UPLOADS
from poker.api.reviews import examples, serializers
from poker.api.reviews.replays import HandReplaySerializer
from poker.models.reviews import Review
from poker.services.reviews import exports, imports, library
from poker.services.reviews.replays import replay_of


def drafts_review(handler: Handler) -> Handler:
    """Do an import's slow part, outside the transaction of a retry key."""

    @wraps(handler)
    def handle(view: Any, request: Request, body: dict[str, Any]) -> Any:
        upload = imports.read_upload(body["file"], body["text"])
        with imports.drafted(view.player, upload) as draft:
            return handler(view, request, draft)

    return handle


@extend_schema(tags=["Poker: reviews"])
@extend_schema_view(
    list=documented(
        "List your reviews",
        answer=examples.SUMMARY,
        description="Newest first.",
    ),
    retrieve=documented(
        "Get a review",
        answer=examples.REVIEW,
        description="With the hands that were skipped, and your winnings.",
    ),
)
class ReviewViewSet(ListModelMixin, RetrieveModelMixin, PlayerViewSet):
    serializer_class = serializers.ReviewSerializer
    lookup_url_kwarg = "review_id"
    rate_limit = UPLOADS

    def get_queryset(self) -> QuerySet[Review]:
        return library.review_summaries(self.player)

    def get_object(self) -> Review:
        return library.own_review(self.player, self.kwargs["review_id"])

    def get_serializer_class(self) -> Serializer:
        if self.action == "list":
            return serializers.ReviewSummarySerializer
        return self.serializer_class

    def respond_in_order(self, rows: QuerySet[Any], order: str) -> Response:
        pager = NewestFirst()
        pager.ordering = order
        page = pager.paginate_queryset(rows, self.request)
        data = self.get_serializer(page, many=True).data
        return pager.get_paginated_response(data)

    @documented("Review your hands", {"text": examples.TEXT}, examples.REVIEW)
    @heavy
    @takes(serializers.ReviewUploadSerializer)
    @drafts_review
    @idempotent
    def create(self, request: Request, draft: Review) -> Response:
        """Send `file` or `text`, as PokerStars or GGPoker saves it.

        Allow a second for each thousand hands. The same hands sent again
        give the review that you already have.
        """
        return self.respond(imports.publish(draft))

    @documented("Delete a review", responses={204: None})
    @heavy
    @idempotent
    def destroy(self, request: Request, review_id: UUID) -> Response:
        """Its hands go with it."""
        library.delete_review(self.player, review_id)
        return Response(status=204)

    @documented(
        "List your imports under way",
        answer=examples.IMPORT,
        responses=serializers.ReviewImportSerializer(many=True),
    )
    @action(detail=False, serializer_class=serializers.ReviewImportSerializer)
    def progress(self, request: Request) -> Response:
        """Ask while an upload waits for its answer."""
        own = library.imports_under_way().filter(player=self.player)
        return self.respond_in_order(own, "-created")

    @documented(
        "List a review's hands",
        answer=examples.HAND,
        responses=serializers.ReviewedHandSerializer(many=True),
    )
    @action(detail=True, serializer_class=serializers.ReviewedHandSerializer)
    @takes(serializers.HandSelectionSerializer)
    def hands(
        self, request: Request, query: dict[str, str], review_id: UUID
    ) -> Response:
        """In the order of the upload, unless `show` says otherwise."""
        selection = library.SELECTIONS[query["show"]]
        hands = library.hands_of(self.get_object(), selection)
        return self.respond_in_order(hands, selection.ordering)

    @documented("Replay a hand", answer=examples.REPLAY)
    @action(
        detail=True,
        url_path="hands/<int:number>",
        serializer_class=HandReplaySerializer,
    )
    def hand(self, request: Request, review_id: UUID, number: int) -> Response:
        """Street by street, with pot odds, equities and the ruling."""
        hand = library.own_hand(self.get_object(), number)
        return self.respond(replay_of(hand))

    @extend_schema(
        summary="Download a review as CSV",
        responses=CSV_RESPONSE,
        examples=[examples.FIGURES],
    )
    @action(detail=True)
    def export(self, request: Request, review_id: UUID) -> HttpResponseBase:
        """A row for each hand. It is safe to open in a spreadsheet."""
        review = self.get_object()
        name = exports.file_name(review)
        return csv_download(name, exports.figure_rows(review))

    @extend_schema(
        summary="Download a review's hands as text",
        responses={(200, "text/plain"): str},
        examples=[examples.HISTORY],
    )
    @action(detail=True)
    def history(self, request: Request, review_id: UUID) -> HttpResponseBase:
        """The hands that were read, as the site wrote them."""
        review = self.get_object()
        name = exports.file_name(review)
        return text_download(name, exports.hand_texts(review))
