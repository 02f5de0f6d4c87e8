"""How large a request's body may be."""

from django.conf import settings

FORM_OVERHEAD = 2**16  # The boundaries and fields that travel with a file.


def largest_body(content_type: str) -> int:
    if content_type.lower().startswith("multipart/"):
        return int(settings.MAX_UPLOAD_SIZE) + FORM_OVERHEAD
    return int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
