"""The admin site, and the app config that makes it Django's default."""

from contextlib import nullcontext
from typing import Any

from django.contrib import admin
from django.contrib.admin import apps as admin_apps
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import re_path, reverse, reverse_lazy

from cardsite.admission import password_work

# The addresses that models had before they were renamed still work.
RENAMED = {"retrykey": "idempotencykey", "usage": "ratelimitcounter"}


class AdminConfig(admin_apps.AdminConfig):
    default_site = "cardsite.players.admin_site.PasswordOnlyAdminSite"


class PasswordOnlyAdminSite(admin.AdminSite):
    """An admin that no playerID opens, since those get pasted into bots."""

    site_header = site_title = "Cardsite admin"
    index_title = "Look after the site"
    site_url = reverse_lazy("home")  # type: ignore[assignment]

    def has_permission(self, request: HttpRequest) -> bool:
        # The site is built before the models that sessions needs are loaded.
        from cardsite.players.sessions import began_with_password

        return super().has_permission(request) and began_with_password(request)

    def login(
        self, request: HttpRequest, extra_context: Any = None
    ) -> HttpResponse:
        """Send a guest to the site's page, which warns of lost progress."""
        if getattr(request.user, "is_guest", False):
            after = {"next": reverse("admin:index")}
            return redirect(reverse("account:sign_in", query=after))
        with password_work() if request.method == "POST" else nullcontext():
            return super().login(request, extra_context)

    def get_urls(self) -> list[Any]:
        former = f"^players/(?P<model>{'|'.join(RENAMED)})/"
        return [re_path(former, _to_renamed_model), *super().get_urls()]

    def get_app_list(
        self, request: HttpRequest, app_label: str | None = None
    ) -> list[Any]:
        """Players first, then the rooms, and libraries last."""
        order = {
            "players": 0,
            "classes": 1,
            "game": 1,
            "poker": 1,
            "trumps": 1,
        }
        apps = super().get_app_list(request, app_label)
        return sorted(apps, key=lambda app: order.get(app["app_label"], 2))


def _to_renamed_model(request: HttpRequest, model: str) -> HttpResponse:
    return redirect(request.get_full_path().replace(model, RENAMED[model], 1))
