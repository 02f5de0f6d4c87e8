"""The routes for packs."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.http import FileResponse
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.schema import example
from cardsite.api.views import PlayerView
from cardsite.players.allowances import UPLOADS
from trumps.api.packs import imports
from trumps.api.packs.serializers import (
    ANIMAL_CARDS,
    ANIMALS,
    PackBalanceSerializer,
    PackChangeSerializer,
    PackSerializer,
    PackSummarySerializer,
)
from trumps.rules.importing import warnings_for
from trumps.rules.packs.balance import balance
from trumps.rules.packs.pack import Pack
from trumps.services.packs import library

TAGS = ["Top Trumps: packs"]
WHOLE = ANIMALS | {"cards": ANIMAL_CARDS}
UPLOAD = {
    "name": "Animals",
    "text": "Name,Mass (kg),Legs\nOwl,1.5,2\nAnt,n/a,6",
    "lower_wins": ["Legs"],
}
PREVIEW = {key: WHOLE[key] for key in ("name", "stats", "cards")} | {
    "warnings": [],
    "question": None,
    "name_column": "Name",
    "transpose": False,
    "header_row": 1,
    "columns": [
        {"place": "column A", "name": "Name", "kind": "text"},
        {"place": "column B", "name": "Mass", "kind": "numbers"},
        {"place": "column C", "name": "Legs", "kind": "numbers"},
    ],
}
BALANCE = [
    {
        "name": name,
        "best_stat": stat,
        "chance": chance,
        "cannot_lose": bool(chance),
        "cannot_win": not chance,
    }
    for name, stat, chance in [("Owl", "Mass", 1.0), ("Ant", "Legs", 0.0)]
]
EXPORT = OpenApiExample(
    "Answer",
    '"Name","Mass (kg)","Legs (lower wins)"\r\n"Owl",1.5,2\r\n"Ant","",6\r\n',
    media_type="text/csv",
    response_only=True,
)


class Packs(PlayerView):
    allowance = UPLOADS

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        # Reading a workbook takes seconds, and with an Idempotency-Key the
        # handler runs in a transaction that other writers wait for.
        if request.method == "POST":
            body = self.read(imports.PackImportSerializer)
            name, preview = imports.preview_of(body)
            self.pack = preview.pack(name)
            self.warnings = warnings_for(preview)

    @extend_schema(
        tags=TAGS,
        summary="List your packs and the shipped ones",
        responses=PackSummarySerializer(many=True),
        examples=example(answer=ANIMALS),
    )
    def get(self, request: Request) -> Response:
        """Yours come first, newest first. Fetch one to get its cards."""
        found = library.playable_packs(self.player)
        return self.page(PackSummarySerializer, found)

    @extend_schema(
        tags=TAGS,
        summary="Make a pack from a spreadsheet",
        request=imports.PackImportSerializer,
        responses={201: imports.ImportedPackSerializer},
        examples=example(UPLOAD, WHOLE | {"warnings": []}),
    )
    def post(self, request: Request) -> Response:
        """Send `file` or `text`; whatever else you leave out is guessed.

        If nothing shows the decimal mark: 400 `ambiguous`, naming the cell.
        """
        stored = library.create_pack(self.player, self.pack)
        context = {"request": request, "warnings": self.warnings}
        answer = imports.ImportedPackSerializer(stored, context=context)
        return Response(answer.data, 201)


class PackPreviews(PlayerView):
    allowance = UPLOADS
    keyed_methods = ()  # It changes nothing, so it needs no transaction.

    @extend_schema(
        tags=TAGS,
        summary="See how a spreadsheet would be read",
        request=imports.PackImportSerializer,
        responses=imports.PackPreviewSerializer,
        examples=example(UPLOAD, PREVIEW),
    )
    def post(self, request: Request) -> Response:
        """Takes the same body as making a pack, and saves nothing."""
        body = self.read(imports.PackImportSerializer)
        described = imports.describe(*imports.preview_of(body))
        return self.answer(imports.PackPreviewSerializer, described)


class OnePack(PlayerView):
    @extend_schema(
        tags=TAGS,
        summary="Get a pack",
        responses=PackSerializer,
        examples=example(answer=WHOLE),
    )
    def get(self, request: Request, pack_id: UUID) -> Response:
        """One of yours, a shipped one, or one that is shared by link."""
        stored = library.usable_pack(self.player, pack_id)
        return self.answer(PackSerializer, stored)

    @extend_schema(
        tags=TAGS,
        summary="Edit or share your pack",
        request=PackChangeSerializer,
        responses=PackSerializer,
        examples=example({"shared": True}, WHOLE | {"shared": True}),
    )
    def patch(self, request: Request, pack_id: UUID) -> Response:
        """`stats` and `cards` are replaced whole. Matches keep their copy."""
        body = self.read(PackChangeSerializer)
        with transaction.atomic():
            if body["shared"] is not None:
                library.share_pack(self.player, pack_id, body["shared"])
            stored = library.edit_pack(
                self.player,
                pack_id,
                lambda pack: Pack.from_data(pack.to_data() | body),
                body["revision"],
            )
        return self.answer(PackSerializer, stored)

    @extend_schema(
        tags=TAGS, summary="Delete your pack", responses={204: None}
    )
    def delete(self, request: Request, pack_id: UUID) -> Response:
        """Matches that began with it play on."""
        library.delete_pack(self.player, pack_id)
        return Response(status=204)


class PackCopies(PlayerView):
    allowance = UPLOADS

    @extend_schema(
        tags=TAGS,
        summary="Copy a pack",
        request=None,
        responses={201: PackSerializer},
        examples=example(answer=WHOLE),
    )
    def post(self, request: Request, pack_id: UUID) -> Response:
        """The copy is yours to edit, and is not shared."""
        stored = library.copy_pack(self.player, pack_id)
        return self.answer(PackSerializer, stored, 201)


class PackBalance(PlayerView):
    @extend_schema(
        tags=TAGS,
        summary="Get a pack's balance",
        responses=PackBalanceSerializer,
        examples=example(answer={"cards": BALANCE}),
    )
    def get(self, request: Request, pack_id: UUID) -> Response:
        """Each card's chance on its best stat, in the pack's order."""
        cards = balance(library.usable_pack(self.player, pack_id).pack)
        return self.answer(PackBalanceSerializer, {"cards": cards})


class PackExport(PlayerView):
    @extend_schema(
        tags=TAGS,
        summary="Download a pack as CSV",
        responses={(200, "text/csv"): str},
        examples=[EXPORT],
    )
    def get(self, request: Request, pack_id: UUID) -> FileResponse:
        """It is safe to open in a spreadsheet, and imports again."""
        return library.export_pack(self.player, pack_id)
