"""Importing a review: in short transactions, unseen until it is published."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.db import DatabaseError, transaction
from django.db.models import Sum
from django.utils import timezone

from cardsite.players.models import Player
from cardsite.players.services import lock_player
from cardsite.refusals import Conflict, Refusal, blamed_on
from poker.models.reviews import Review, ReviewedHand
from poker.rules.history.splitting import HandText
from poker.rules.history.uploads import LONGEST_NAME, File, find_hands
from poker.rules.history.winnings import running_totals
from poker.services.reviews import library
from poker.services.reviews.rows import RowMaker

BATCH = 100  # Hands.
ROW_BYTES = 400  # What a hand takes beside its text, indexes included.
INTERRUPTED = "The import was interrupted. Send the hands again."


class NoRoomForReview(Conflict):
    code = "too_many_hands"


class Upload(NamedTuple):
    name: str
    hands: list[HandText]
    digest: str
    size: int


def read_upload(files: Sequence[UploadedFile], text: str) -> Upload:
    """The hands of some files, of pasted text, or of both."""
    if not files and not text.strip():
        raise Refusal("Choose a file, or paste a hand.", "text")
    given = [File(file.name or "", file.read()) for file in files]
    with blamed_on("file" if files else "text"):
        hands = find_hands([*given, File("", text.encode())])
    name = _name(given, hands)[:LONGEST_NAME]
    size = sum(len(hand.text.encode()) + ROW_BYTES for hand in hands)
    return Upload(name, hands, _digest(hands), size)


def _digest(hands: list[HandText]) -> str:
    digest = sha256()
    for hand in hands:
        digest.update(hand.text.encode() + b"\0")
    return digest.hexdigest()


def _name(files: list[File], hands: list[HandText]) -> str:
    if len(files) > 1:
        return f"{len(files)} files"
    if files:
        return files[0].name
    return "A pasted hand" if len(hands) == 1 else "Pasted hands"


@contextmanager
def drafted(
    player: Player, upload: Upload, ticket: UUID | None = None
) -> Iterator[Review]:
    """A review with all its rows, which is erased unless the block publishes
    it. Hands that were imported before give that review, so retries are safe.
    """
    if twin := library.reviews_of(player).filter(digest=upload.digest).first():
        yield twin
        return
    library.erase_reviews(library.abandoned_reviews().filter(player=player))
    draft = _reserve(player, upload, ticket)
    try:
        _fill(draft, upload.hands)
        yield draft
    finally:
        with suppress(DatabaseError):  # Then pruning removes it.
            unpublished = Review.objects.filter(pk=draft.pk, is_whole=False)
            library.erase_reviews(unpublished)


@transaction.atomic
def publish(draft: Review) -> Review:
    """The draft made whole, or the same hands if a retry got there first."""
    lock_player(draft.player)
    whole = library.reviews_of(draft.player)
    if twin := whole.filter(digest=draft.digest).first():
        return twin
    _note_progress(draft)
    draft.is_whole, draft.ticket = True, None
    draft.save()
    return draft


@transaction.atomic
def _reserve(player: Player, upload: Upload, ticket: UUID | None) -> Review:
    lock_player(player)
    _check_room(player, upload)
    return Review.objects.create(
        player=player,
        name=upload.name,
        digest=upload.digest,
        size=upload.size,
        found=len(upload.hands),
        ticket=ticket,
    )


def _check_room(player: Player, upload: Upload) -> None:
    most = settings.REVIEW_MB_PER_PLAYER
    used = player.poker_reviews.aggregate(size=Sum("size", default=0))["size"]
    if used + upload.size > most * 2**20:
        raise NoRoomForReview(
            f"Your reviews may take {most:,} MB, and these hands would pass "
            "that. Delete a review first."
        )


def _fill(draft: Review, hands: list[HandText]) -> None:
    maker = RowMaker(draft)
    for start in range(0, len(hands), BATCH):
        rows = list(maker.rows(hands[start : start + BATCH]))
        with transaction.atomic():
            _note_progress(draft)
            ReviewedHand.objects.bulk_create(rows)
    draft.totals = running_totals(maker.results)


def _note_progress(draft: Review) -> None:
    """This fails for a draft that was given up for dead, and may be erased."""
    draft.updated = timezone.now()
    live = library.imports_under_way().filter(pk=draft.pk)
    if not live.update(done=draft.done, updated=draft.updated):
        raise Conflict(INTERRUPTED)
