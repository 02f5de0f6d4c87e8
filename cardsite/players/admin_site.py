from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse


class PasswordOnlyAdminSite(admin.AdminSite):
    """A playerID gets pasted into bots, so it must not open the admin."""

    site_header = site_title = "Cardsite admin"

    def has_permission(self, request: HttpRequest) -> bool:
        # The site is built before the models that sessions needs are loaded.
        from cardsite.players.sessions import began_with_password

        return super().has_permission(request) and began_with_password(request)

    def login(
        self, request: HttpRequest, extra_context: Any = None
    ) -> HttpResponse:
        """The site's own page warns a guest about leaving their progress."""
        if getattr(request.user, "is_guest", False):
            after = {"next": reverse("admin:index")}
            return redirect(reverse("account:sign_in", query=after))
        return super().login(request, extra_context)

    def get_app_list(
        self, request: HttpRequest, app_label: str | None = None
    ) -> list[Any]:
        """Players first, then the rooms, and libraries last."""
        order = {"players": 0, "game": 1, "poker": 1, "trumps": 1}
        apps = super().get_app_list(request, app_label)
        return sorted(apps, key=lambda app: order.get(app["app_label"], 2))
