from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cardsite.players.models import Player


@login_not_required
@require_safe
@never_cache
def ready(request: HttpRequest) -> HttpResponse:
    """The health check: 200 while the database answers, else 503."""
    Player.objects.exists()
    return JsonResponse({"status": "ready"})
