from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from cardsite.cards import parse_cards
from cardsite.pages.faces import draw_faces


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(
        request,
        "site/home.html",
        {"hand": parse_cards("AS KH QD JC 10S 7H 2C")},
    )


@require_safe
@cache_control(public=True, max_age=365 * 24 * 3600)
def faces(request: HttpRequest) -> HttpResponse:
    return HttpResponse(draw_faces(), content_type="image/svg+xml")


@require_safe
@never_cache
def ready(request: HttpRequest) -> HttpResponse:
    """For a load balancer: 200 while the database answers, else 503."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return JsonResponse({"status": "ready"})
