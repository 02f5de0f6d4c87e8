"""The routes for packs."""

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
from cardsite.api.downloads import CSV_RESPONSE, csv_download, zip_download
from cardsite.api.idempotency import idempotent
from cardsite.api.schema import documented
from cardsite.api.views import PlayerViewSet, Serializer, takes
from cardsite.players.rate_limits import UPLOADS
from trumps.api.packs import examples, imports, serializers
from trumps.api.packs.examples import UPLOAD, WHOLE
from trumps.models.packs import StoredPack
from trumps.rules.packs.pack import Pack
from trumps.services.packs import library
from trumps.services.pictures.transfer import pack_zip


@extend_schema(tags=["Top Trumps: packs"])
@extend_schema_view(
    list=documented(
        "List your packs and the shipped ones",
        answer=examples.ANIMALS,
        description="Yours come first, newest first. Fetch one to get its "
        "cards.",
    ),
    retrieve=documented(
        "Get a pack",
        answer=WHOLE,
        description="One of yours, a shipped one, or one that is shared by "
        "link.",
    ),
)
class PackViewSet(ListModelMixin, RetrieveModelMixin, PlayerViewSet):
    serializer_class = serializers.PackSerializer
    lookup_url_kwarg = "pack_id"
    rate_limit = UPLOADS

    def get_queryset(self) -> QuerySet[StoredPack]:
        return library.playable_packs(self.player)

    def get_object(self) -> StoredPack:
        return library.usable_pack(self.player, self.kwargs["pack_id"])

    def get_serializer_class(self) -> Serializer:
        by_action: dict[str, Serializer] = {
            "list": serializers.PackSummarySerializer,
            "create": imports.ImportedPackSerializer,
        }
        return by_action.get(self.action, self.serializer_class)

    @documented(
        "Make a pack from a spreadsheet", UPLOAD, WHOLE | {"warnings": []}
    )
    @heavy
    @takes(imports.PackImportSerializer)  # Slow, so outside the transaction.
    @imports.stores_pictures
    @idempotent
    def create(
        self, request: Request, pack: Pack, warnings: list[str]
    ) -> Response:
        """Send `file` or `text`; whatever else you leave out is guessed.

        If nothing shows the decimal mark: 400 `ambiguous`, naming the cell.
        """
        stored = library.create_pack(self.player, pack)
        return self.respond(stored, warnings=warnings)

    @documented(
        "See how a spreadsheet would be read", UPLOAD, examples.PREVIEW
    )
    @action(["POST"], False, serializer_class=imports.PackPreviewSerializer)
    @heavy
    @takes(imports.PackImportSerializer)
    def preview(self, request: Request, upload: dict[str, Any]) -> Response:
        """Takes the same body as making a pack, and saves nothing."""
        return self.respond(imports.describe(**upload))

    @documented(
        "Start a pack from nothing",
        examples.BLANK,
        WHOLE | {"size": 0, "cards": []},
    )
    @action(["POST"], detail=False, creates=True)
    @takes(serializers.BlankPackSerializer)
    @idempotent
    def blank(self, request: Request, body: dict[str, Any]) -> Response:
        """It has no cards, and can be played once you have given it two."""
        return self.respond(library.start_pack(self.player, **body))

    @documented(
        "Edit or share your pack", {"shared": True}, WHOLE | {"shared": True}
    )
    @heavy
    @takes(serializers.PackChangeSerializer)
    @idempotent
    def partial_update(
        self, request: Request, body: dict[str, Any], pack_id: UUID
    ) -> Response:
        """`stats` and `cards` are replaced whole. Matches keep their copy."""
        return self.respond(library.update_pack(self.player, pack_id, **body))

    @documented("Delete your pack", responses={204: None})
    @idempotent
    def destroy(self, request: Request, pack_id: UUID) -> Response:
        """Matches that began with it play on."""
        library.delete_pack(self.player, pack_id)
        return Response(status=204)

    @documented("Copy a pack", answer=WHOLE)
    @action(["POST"], detail=True, creates=True)
    @idempotent
    def copies(self, request: Request, pack_id: UUID) -> Response:
        """The copy is yours to edit, and is not shared."""
        return self.respond(library.copy_pack(self.player, pack_id))

    @documented("Get a pack's balance", answer={"cards": examples.BALANCE})
    @action(detail=True, serializer_class=serializers.PackBalanceSerializer)
    def balance(self, request: Request, pack_id: UUID) -> Response:
        """Each card's chance on its best stat, in the pack's order."""
        cards = library.balance_of(self.get_object().pack)
        return self.respond({"cards": cards})

    @extend_schema(
        summary="Download a pack as CSV",
        responses=CSV_RESPONSE,
        examples=[examples.EXPORT],
    )
    @action(detail=True)
    def export(self, request: Request, pack_id: UUID) -> HttpResponseBase:
        """It is safe to open in a spreadsheet, and imports again."""
        return csv_download(*library.pack_csv(self.player, pack_id))

    @extend_schema(
        summary="Download a pack with its pictures",
        responses={(200, "application/zip"): bytes},
    )
    @action(detail=True, url_path="export/zip")
    def export_zip(self, request: Request, pack_id: UUID) -> HttpResponseBase:
        """A zip of the CSV file and the photos. It imports again."""
        return zip_download(*pack_zip(self.player, pack_id))
