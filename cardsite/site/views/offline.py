"""What lets the site be installed, and opened with no network.

A browser asks for these with no session, and none holds a player's data.
"""

import json
from hashlib import sha256

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from cardsite.pages.release import static_files_of
from cardsite.pages.rooms import shown_rooms
from cardsite.pages.tags import faces_url
from game.views.drills.forms import trainer_forms

FELT = "#0d3527"  # The masthead's colour, --felt-dark in tokens.css.


@login_not_required
@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    root = reverse("home")
    content = {
        "name": "Cardsite",
        "id": root,
        "start_url": root,
        "scope": root,
        "display": "standalone",
        "theme_color": FELT,
        "background_color": FELT,
        "icons": [_icon(192), _icon(512)],
        "shortcuts": [
            {"name": room.title, "url": reverse(room.entrance)}
            for room in shown_rooms().values()
        ],
    }
    return JsonResponse(content, content_type="application/manifest+json")


@login_not_required
@require_safe
@cache_control(no_cache=True)
def stand_in(request: HttpRequest) -> HttpResponse:
    """The page that the service worker gives in place of any other."""
    return HttpResponse(_draw_stand_in())


@login_not_required
@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """It changes whenever the stand-in page does, so browsers take both."""
    page = _draw_stand_in()
    site = {
        "root": reverse("home"),
        "version": sha256(page.encode()).hexdigest()[:12],
        "standIn": reverse("stand_in"),
        "files": [*static_files_of(page), faces_url()],
    }
    worker = json.dumps(static("js/offline/worker.js"))
    script = f"self.SITE = {json.dumps(site)};\nimportScripts({worker});\n"
    return HttpResponse(script, content_type="text/javascript")


def _draw_stand_in() -> str:
    # Drawn without the request, so that it is nobody's.
    return render_to_string("site/stand_in.html", trainer_forms())


def _icon(size: int) -> dict[str, str]:
    return {
        "src": static(f"img/icon-{size}.png"),
        "sizes": f"{size}x{size}",
        "type": "image/png",
        "purpose": "any maskable",
    }
