from typing import Any

from django.http import HttpRequest
from django.middleware.common import CommonMiddleware

PROBES = {"/ready", "/metrics"}  # Neither uses the name that it was called by.


class HostMiddleware(CommonMiddleware):
    """Django's check of the host's name, which a probe by address passes."""

    def process_request(self, request: HttpRequest) -> Any:
        is_probe = request.path_info in PROBES
        return None if is_probe else super().process_request(request)
