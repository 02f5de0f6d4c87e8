"""How large a request's body may be."""

from django.conf import settings

FORM_OVERHEAD = 2**16  # The boundaries and fields that travel with a file.
HAND_HISTORY_ROUTES = ("/poker/reviews/", "/api/v1/poker/reviews")


def largest_body(content_type: str, path: str) -> int:
    if not content_type.lower().startswith("multipart/"):
        return int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    if path.endswith(HAND_HISTORY_ROUTES):
        return int(settings.MAX_HAND_HISTORY_SIZE) + FORM_OVERHEAD
    return int(settings.MAX_UPLOAD_SIZE) + FORM_OVERHEAD
