"""How large a request's body may be. It is imported before any model."""

import re

from django.conf import settings

from cardsite.tables.upload import MAX_FILE_BYTES
from poker.rules.history.uploads import MOST_SENT_BYTES
from trumps.rules.pictures.photos import MAX_PHOTO_BYTES

FORM_OVERHEAD = 2**16  # The boundaries and fields that travel with a file.
HAND_HISTORY_ROUTES = ("/poker/reviews/", "/api/v1/poker/reviews")
PICTURE_ROUTE = re.compile(r"/trumps/packs/[^/]+/(cards/|pictures)")
PACK_ROUTE = re.compile(r"/trumps/packs(/new|/preview)?/?$")


def largest_body(content_type: str, path: str) -> int:
    if not content_type.lower().startswith("multipart/"):
        return int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    if path.endswith(HAND_HISTORY_ROUTES):
        return MOST_SENT_BYTES + FORM_OVERHEAD
    if PICTURE_ROUTE.search(path):
        return MAX_PHOTO_BYTES + FORM_OVERHEAD
    megabytes = settings.PICTURE_MB_PER_PLAYER
    pictures = int(megabytes * 2**20) if PACK_ROUTE.search(path) else 0
    return MAX_FILE_BYTES + pictures + FORM_OVERHEAD
